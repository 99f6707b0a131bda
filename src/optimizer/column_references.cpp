#include "optimizer/column_references.h"

#include <algorithm>

#include "optimizer/tree_walks.h"
#include "plan/plan_exprs.h"

namespace firesteel {
namespace {

template <typename Tree>
bool tree_reads_any(const Tree& tree, const ColumnSet& columns) {
  ColumnSet read;
  add_columns_read(tree, read);
  return std::ranges::any_of(read, [&](ColumnId id) { return columns.contains(id); });
}

}  // namespace

ColumnSet column_set(const Columns& columns) {
  ColumnSet ids(columns.size());
  for (const Column& column : columns) ids.insert(column.id);
  return ids;
}

Columns columns_among(const Columns& columns, const ColumnSet& wanted) {
  Columns kept;
  std::ranges::copy_if(columns, std::back_inserter(kept),
                       [&](const Column& column) { return wanted.contains(column.id); });
  return kept;
}

size_t find_column(const Columns& columns, ColumnId id) {
  return static_cast<size_t>(std::ranges::find(columns, id, &Column::id) - columns.begin());
}

bool yields_column(const Plan& plan, ColumnId id) { return find_column(plan.output, id) < plan.output.size(); }

bool is_column(const Expr& expr, ColumnId id) { return expr.is<ColumnRef>() && expr.as<ColumnRef>().id == id; }

void add_columns_read(const ExprRef& expr, ColumnSet& read) {
  if (const auto* column = expr->try_as<ColumnRef>()) read.insert(column->id);
  if (const auto* subquery = expr->try_as<Subquery>()) add_columns_read(subquery->plan, read);
  for (const ExprRef& child : expr->children) add_columns_read(child, read);
}

void add_columns_read(const PlanRef& plan, ColumnSet& read) {
  for (const ExprRef& expr : plan->exprs()) add_columns_read(expr, read);
  for (const PlanRef& input : plan->inputs) add_columns_read(input, read);
}

ColumnSet columns_read(const Exprs& exprs) {
  ColumnSet read;
  for (const ExprRef& expr : exprs) add_columns_read(expr, read);
  return read;
}

bool reads_any(const ExprRef& expr, const ColumnSet& columns) { return tree_reads_any(expr, columns); }

bool reads_any(const PlanRef& plan, const ColumnSet& columns) { return tree_reads_any(plan, columns); }

bool reads_only(const ExprRef& expr, const ColumnSet& columns) {
  return std::ranges::all_of(referenced_columns(expr), [&](ColumnId id) { return columns.contains(id); });
}

Substitutions substitutions_of(const Columns& columns, const Exprs& exprs) {
  Substitutions substitutions(exprs.size());
  for (size_t index = 0; index < exprs.size(); ++index) substitutions.emplace(columns[index].id, exprs[index]);
  return substitutions;
}

ExprRef substitute(const ExprRef& expr, const Substitutions& substitutions) {
  if (const auto* column = expr->try_as<ColumnRef>()) {
    const auto found = substitutions.find(column->id);
    return found == substitutions.end() ? expr : found->second;
  }
  ExprRef result = map_children(expr, [&](const ExprRef& child) { return substitute(child, substitutions); });
  const auto* subquery = expr->try_as<Subquery>();
  return subquery == nullptr ? result : with_subquery_plan(result, substitute_in_tree(subquery->plan, substitutions));
}

Exprs substitute(const Exprs& exprs, const Substitutions& substitutions) {
  Exprs results;
  results.reserve(exprs.size());
  for (const ExprRef& expr : exprs) results.push_back(substitute(expr, substitutions));
  return results;
}

PlanRef substitute_in_node(const PlanRef& plan, const Substitutions& substitutions) {
  return map_exprs(plan, [&](const ExprRef& expr) { return substitute(expr, substitutions); });
}

PlanRef substitute_in_tree(const PlanRef& plan, const Substitutions& substitutions) {
  return rewrite_up(plan, [&](const PlanRef& node) { return substitute_in_node(node, substitutions); });
}

bool has_subquery(const ExprRef& expr) {
  return expr->is<Subquery>() || std::ranges::any_of(expr->children, has_subquery);
}

ExprRef with_subquery_plan(const ExprRef& subquery, PlanRef plan) {
  const auto& original = subquery->as<Subquery>();
  if (plan == original.plan) return subquery;
  return make_expr(Subquery{.kind = original.kind, .plan = std::move(plan)}, subquery->children, subquery->type,
                   subquery->nullable, subquery->own_traits);
}

}  // namespace firesteel
