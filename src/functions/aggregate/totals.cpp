#include "functions/aggregate/totals.h"

#include <algorithm>
#include <array>

#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

void add(double& total, double value) { total += value; }

/// Fewer than 2^63 of these cannot overflow.
void add(Int128& total, std::signed_integral auto value)
  requires(sizeof(value) <= sizeof(int64_t))
{
  total += value;
}

void add(Int128& total, Int128 value) {
  if (total == kOverflowedTotal || value == kOverflowedTotal || __builtin_add_overflow(total, value, &total)) {
    total = kOverflowedTotal;
  }
}

template <typename Total>
DataType state_type_of() {
  const DataType total =
      std::is_same_v<Total, double> ? DataType(TypeKind::Double) : DataType::decimal(DataType::kMaxPrecision, 0);
  return DataType::structure({{.name = "total", .type = total}, {.name = "count", .type = TypeKind::Long}});
}

template <typename T>
Vector copy_of(const DataType& type, const BufferOf<T>& values) {
  Vector copy = Vector::allocate(type, values.size());
  std::ranges::copy(values, copy.mutable_values<T>());
  return copy;
}

template <typename Total>
class TotalsAccumulator final : public Accumulator {
 public:
  explicit TotalsAccumulator(TotalsFinisher<Total> finisher) : finisher_(std::move(finisher)) {}

  void resize(size_t groups) override {
    totals_.resize(groups, 0);
    counts_.resize(groups, 0);
  }

  void update(Rows groups, std::span<const Vector> arguments) override {
    with_values(arguments[0], [&]<typename T>(const T* values, const uint8_t* validity) {
      size_t row = 0;
      if constexpr (std::is_same_v<T, int64_t> || std::is_same_v<T, int32_t>) {
        if (validity == nullptr && totals_.size() <= kFewGroups) row = add_to_few_groups(groups, values);
      }
      Total* totals = totals_.data();
      int64_t* counts = counts_.data();
      for (; row < groups.size(); ++row) {
        if (validity != nullptr && validity[row] == 0) continue;
        add(totals[groups[row]], values[row]);
        ++counts[groups[row]];
      }
    });
  }

  void update_single(size_t rows, std::span<const Vector> arguments) override {
    with_values(arguments[0], [&]<typename T>(const T* values, const uint8_t* validity) {
      Total total = totals_[0];
      for (size_t row = 0; row < rows; ++row)
        add(total, validity == nullptr || validity[row] != 0 ? values[row] : T{0});
      totals_[0] = total;
      counts_[0] += validity == nullptr ? static_cast<int64_t>(rows) : std::count(validity, validity + rows, 1);
    });
  }

  bool accumulate_running(Rows first_rows, std::span<const Vector> arguments) override {
    with_values(arguments[0], [&]<typename T>(const T* values, const uint8_t* validity) {
      for (size_t row = 0; row < first_rows.size(); ++row) {
        if (first_rows[row] != row) {
          totals_[row] = totals_[row - 1];
          counts_[row] = counts_[row - 1];
        }
        if (validity != nullptr && validity[row] == 0) continue;
        add(totals_[row], values[row]);
        ++counts_[row];
      }
    });
    return true;
  }

  void merge(Rows groups, const Vector& states) override {
    const auto* totals = states.child(0).values<Total>();
    const auto* counts = states.child(1).values<int64_t>();
    for (size_t row = 0; row < groups.size(); ++row) {
      add(totals_[groups[row]], totals[row]);
      counts_[groups[row]] += counts[row];
    }
  }

  Vector save() const override {
    const DataType type = state_type_of<Total>();
    return Vector::flat(type, totals_.size(), {}, {},
                        {copy_of(type.fields()[0].type, totals_), copy_of(TypeKind::Long, counts_)});
  }

  Vector finish() const override { return finisher_({.totals = totals_, .counts = counts_}); }
  size_t bytes() const override { return totals_.size() * (sizeof(Total) + sizeof(int64_t)); }

 private:
  static constexpr size_t kFewGroups = 32;

  template <typename Body>
  void with_values(const Vector& argument, const Body& body) {
    // Only the 128-bit `add` keeps an overflow, so narrow values are widened once a total may be near one.
    const bool narrow = argument.is(Encoding::Narrow) && !has_wide_values_;
    const Vector input = narrow ? argument : argument.flatten();
    if constexpr (std::is_same_v<Total, double>) {
      body(input.values<double>(), input.validity());
    } else if (!narrow && input.layout() == Layout::Int128) {
      has_wide_values_ = true;
      body(input.values<Int128>(), input.validity());
    } else {
      with_integer_type(narrow ? Layout::Int64 : input.layout(),
                        [&]<typename T>() { body(input.values<T>(), input.validity()); });
    }
  }

  /// One 64-bit addition a row, with the count in the low bits. Neighbouring rows use different lanes, so that they do
  /// not wait for each other's store. Returns how many rows it added: it stops at values too large for that.
  template <typename T>
  size_t add_to_few_groups(Rows groups, const T* values) {
    constexpr size_t kLanes = 4;
    constexpr int kCountBits = 9;
    constexpr size_t kBlockRows = kLanes << (kCountBits - 1);
    constexpr uint64_t kLimit = uint64_t{1} << (63 - (2 * kCountBits));

    size_t begin = 0;
    for (; begin + kBlockRows <= groups.size(); begin += kBlockRows) {
      std::array<std::array<uint64_t, kLanes>, kFewGroups> lanes;
      std::fill_n(lanes.begin(), totals_.size(), std::array<uint64_t, kLanes>{});
      uint64_t magnitudes = 0;
      for (size_t row = begin; row < begin + kBlockRows; row += kLanes) {
#pragma GCC unroll 4
        for (size_t lane = 0; lane < kLanes; ++lane) {
          const auto value = static_cast<uint64_t>(int64_t{values[row + lane]});
          magnitudes |= value + kLimit;
          lanes[groups[row + lane]][lane] += (value << kCountBits) + 1;
        }
      }
      if (magnitudes >= 2 * kLimit) break;
      for (size_t group = 0; group < totals_.size(); ++group) {
        for (const uint64_t lane : lanes[group]) {
          totals_[group] += static_cast<int64_t>(lane) >> kCountBits;
          counts_[group] += static_cast<int64_t>(lane % (1U << kCountBits));
        }
      }
    }
    return begin;
  }

  TotalsFinisher<Total> finisher_;
  BufferOf<Total> totals_;
  BufferOf<int64_t> counts_;
  bool has_wide_values_ = false;
};

template <typename Total>
AggregateBinding bind_totals(const DataType& input, const DataType& result, TotalsFinisher<Total> finish) {
  AggregateBinding binding{{.parameters = {input}, .type = result, .nullability = Nullable::Always}};
  binding.casts_checked = true;
  binding.state_type = state_type_of<Total>();
  binding.make = [finish = std::move(finish)] { return std::make_unique<TotalsAccumulator<Total>>(finish); };
  binding.form = ArgumentForm::Encoded;
  return binding;
}

}  // namespace

AggregateBinding bind_exact_totals(const DataType& input, const DataType& result, TotalsFinisher<Int128> finish) {
  return bind_totals(input, result, std::move(finish));
}

AggregateBinding bind_double_totals(TotalsFinisher<double> finish) {
  return bind_totals(TypeKind::Double, TypeKind::Double, std::move(finish));
}

}  // namespace firesteel
