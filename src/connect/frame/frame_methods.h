#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "plan/unresolved_plan.h"

// The DataFrame methods that have no node of their own, spelled with other nodes. An empty list of names means every
// column.

namespace firesteel {

using Names = std::vector<std::string>;
using ExprPairs = std::vector<std::pair<ExprRef, ExprRef>>;

// missing_values.cpp

/// Fills only the columns of the value's kind: numbers, strings or booleans.
PlanRef fill_missing(const PlanRef& input, Names names, ExprRef value);
PlanRef fill_missing_by_column(const PlanRef& input, Names names, Exprs values);
/// Keeps the rows with at least `least_present` values that are neither null nor NaN, or with all.
PlanRef drop_missing(const PlanRef& input, Names names, std::optional<int32_t> least_present);
PlanRef replace_values(const PlanRef& input, Names names, ExprPairs replacements);

// statistics.cpp

PlanRef summarize(const PlanRef& input, Names statistics);
PlanRef describe(const PlanRef& input, const Names& names);
PlanRef cross_tabulate(const PlanRef& input, const std::string& down, const std::string& across);
PlanRef covariance(const PlanRef& input, const std::string& left, const std::string& right);
PlanRef correlation(const PlanRef& input, const std::string& left, const std::string& right);
PlanRef approximate_quantiles(const PlanRef& input, Names names, const std::vector<double>& probabilities,
                              double relative_error);
/// Each column's `1 / support` most frequent values, which include all whose share is above `support`.
PlanRef frequent_items(const PlanRef& input, const Names& names, double support);

// sampling.cpp

PlanRef sample_by_stratum(const PlanRef& input, const ExprRef& stratum,
                          const std::vector<std::pair<ExprRef, double>>& fractions, int64_t seed);
/// Gives rows a fixed order, so that the parts of a `randomSplit` do not overlap.
PlanRef sort_each_partition(const PlanRef& input);

// as_of_join.cpp

struct AsOfJoin {
  ExprRef left_time;
  ExprRef right_time;
  /// These two may be null.
  ExprRef condition;
  ExprRef tolerance;
  /// "backward", "forward" or "nearest".
  std::string direction;
  bool allow_exact_matches = true;
  bool keep_unmatched = false;
};
/// Matches each left row with the right row that is closest in time.
PlanRef join_as_of(const PlanRef& left, const PlanRef& right, const AsOfJoin& join);

// to_schema.cpp and transpose.cpp

PlanRef convert_to_schema(const PlanRef& input, Schema schema);
PlanRef transpose(const PlanRef& input, Exprs index);

inline ExprRef cast_to(ExprRef expr, const DataType& type, std::optional<CastMode> mode = std::nullopt) {
  return make_expr(UnresolvedCast{.type = type, .mode = mode}, {std::move(expr)});
}

inline ExprRef double_literal(double value) { return make_literal(Value::of_real(value), TypeKind::Double); }

/// Fails with the IllegalArgumentException that Spark raises for a method's bad argument.
inline void require_argument(bool holds, std::string_view problem) {
  if (!holds) throw Error("INVALID_PARAMETER_VALUE", problem).with_kind(ErrorKind::IllegalArgument);
}

}  // namespace firesteel
