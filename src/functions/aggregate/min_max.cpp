#include <algorithm>

#include "functions/aggregate.h"
#include "functions/registry.h"
#include "vector/compare.h"
#include "vector/layout_dispatch.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

/// Of equal values, such as 0.0 and -0.0, the first stays.
template <typename T, bool kGreatest>
class NumberExtreme final : public Accumulator {
 public:
  explicit NumberExtreme(DataType type) : type_(std::move(type)) {}

  void resize(size_t groups) override {
    best_.resize(groups, T{0});
    seen_.resize(groups, 0);
  }

  void update(Rows groups, std::span<const Vector> arguments) override { merge(groups, arguments[0]); }

  void update_single(size_t rows, std::span<const Vector> arguments) override {
    const T* values = arguments[0].values<T>();
    const uint8_t* validity = arguments[0].validity();
    T best = best_[0];
    uint8_t seen = seen_[0];
    for (size_t row = 0; row < rows; ++row) {
      if (validity == nullptr || validity[row] != 0) offer(best, seen, values[row]);
    }
    best_[0] = best;
    seen_[0] = seen;
  }

  bool accumulate_running(Rows first_rows, std::span<const Vector> arguments) override {
    for (size_t row = 0; row < first_rows.size(); ++row) {
      if (first_rows[row] != row) {
        best_[row] = best_[row - 1];
        seen_[row] = seen_[row - 1];
      }
      if (arguments[0].is_valid(row)) offer(best_[row], seen_[row], arguments[0].values<T>()[row]);
    }
    return true;
  }

  void merge(Rows groups, const Vector& states) override {
    const T* values = states.values<T>();
    const uint8_t* validity = states.validity();
    T* best = best_.data();
    uint8_t* seen = seen_.data();
    for (size_t row = 0; row < groups.size(); ++row) {
      if (validity == nullptr || validity[row] != 0) offer(best[groups[row]], seen[groups[row]], values[row]);
    }
  }

  Vector save() const override {
    Vector states = Vector::allocate(type_, best_.size());
    std::ranges::copy(best_, states.mutable_values<T>());
    if (std::ranges::find(seen_, 0) != seen_.end()) std::ranges::copy(seen_, states.mutable_validity());
    return states;
  }
  Vector finish() const override { return save(); }
  size_t bytes() const override { return best_.size() * (sizeof(T) + 1); }

 private:
  static bool less(T left, T right) {
    if constexpr (std::is_floating_point_v<T>) return compare_reals(left, right) < 0;
    return left < right;
  }

  static void offer(T& best, uint8_t& seen, T value) {
    best = seen == 0 || (kGreatest ? less(best, value) : less(value, best)) ? value : best;
    seen = 1;
  }

  DataType type_;
  BufferOf<T> best_;
  BufferOf<uint8_t> seen_;
};

/// For strings and nested values. Each new best is appended, and the beaten ones are cleared out now and then.
class ValueExtreme final : public Accumulator {
 public:
  ValueExtreme(const DataType& type, bool greatest) : sign_(greatest ? 1 : -1), held_(type) {}

  void resize(size_t groups) override {
    best_.resize(groups, kNoRow);
    best_in_batch_.resize(groups, kNoRow);
  }

  void update(Rows groups, std::span<const Vector> arguments) override { merge(groups, arguments[0]); }

  void merge(Rows groups, const Vector& states) override {
    const Vector held = held_.peek();
    BufferOf<Row> improved;
    for (Row row = 0; row < groups.size(); ++row) {
      if (!states.is_valid(row)) continue;
      const Row group = groups[row];
      Row& rival = best_in_batch_[group];
      if (rival != kNoRow) {
        if (beats(states, row, states, rival)) rival = row;
      } else if (best_[group] == kNoRow || beats(states, row, held, best_[group])) {
        rival = row;
        improved.push_back(group);
      }
    }
    for (const Row group : improved) {
      best_[group] = static_cast<Row>(held_.size());
      held_.append_row(states, std::exchange(best_in_batch_[group], kNoRow));
    }
    if (held_.size() > (2 * best_.size()) + kSpareValues) drop_beaten();
  }

  Vector save() const override { return take_or_null(held_.peek(), best_); }
  Vector finish() const override { return save(); }
  size_t bytes() const override { return held_.bytes() + (2 * best_.size() * sizeof(Row)); }

 private:
  static constexpr size_t kSpareValues = 1024;

  bool beats(const Vector& values, Row row, const Vector& rivals, Row rival) const {
    return sign_ * compare_cells(values, row, rivals, rival) > 0;
  }

  void drop_beaten() {
    held_.append_all(take_or_null(held_.finish(), best_));
    for (Row group = 0; group < best_.size(); ++group) best_[group] = best_[group] == kNoRow ? kNoRow : group;
  }

  int sign_;
  VectorBuilder held_;
  BufferOf<Row> best_;
  /// kNoRow between calls.
  BufferOf<Row> best_in_batch_;
};

template <bool kGreatest>
AggregateBinding bind_extreme(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1);
  const DataType& type = site.type(0);
  if (!type.is_orderable()) {
    fail("DATATYPE_MISMATCH.INVALID_ORDERING_TYPE", "`{}` needs values that have an order, and {} has none.", site.name,
         type.sql());
  }
  AggregateBinding binding{{.parameters = {type}, .type = type, .nullability = Nullable::Always}};
  binding.state_type = type;
  binding.make = [type]() -> std::unique_ptr<Accumulator> {
    if (type.layout() > Layout::Double) return std::make_unique<ValueExtreme>(type, kGreatest);
    return with_number_type(type.layout(), [&]<typename T>() -> std::unique_ptr<Accumulator> {
      return std::make_unique<NumberExtreme<T, kGreatest>>(type);
    });
  };
  return binding;
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("min", bind_extreme<false>);
  registry.add_aggregate("max", bind_extreme<true>);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
