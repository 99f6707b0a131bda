#pragma once

#include <unordered_map>
#include <unordered_set>

#include "plan/plan.h"

// Which columns an expression reads, and putting other expressions in their place.

namespace firesteel {

using ColumnSet = std::unordered_set<ColumnId>;

ColumnSet column_set(const Columns& columns);
/// Those of `columns` that are in `wanted`, in order.
Columns columns_among(const Columns& columns, const ColumnSet& wanted);
/// `columns.size()` if it is not there.
size_t find_column(const Columns& columns, ColumnId id);
bool yields_column(const Plan& plan, ColumnId id);
bool is_column(const Expr& expr, ColumnId id);

/// These look into subqueries, and also add the columns that those and lambdas define for themselves.
void add_columns_read(const ExprRef& expr, ColumnSet& read);
void add_columns_read(const PlanRef& plan, ColumnSet& read);
ColumnSet columns_read(const Exprs& exprs);

bool reads_any(const ExprRef& expr, const ColumnSet& columns);
bool reads_any(const PlanRef& plan, const ColumnSet& columns);
/// For expressions without subqueries.
bool reads_only(const ExprRef& expr, const ColumnSet& columns);

using Substitutions = std::unordered_map<ColumnId, ExprRef>;

/// Each of `exprs` for the column at its position.
Substitutions substitutions_of(const Columns& columns, const Exprs& exprs);

/// These reach into subqueries.
ExprRef substitute(const ExprRef& expr, const Substitutions& substitutions);
Exprs substitute(const Exprs& exprs, const Substitutions& substitutions);
PlanRef substitute_in_node(const PlanRef& plan, const Substitutions& substitutions);
PlanRef substitute_in_tree(const PlanRef& plan, const Substitutions& substitutions);

bool has_subquery(const ExprRef& expr);
/// A Subquery expression over another plan.
ExprRef with_subquery_plan(const ExprRef& subquery, PlanRef plan);

}  // namespace firesteel
