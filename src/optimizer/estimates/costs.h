#pragma once

#include "expr/expr.h"

// Costs of work on one row, in units of one probe of a hash table that fits in the cache.

namespace firesteel {

inline constexpr double kDecodeCost = 0.3;
inline constexpr double kOutputCost = 1;
inline constexpr double kPairCost = 0.5;
inline constexpr double kGroupingCost = 2;
inline constexpr double kSortingCost = 12;

/// In columns of one number each.
double row_width(const Columns& columns);
double build_cost(double width);
double probe_cost(double build_rows);
double grouping_cost(double groups, double key_width);

}  // namespace firesteel
