#pragma once

#include "plan/operators.h"

// Each rule is in the file of its name. It returns a plan with the same output, or its argument if it does not apply.

namespace firesteel {

class Estimator;

// These rewrite one node, whose inputs have been rewritten already.

/// Folds constants and simplifies conditions, in subqueries too.
PlanRef simplify_expressions(const PlanRef& plan);
PlanRef lower_distinct_aggregates(const PlanRef& plan);
PlanRef merge_projections(const PlanRef& plan);
PlanRef flatten_unions(const PlanRef& plan);
/// Removes work on inputs that have no rows, and filters that keep all rows or none.
PlanRef propagate_empty(const PlanRef& plan);
/// Moves limits below projections, and turns a limited sort into a top-N.
PlanRef push_limits(const PlanRef& plan);
PlanRef remove_hints(const PlanRef& plan);
/// Computes once for each group the keys that follow from other keys, and drops a DISTINCT over rows that are.
PlanRef drop_derived_keys(const PlanRef& plan);
/// Turns a join of a table with a grouping of itself into a window. Expects columns not yet pruned.
PlanRef replace_self_joins(const PlanRef& plan, Estimator& estimator);
/// Groups an input of a join before the join, where that is clearly cheaper.
PlanRef push_aggregates(const PlanRef& plan, Estimator& estimator);

// These rewrite a whole tree.

/// Moves each conjunct as near to the scans as Spark would, and adds those that follow from joins.
PlanRef push_filters(const PlanRef& plan);
/// Also prunes the plans that Reuse nodes hold.
PlanRef prune_columns(const PlanRef& plan);
/// Computes in one pass the aggregates without keys, such as scalar subqueries, that have equal inputs.
PlanRef merge_global_aggregates(const PlanRef& plan);
/// Expects filters to be pushed down and columns not yet pruned, so that equal work still looks equal.
PlanRef reuse_subplans(const PlanRef& plan, Estimator& estimator);

}  // namespace firesteel
