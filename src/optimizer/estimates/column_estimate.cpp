#include "optimizer/estimates/column_estimate.h"

#include <algorithm>
#include <cmath>

namespace firesteel {
namespace {

using Bounds = ColumnEstimate::Bounds;

Bounds overlap(const Bounds& left, const Bounds& right) {
  return {.min = std::max(left.min, right.min), .max = std::min(left.max, right.max)};
}

double share_of(const Bounds& part, const Bounds& whole) {
  return (part.max - part.min + 1) / (whole.max - whole.min + 1);
}

/// The values from which both sides draw the keys that can match.
double shared_domain(const ColumnEstimate& left, const ColumnEstimate& right) {
  if (!left.bounds || !right.bounds) return std::min(left.domain, right.domain);
  const Bounds shared = overlap(*left.bounds, *right.bounds);
  return std::max({left.domain * share_of(shared, *left.bounds), right.domain * share_of(shared, *right.bounds), 1.0});
}

bool occurs_in(const ColumnEstimate& column, double table_rows) {
  return column.table_rows == table_rows || std::ranges::count(column.joined_table_rows, table_rows) > 0;
}

/// The rows of a table that has all of one side's keys, or zero. A table's size stands for the table.
double table_with_all(std::span<const KeyEstimate> keys, ColumnEstimate KeyEstimate::* side) {
  const auto has_all = [&](double table_rows) {
    return std::ranges::all_of(keys, [&](const KeyEstimate& key) { return occurs_in(key.*side, table_rows); });
  };
  const ColumnEstimate& first = keys.front().*side;
  if (has_all(first.table_rows)) return first.table_rows;
  const auto* found = std::ranges::find_if(first.joined_table_rows, has_all);
  return found == first.joined_table_rows.end() ? 0 : *found;
}

}  // namespace

ColumnEstimate ColumnEstimate::all_different(double rows) {
  const double values = std::max(rows, 1.0);
  return {.distinct = values, .domain = values, .table_rows = values};
}

ColumnEstimate ColumnEstimate::thinned(double rows, double kept) const {
  ColumnEstimate result = *this;
  if (kept >= rows) return result;
  const double chance_of_losing_a_value = std::pow(1 - (kept / rows), std::max(rows / distinct, 1.0));
  result.distinct = std::max(std::min(distinct * (1 - chance_of_losing_a_value), kept), 1.0);
  return result;
}

ColumnEstimate ColumnEstimate::shared_with(const ColumnEstimate& other) const {
  ColumnEstimate result = *this;
  result.distinct = std::max(distinct * other.distinct / KeyEstimate{.left = *this, .right = other}.spread(), 1.0);
  result.domain = shared_domain(*this, other);
  if (bounds && other.bounds) {
    const Bounds shared = overlap(*bounds, *other.bounds);
    if (shared.min <= shared.max) result.bounds = shared;
  }
  result.joined_table_rows = {other.table_rows, std::max(joined_table_rows[0], other.joined_table_rows[0]),
                              std::max(joined_table_rows[1], other.joined_table_rows[1])};
  result.null_share = 0;
  result.reaches_scan = reaches_scan || other.reaches_scan;
  return result;
}

// What a filter leaves of the wider side, such as one year of a calendar that spans centuries, is taken to lie within
// the shared domain, since that is why it was asked for.
double KeyEstimate::spread() const { return std::max({shared_domain(left, right), left.distinct, right.distinct}); }

double combined_spread(std::span<const KeyEstimate> keys) {
  double product = 1;
  double widest = 1;
  for (const KeyEstimate& key : keys) {
    product *= key.spread();
    widest = std::max(widest, key.spread());
  }
  if (keys.size() < 2) return product;
  // The parts of a composite key are not independent: a table has no more combinations than rows.
  const double left_rows = table_with_all(keys, &KeyEstimate::left);
  const double right_rows = table_with_all(keys, &KeyEstimate::right);
  return left_rows == 0 || right_rows == 0 ? product : std::max(widest, std::min({product, left_rows, right_rows}));
}

double matched_share(std::span<const KeyEstimate> keys, double right_rows) {
  double right_combinations = 1;
  for (const KeyEstimate& key : keys) right_combinations *= key.right.distinct;
  return std::min(std::min(right_combinations, right_rows) / combined_spread(keys), 1.0);
}

}  // namespace firesteel
