#include <algorithm>
#include <array>
#include <numeric>

#include "functions/aggregate.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

/// For each row, whether no argument is null; empty if that holds for all.
Buffer counted_rows(std::span<const Vector> arguments, size_t rows) {
  std::vector<Vector> nullable;
  for (const Vector& argument : arguments) {
    if (argument.may_have_nulls()) nullable.push_back(argument.flatten());
  }
  return combined_validity(nullable, rows);
}

class Count final : public Accumulator {
 public:
  void resize(size_t groups) override { counts_.resize(groups, 0); }

  void update(Rows groups, std::span<const Vector> arguments) override {
    int64_t* counts = counts_.data();
    if (const Buffer counted = counted_rows(arguments, groups.size())) {
      for (size_t row = 0; row < groups.size(); ++row) counts[groups[row]] += counted.data<uint8_t>()[row];
    } else if (counts_.size() <= kFewGroups && groups.size() >= kFewGroups * kLanes) {
      count_few_groups(groups);
    } else {
      for (const Row group : groups) ++counts[group];
    }
  }

  void update_single(size_t rows, std::span<const Vector> arguments) override {
    const Buffer counted = counted_rows(arguments, rows);
    counts_[0] += counted ? std::count(counted.data(), counted.data() + rows, 1) : static_cast<int64_t>(rows);
  }

  bool accumulate_running(Rows first_rows, std::span<const Vector> arguments) override {
    const Buffer counted = counted_rows(arguments, first_rows.size());
    for (size_t row = 0; row < first_rows.size(); ++row) {
      counts_[row] = (first_rows[row] == row ? 0 : counts_[row - 1]) + (counted ? counted.data<uint8_t>()[row] : 1);
    }
    return true;
  }

  void merge(Rows groups, const Vector& states) override {
    const auto* counts = states.values<int64_t>();
    for (size_t row = 0; row < groups.size(); ++row) counts_[groups[row]] += counts[row];
  }

  Vector save() const override {
    Vector states = Vector::allocate(TypeKind::Long, counts_.size());
    std::ranges::copy(counts_, states.mutable_values<int64_t>());
    return states;
  }
  Vector finish() const override { return save(); }
  size_t bytes() const override { return counts_.size() * sizeof(int64_t); }

 private:
  static constexpr size_t kFewGroups = 32;
  static constexpr size_t kLanes = 4;

  /// Neighbouring rows count in different lanes, so that they do not wait for each other's store.
  void count_few_groups(Rows groups) {
    std::array<std::array<uint32_t, kLanes>, kFewGroups> lanes{};
    size_t row = 0;
    for (; row + kLanes <= groups.size(); row += kLanes) {
#pragma GCC unroll 4
      for (size_t lane = 0; lane < kLanes; ++lane) ++lanes[groups[row + lane]][lane];
    }
    for (const Row group : groups.subspan(row)) ++counts_[group];
    for (size_t group = 0; group < counts_.size(); ++group)
      counts_[group] += std::reduce(lanes[group].begin(), lanes[group].end());
  }

  BufferOf<int64_t> counts_;
};

AggregateBinding bind_count(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1, kAnyCount);
  AggregateBinding binding{{.parameters = site.types(), .type = TypeKind::Long, .nullability = Nullable::Never}};
  binding.state_type = TypeKind::Long;
  binding.make = [] { return std::make_unique<Count>(); };
  binding.form = ArgumentForm::Encoded;
  return binding;
}

const FunctionFamily kFamily([](FunctionRegistry& registry) { registry.add_aggregate("count", bind_count); });

}  // namespace
}  // namespace firesteel
