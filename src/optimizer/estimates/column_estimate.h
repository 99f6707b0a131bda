#pragma once

#include <array>
#include <optional>
#include <span>

namespace firesteel {

/// A guess at the values of a column or an expression.
struct ColumnEstimate {
  double distinct = 1;
  /// The distinct values before filters on other columns thinned them out.
  double domain = 1;
  /// The rows of the table that it comes from, before any filter.
  double table_rows = 1;
  /// The same for some other tables to whose columns joins have made it equal; zero where there are no more.
  std::array<double, 3> joined_table_rows{};
  double null_share = 0;
  struct Bounds {
    double min;
    double max;
  };
  /// For numbers and times; decimals are unscaled.
  std::optional<Bounds> bounds;
  /// A join's filter on it can travel down to a scan.
  bool reaches_scan = false;

  /// For values of which nothing is known.
  static ColumnEstimate all_different(double rows);
  /// After a random choice of `kept` out of `rows` rows.
  ColumnEstimate thinned(double rows, double kept) const;
  /// Of the values that it has in common with `other`.
  ColumnEstimate shared_with(const ColumnEstimate& other) const;
};

/// The operands of an equality between the sides of a join.
struct KeyEstimate {
  ColumnEstimate left;
  ColumnEstimate right;

  /// One pair of rows in this many has equal keys.
  double spread() const;
};

/// One pair of rows in this many agrees on all keys.
double combined_spread(std::span<const KeyEstimate> keys);

/// The share of left rows that agree on all keys with one of `right_rows` rows.
double matched_share(std::span<const KeyEstimate> keys, double right_rows);

}  // namespace firesteel
