// Exact percentiles.

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "functions/aggregate/collected.h"
#include "functions/aggregate/prepared_input.h"
#include "functions/aggregate/real_scale.h"
#include "functions/operators/operand_types.h"
#include "functions/registry.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

struct PercentileKind {
  /// Picks a value instead of interpolating between two.
  bool discrete = false;
  bool descending = false;
};

/// A group's values in order, each with the number of rows up to and including it.
class Distribution {
 public:
  explicit Distribution(PercentileKind kind) : kind_(kind), inversion_(kind.descending ? UINT64_MAX : 0) {}

  void load(const double* values, const int64_t* counts, size_t size) {
    steps_.resize(size);
    for (size_t index = 0; index < size; ++index)
      steps_[index] = {static_cast<uint64_t>(counts[index]), key_of(values[index])};
    if (size > 1) sorter_(steps_.data(), size, hwy::SortAscending());
    rows_ = 0;
    for (hwy::K64V64& step : steps_) step.value = rows_ += step.value;
  }

  bool empty() const { return rows_ == 0; }

  double percentile(double fraction) const {
    if (kind_.discrete) return value_at(std::max(std::ceil(static_cast<double>(rows_) * fraction), 1.0) - 1);
    const double position = static_cast<double>(rows_ - 1) * fraction;
    const double below = std::floor(position);
    const double above = std::ceil(position);
    const double lower = value_at(below);
    const double higher = value_at(above);
    return lower == higher ? lower : ((above - position) * lower) + ((position - below) * higher);
  }

 private:
  static constexpr uint64_t kSignBit = uint64_t{1} << 63;

  /// An integer that orders as the value does.
  uint64_t key_of(double value) const {
    const auto bits = std::bit_cast<uint64_t>(std::isnan(value) ? std::abs(value) : value);
    return ((bits & kSignBit) != 0 ? ~bits : bits | kSignBit) ^ inversion_;
  }

  double value_at(double position) const {
    const auto* step =
        std::ranges::upper_bound(steps_, std::min(static_cast<uint64_t>(position), rows_ - 1), {}, &hwy::K64V64::value);
    const uint64_t key = step->key ^ inversion_;
    return std::bit_cast<double>((key & kSignBit) != 0 ? key ^ kSignBit : ~key);
  }

  PercentileKind kind_;
  uint64_t inversion_;
  hwy::Sorter sorter_;
  BufferOf<hwy::K64V64> steps_;
  uint64_t rows_ = 0;
};

Vector find_percentiles(const Vector& lists, const Percentages& percentages, PercentileKind kind) {
  const Vector& items = lists.child(0);
  Distribution distribution(kind);
  VectorBuilder results(DataType::array(TypeKind::Double));
  for (const auto [offset, size] : std::span(lists.values<ListEntry>(), lists.size())) {
    distribution.load(items.child(0).values<double>() + offset, items.child(1).values<int64_t>() + offset, size);
    for (const double fraction : percentages.fractions()) {
      if (!distribution.empty()) results.child(0).append(distribution.percentile(fraction));
    }
    results.end_nested();
  }
  return results.finish();
}

Vector weighted_items(const Vector& values, const Vector& frequencies) {
  Vector items = counted_items(to_reals(values), frequencies);
  for (size_t row = 0; frequencies && row < items.size(); ++row) {
    if (items.is_valid(row) && frequencies.values<int64_t>()[row] < 0) {
      fail("NEGATIVE_VALUES_IN_FREQUENCY_EXPRESSION", "A percentile's frequency is {}, which is negative.",
           frequencies.values<int64_t>()[row]);
    }
  }
  return items;
}

/// The values are the argument at `index`. A third argument is their frequency.
AggregateBinding bind_percentiles(const CallSite& site, size_t index, const Percentages& percentages,
                                  PercentileKind kind) {
  const bool is_interval = site.type(index).is_ansi_interval();
  std::vector<DataType> parameters{percentages.parameter(), percentages.parameter(), TypeKind::Long};
  parameters.resize(site.size());
  parameters[index] = is_interval ? site.type(index) : numeric_parameter(site, index);
  const DataType item = is_interval ? site.type(index).kind() : TypeKind::Double;
  const AggregateBinding binding = bind_counted(
      TypeKind::Double, percentages.result_type(item),
      [=](const Vector& lists) { return percentages.results(find_percentiles(lists, percentages, kind), item); });
  return with_prepared_input(binding, parameters, [index](std::span<const Vector> arguments) {
    return weighted_items(arguments[index], arguments.size() == 3 ? arguments[2] : Vector());
  });
}

AggregateBinding bind_percentile(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(2, 3);
  if (site.size() == 3 && !site.type(2).is_integral() && !site.type(2).is(TypeKind::Null)) site.reject(2, "an integer");
  AggregateBinding binding = bind_percentiles(site, 0, Percentages(site, 1), {});
  if (site.size() == 2) binding.display = "percentile({*}, 1)";
  return binding;
}

AggregateBinding bind_median(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1);
  return bind_percentiles(site, 0, {}, {});
}

AggregateBinding bind_ordered_percentile(const CallSite& site, const AggregateOptions& options) {
  site.expect_count(options.within_group.size() + 1);
  expect_one_ordering(site, options);
  const PercentileKind kind{site.name == "percentile_disc", options.within_group[0].descending};
  AggregateBinding binding = bind_percentiles(site, 1, Percentages(site, 0), kind);
  binding.display = fmt::format("{}({{0}}) WITHIN GROUP (ORDER BY {{1}}{})", site.name, kind.descending ? " DESC" : "");
  return binding;
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("percentile", bind_percentile);
  registry.add_aggregate("median", bind_median);
  registry.add_aggregate("percentile_cont", bind_ordered_percentile);
  registry.add_aggregate("percentile_disc", bind_ordered_percentile);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
