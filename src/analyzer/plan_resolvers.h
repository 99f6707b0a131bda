#pragma once

#include "analyzer/environment.h"

// One function for each kind of unresolved node. It resolves the node's inputs too, and returns their frames.

namespace firesteel {

// tables.cpp
Relation resolve_table(const Plan& plan, const Environment& environment);
Relation resolve_files(const Plan& plan, const Environment& environment);
Relation resolve_generated_rows(const Plan& plan, const Environment& environment);
Relation resolve_inline_table(const Plan& plan, const Environment& environment);
Relation resolve_table_alias(const Plan& plan, const Environment& environment);

// common_tables.cpp
Relation resolve_with(const Plan& plan, const Environment& environment);

// table_functions.cpp
Relation resolve_table_function(const Plan& plan, const Environment& environment);
Relation resolve_lateral_view(const Plan& plan, const Environment& environment);

// select.cpp
Relation resolve_project(const Plan& plan, const Environment& environment);
Relation resolve_select(const Plan& plan, const Environment& environment);
Relation resolve_group_by(const Plan& plan, const Environment& environment);

// column_edits.cpp
Relation resolve_with_columns(const Plan& plan, const Environment& environment);
Relation resolve_rename_columns(const Plan& plan, const Environment& environment);
Relation resolve_drop_columns(const Plan& plan, const Environment& environment);

// filter_and_sort.cpp
Relation resolve_filter(const Plan& plan, const Environment& environment);
Relation resolve_order_by(const Plan& plan, const Environment& environment);
Relation resolve_repartition(const Plan& plan, const Environment& environment);

// row_subsets.cpp
Relation resolve_limit(const Plan& plan, const Environment& environment);
Relation resolve_tail(const Plan& plan, const Environment& environment);
Relation resolve_sample(const Plan& plan, const Environment& environment);

// hints.cpp
Relation resolve_hint(const Plan& plan, const Environment& environment);

// joins.cpp
Relation resolve_join(const Plan& plan, const Environment& environment);

// set_operations.cpp
Relation resolve_set_operation(const Plan& plan, const Environment& environment);

// distinct.cpp
Relation resolve_deduplicate(const Plan& plan, const Environment& environment);

// pivot.cpp and unpivot.cpp
Relation resolve_pivot(const Plan& plan, const Environment& environment);
Relation resolve_unpivot(const Plan& plan, const Environment& environment);

}  // namespace firesteel
