#pragma once

#include "optimizer/column_references.h"

// What a plan's shape proves about its rows. Unlike estimates, results may depend on these.

namespace firesteel {

bool has_no_rows(const Plan& plan);
bool has_at_most_one_row(const Plan& plan);
bool has_exactly_one_row(const Plan& plan);
/// What a SELECT without FROM reads.
bool is_one_empty_row(const Plan& plan);
/// An Aggregate without keys.
bool is_global_aggregate(const Plan& plan);

/// Whether running the node again on the same input may give other rows.
bool depends_on_run(const Plan& node);

/// Whether no two rows agree on all of `columns`, taking null as equal to null.
bool is_unique_on(const Plan& plan, const ColumnSet& columns);

/// Whether each left row of a join has at most one match.
bool matches_at_most_once(const Plan& join);

}  // namespace firesteel
