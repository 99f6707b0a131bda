#include "optimizer/join_filters.h"

#include <algorithm>

#include "expr/binding.h"
#include "optimizer/conditions.h"
#include "optimizer/tree_walks.h"

namespace firesteel {
namespace {

/// One input of a join, and the conjuncts that it has been given.
struct Side {
  const Plan& plan;
  ColumnSet columns;
  Conjuncts& conjuncts;
  /// Whether a filter over the join can be applied to this input instead.
  bool takes_filter = false;
  /// Whether its rows without a match have no effect on the result.
  bool takes_condition = false;

  void add_implied(const ExprRef& expr) const {
    const auto is_same = [&](const Conjunct& conjunct) { return same_expr(*conjunct.expr, *expr); };
    if (std::ranges::none_of(conjuncts, is_same)) conjuncts.push_back({.expr = expr, .is_implied = true});
  }

  /// Adds what follows for this side from a condition that reads both.
  void add_consequences(const ExprRef& condition) const {
    for (const ExprRef& part : split_conjuncts(implied_condition(condition, columns))) add_implied(part);
    for (const Column& column : columns_among(plan.output, null_rejected_columns(condition))) {
      if (column.nullable) add_implied(make_operator("isnotnull", {make_column_ref(column)}));
    }
  }
};

JoinType without_rejected_nulls(const Plan& plan, const Conjuncts& filter) {
  const JoinType type = plan.as<Join>().type;
  if (type != JoinType::Left && type != JoinType::Right && type != JoinType::Full) return type;
  ColumnSet rejected;
  for (const Conjunct& conjunct : filter) rejected.merge(null_rejected_columns(conjunct.expr));
  const bool pads_left = type != JoinType::Left && columns_among(plan.inputs[0]->output, rejected).empty();
  const bool pads_right = type != JoinType::Right && columns_among(plan.inputs[1]->output, rejected).empty();
  if (pads_left) return pads_right ? JoinType::Full : JoinType::Right;
  return pads_right ? JoinType::Left : JoinType::Inner;
}

void add_if_about(const ExprRef& conjunct, ColumnId id, Exprs& facts) {
  if (column_against_literals(*conjunct) == id && runs_anywhere(*conjunct)) facts.push_back(conjunct);
}

/// Adds the comparisons with literals that filters in `plan` make true of a column of its output.
void add_known_facts(const Plan& plan, ColumnId id, Exprs& facts) {
  const size_t position = find_column(plan.output, id);
  if (position == plan.output.size()) return;
  if (const auto* filter = plan.try_as<Filter>()) {
    for (const ExprRef& conjunct : split_conjuncts(filter->condition)) add_if_about(conjunct, id, facts);
  }
  if (plan.is<Project>() || plan.is<Aggregate>()) {
    const ExprRef definition = plan.exprs()[position];
    if (definition->is<ColumnRef>()) add_known_facts(*plan.inputs[0], definition->as<ColumnRef>().id, facts);
  } else if (passes_through(plan) || plan.is<Window>() || plan.is<Join>()) {
    // An outer join may add nulls, but those equal nothing.
    for (const PlanRef& input : plan.inputs) add_known_facts(*input, id, facts);
  }
}

/// Given `source = target`, tells the target's side what is known of the source.
void copy_facts(const Side& from, const ExprRef& source, const Side& to, const ExprRef& target) {
  const ColumnId id = source->as<ColumnRef>().id;
  if (!to.takes_condition || !from.columns.contains(id) || !to.columns.contains(target->as<ColumnRef>().id)) return;
  Exprs facts;
  for (const Conjunct& conjunct : from.conjuncts) add_if_about(conjunct.expr, id, facts);
  add_known_facts(from.plan, id, facts);
  for (const ExprRef& fact : facts) {
    Exprs operands = fact->children;
    operands[0] = target;
    to.add_implied(fact->with_children(std::move(operands))->with_nullable(true));
  }
}

void copy_facts_across(const Expr& conjunct, const Side& left, const Side& right) {
  if (!is_call(conjunct, "=")) return;
  const ExprRef& first = conjunct.children[0];
  const ExprRef& second = conjunct.children[1];
  if (!first->is<ColumnRef>() || !second->is<ColumnRef>() || first->type != second->type) return;
  copy_facts(left, first, right, second);
  copy_facts(left, second, right, first);
  copy_facts(right, first, left, second);
  copy_facts(right, second, left, first);
}

/// Gives each conjunct to a side that may take it, and returns the others.
Conjuncts hand_down(const Conjuncts& conjuncts, const Side& left, const Side& right, bool Side::* may_take) {
  Conjuncts remaining;
  for (const Conjunct& conjunct : conjuncts) {
    const auto takes = [&](const Side& side) {
      return side.*may_take && conjunct.expr->traits.deterministic && reads_only(conjunct.expr, side.columns);
    };
    (takes(left) ? left.conjuncts : takes(right) ? right.conjuncts : remaining).push_back(conjunct);
  }
  for (const Conjunct& conjunct : remaining) {
    if (left.*may_take) left.add_consequences(conjunct.expr);
    if (right.*may_take) right.add_consequences(conjunct.expr);
  }
  return remaining;
}

}  // namespace

Conjuncts required_conjuncts(const ExprRef& condition) {
  Conjuncts conjuncts;
  for (ExprRef& expr : split_conjuncts(condition)) {
    if (!is_boolean_literal(*expr, true)) conjuncts.push_back({.expr = std::move(expr)});
  }
  return conjuncts;
}

Exprs required_exprs(const Conjuncts& conjuncts) {
  Exprs exprs;
  for (const Conjunct& conjunct : conjuncts) {
    if (!conjunct.is_implied) exprs.push_back(conjunct.expr);
  }
  return exprs;
}

JoinFilters distribute_over_join(const Plan& join, const Conjuncts& filter) {
  JoinFilters result{.join = join.as<Join>()};
  const JoinType type = result.join.type = without_rejected_nulls(join, filter);
  const bool pads_left = type == JoinType::Right || type == JoinType::Full;
  const Side left{.plan = *join.inputs[0],
                  .columns = column_set(join.inputs[0]->output),
                  .conjuncts = result.left,
                  .takes_filter = !pads_left,
                  .takes_condition = type == JoinType::Inner || type == JoinType::Semi || type == JoinType::Right};
  const Side right{.plan = *join.inputs[1],
                   .columns = column_set(join.inputs[1]->output),
                   .conjuncts = result.right,
                   .takes_filter = type == JoinType::Inner || type == JoinType::Right,
                   .takes_condition = !pads_left};

  Exprs condition =
      required_exprs(hand_down(required_conjuncts(result.join.condition), left, right, &Side::takes_condition));
  result.above = hand_down(filter, left, right, &Side::takes_filter);
  if (type == JoinType::Inner) condition = concatenated(condition, required_exprs(std::exchange(result.above, {})));
  for (const ExprRef& conjunct : condition) copy_facts_across(*conjunct, left, right);
  result.join.condition = join_conjuncts(condition);
  return result;
}

}  // namespace firesteel
