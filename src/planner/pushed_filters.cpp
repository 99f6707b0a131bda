#include "planner/pushed_filters.h"

#include <algorithm>

#include "plan/builders.h"

namespace firesteel {
namespace {

/// The column that `expr` has the value of, if any.
std::optional<ColumnId> column_behind(const ExprRef& expr) {
  if (const auto* column = expr->try_as<ColumnRef>()) return column->id;
  return std::nullopt;
}

bool has_column(const Plan& plan, ColumnId id) {
  return std::ranges::find(plan.output, id, &Column::id) != plan.output.end();
}

/// The input's columns that have the value of the output column `id`, in every row that the filter would keep.
std::vector<ColumnId> sources_of(const Plan& plan, size_t input, ColumnId id) {
  const Plan& below = *plan.inputs[input];
  const size_t position = position_of(layout_of(plan.output), id);
  Exprs sources;
  if (const auto* project = plan.try_as<Project>()) {
    sources = {project->exprs[position]};
  } else if (const auto* aggregate = plan.try_as<Aggregate>()) {
    if (position < aggregate->keys.size()) sources = {aggregate->keys[position]};
  } else if (const auto* window = plan.try_as<Window>()) {
    std::ranges::copy_if(window->partition_by, std::back_inserter(sources),
                         [&](const ExprRef& key) { return column_behind(key) == id; });
  } else if (plan.is<Union>()) {
    return {below.output[position].id};
  } else if (has_column(below, id)) {
    return {id};
  } else if (const auto* join = plan.try_as<Join>()) {
    // A row of this side matters only through the rows that it matches, and those have its key.
    const JoinKeys keys = split_join_keys(join->condition, below.output, plan.inputs[1 - input]->output);
    for (size_t key = 0; key < keys.left.size(); ++key) {
      if (column_behind(keys.right[key]) == id) sources.push_back(keys.left[key]);
    }
  }
  std::vector<ColumnId> columns;
  for (const ExprRef& source : sources) {
    if (const std::optional<ColumnId> column = column_behind(source)) columns.push_back(*column);
  }
  return columns;
}

bool lets_filters_through(const Plan& plan) {
  if (const auto* sort = plan.try_as<Sort>()) return !sort->top;
  const bool row_by_row = plan.is<Project>() || plan.is<Filter>() || plan.is<Generate>() || plan.is<Repartition>();
  return row_by_row || plan.is<Aggregate>() || plan.is<Window>() || plan.is<Union>() || plan.is<Join>();
}

}  // namespace

PushedFilters filters_of(const std::shared_ptr<HashJoin>& join) {
  PushedFilters filters;
  const Exprs keys = join->filterable_keys();
  for (size_t key = 0; key < keys.size(); ++key) {
    ExprRef expr = keys[key];
    if (!expr) continue;
    // Filters treat integers of every width alike.
    const bool widens = expr->is<Cast>() && expr->type.is_integral() && expr->children.front()->type.is_integral() &&
                        expr->children.front()->type.layout() < expr->type.layout();
    if (widens) expr = expr->children.front();
    if (const std::optional<ColumnId> column = column_behind(expr))
      filters.push_back({.column = *column, .join = join, .key = key});
  }
  return filters;
}

PushedFilters filters_for_input(const Plan& plan, size_t input, const PushedFilters& filters) {
  PushedFilters pushed;
  if (filters.empty() || !lets_filters_through(plan)) return pushed;
  for (const PushedFilter& filter : filters) {
    for (const ColumnId column : sources_of(plan, input, filter.column)) {
      pushed.push_back({.column = column, .join = filter.join, .key = filter.key});
    }
  }
  return pushed;
}

}  // namespace firesteel
