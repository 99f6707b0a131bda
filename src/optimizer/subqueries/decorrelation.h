#pragma once

#include <optional>

#include "optimizer/column_references.h"
#include "plan/operators.h"

// Ways to run a plan that reads the columns of an outer one for all outer rows at once, from cheapest to most general.

namespace firesteel {

/// For a plan that gives at most one row for each outer row.
struct InlinedRow {
  /// Each outer row once, with more columns.
  PlanRef outer;
  /// The plan's output, over `outer`.
  Exprs values;
  /// The conjuncts that hold where there is a row.
  Exprs exists;
};

/// Handles projections and filters over a SELECT without FROM, or over a correlated aggregate without keys.
std::optional<InlinedRow> inline_single_row(const PlanRef& outer, const PlanRef& plan);

/// Handles projections, filters and generators over a SELECT without FROM, by applying them to `outer` itself.
/// The result has the columns of both, or is null.
PlanRef graft_onto(const PlanRef& outer, const PlanRef& plan);

/// A plan that no longer reads outer columns. It has its original columns and more.
struct Decorrelated {
  PlanRef plan;
  /// The conjuncts that pick out an outer row's rows.
  Exprs conditions;
};

/// Moves the conjuncts that read `outer` to the top, if nothing else reads it and nothing is in their way.
std::optional<Decorrelated> pull_up_conditions(const PlanRef& plan, const ColumnSet& outer);

/// Like `pull_up_conditions`, for an Aggregate. An outer row without rows gets no row, even if there are no keys.
std::optional<Decorrelated> pull_up_through_aggregate(const PlanRef& aggregate, const ColumnSet& outer);

/// Runs `subquery` for each distinct value of the outer columns that it reads. `outer` is replaced by a plan with the
/// same rows that runs once for both purposes.
Decorrelated join_with_domain(PlanRef& outer, const PlanRef& subquery);

/// `limit` with its projections moved above it, so that a Sort, if any, is directly below.
PlanRef raise_projection_over_limit(const PlanRef& limit);

/// Applies `limit` to each group of `input`, in the order of `input` if that is a Sort.
PlanRef limit_each_group(const PlanRef& input, const Limit& limit, Exprs keys);

/// `aggregate` over `input`, grouped by these keys too. Their columns come first.
PlanRef with_more_keys(const Plan& aggregate, const PlanRef& input, const Exprs& keys, const Columns& columns);

/// `project` over `input`, keeping those of these columns that it does not yet.
PlanRef with_more_columns(const Plan& project, const PlanRef& input, const Columns& columns);

/// `window` over `input`, partitioned by these keys too.
PlanRef with_more_partition_keys(const Plan& window, const PlanRef& input, const Exprs& keys);

}  // namespace firesteel
