#pragma once

#include <functional>
#include <memory>
#include <span>

#include "functions/aggregate.h"

// The state that `sum` and `avg` share: each group's total and its number of values.

namespace firesteel {

template <typename Total>
struct Totals {
  std::span<const Total> totals;
  std::span<const int64_t> counts;
};

/// Makes the results from the state.
template <typename Total>
using TotalsFinisher = std::function<Vector(const Totals<Total>&)>;

/// What an exact total becomes, for good, if it passes 128 bits. No decimal is this large.
inline constexpr Int128 kOverflowedTotal = static_cast<Int128>(UInt128{1} << 127);

/// Totals of integers, decimals or intervals.
AggregateBinding bind_exact_totals(const DataType& input, const DataType& result, TotalsFinisher<Int128> finish);
AggregateBinding bind_double_totals(TotalsFinisher<double> finish);

}  // namespace firesteel
