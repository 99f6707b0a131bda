#pragma once

#include "base/function_ref.h"
#include "plan/operators.h"

// Walks over a plan's inputs. Unless they say so, they enter neither subqueries nor the plans that Reuse nodes hold.

namespace firesteel {

using PlanRewrite = FunctionRef<PlanRef(const PlanRef&)>;

/// `rewrite` keeps each input's output. Returns `plan` itself if none changed.
PlanRef map_inputs(const PlanRef& plan, PlanRewrite rewrite);
/// Inputs first.
PlanRef rewrite_up(const PlanRef& plan, PlanRewrite rewrite);
/// Rewrites the plans of the subqueries in one node's expressions.
PlanRef map_subquery_plans(const PlanRef& plan, PlanRewrite rewrite);
/// Applies `rewrite` to `plan` and, once each, to the plans that Reuse nodes hold, even in subqueries; inner ones
/// first.
PlanRef rewrite_with_reused(const PlanRef& plan, PlanRewrite rewrite);

bool any_node(const PlanRef& plan, FunctionRef<bool(const Plan&)> test);

template <typename Payload>
bool contains_node(const PlanRef& plan) {
  return any_node(plan, [](const Plan& node) { return node.is<Payload>(); });
}

/// Whether the node's output is its one input's.
bool passes_through(const Plan& plan);

/// A node that passes through, a Window or a Generate, over an input with other columns, all of which it yields.
PlanRef over_input(const PlanRef& plan, const PlanRef& input);

/// The columns that a Window or a Generate adds.
Columns added_columns(const Plan& plan);

/// `join` over other inputs, with every column that it yields.
PlanRef rejoin(const Plan& original, Join join, const PlanRef& left, const PlanRef& right);

/// Reads all columns of `plan` as `output`.
PlanRef make_reuse(const PlanRef& plan, Columns output);

template <typename Item>
std::vector<Item> concatenated(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace firesteel
