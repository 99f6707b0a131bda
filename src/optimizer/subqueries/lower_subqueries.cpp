#include "optimizer/subqueries/lower_subqueries.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "expr/binding.h"
#include "optimizer/conditions.h"
#include "optimizer/row_guarantees.h"
#include "optimizer/subqueries/decorrelation.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"
#include "plan/plan_exprs.h"

namespace firesteel {
namespace {

/// `plan` without the nodes on top that do not change whether it has a row.
PlanRef strip_for_exists(const PlanRef& plan) {
  const auto* limit = plan->try_as<Limit>();
  const bool is_idle = plan->is<Project>() || plan->is<Sort>() || plan->is<Window>() ||
                       (plan->is<Aggregate>() && !is_global_aggregate(*plan)) ||
                       (limit != nullptr && limit->offset == 0 && limit->count != 0);
  return is_idle ? strip_for_exists(plan->inputs[0]) : plan;
}

/// `value` where the conjuncts hold, and null elsewhere.
ExprRef where(const Exprs& conjuncts, const ExprRef& value) {
  return conjuncts.empty() ? value : make_operator("when", {join_conjuncts(conjuncts), value});
}

/// A plan to which subqueries are joined one by one. Its original columns stay.
class OuterPlan {
 public:
  explicit OuterPlan(PlanRef plan) : plan_(std::move(plan)) {}

  const PlanRef& plan() const { return plan_; }

  /// `expr` over `plan()`, without subqueries.
  ExprRef lower(const ExprRef& expr) {
    if (is_call(*expr, "not") && is_membership_test(*expr->children[0])) {
      return make_operator("not", {mark(*expr->children[0], /*unknown_matches=*/true)});
    }
    const auto* subquery = expr->try_as<Subquery>();
    if (subquery == nullptr) return map_children(expr, [&](const ExprRef& child) { return lower(child); });
    for (const auto& [known, value] : lowered_) {
      if (same_expr(*known, *expr)) return value;
    }
    ExprRef value = subquery->kind == SubqueryKind::Scalar ? scalar(subquery->plan) : mark(*expr, false);
    lowered_.emplace_back(expr, value);
    return value;
  }

  void filter(const ExprRef& conjunct) {
    const bool is_negated = is_call(*conjunct, "not");
    const Expr& test = is_negated ? *conjunct->children[0] : *conjunct;
    if (test.is<Subquery>() && test.as<Subquery>().kind != SubqueryKind::Scalar) {
      join_test(test, is_negated ? JoinType::Anti : JoinType::Semi, is_negated, nullptr);
    } else {
      const ExprRef condition = lower(conjunct);
      plan_ = make_filter(plan_, condition);
    }
  }

  void join_laterally(Join join, const PlanRef& right) {
    const PlanRef grafted = join.type == JoinType::Inner ? graft_onto(plan_, right) : nullptr;
    if (grafted) {
      plan_ = lower_subqueries(make_filter(grafted, join.condition));
      return;
    }
    const Decorrelated rows = decorrelate(right);
    join.lateral = false;
    join.condition = join_conjuncts(concatenated(rows.conditions, split_conjuncts(join.condition)));
    plan_ = lower_subqueries(make_join(std::move(join), plan_, rows.plan));
  }

 private:
  static bool is_membership_test(const Expr& expr) {
    return expr.is<Subquery>() && expr.as<Subquery>().kind == SubqueryKind::In;
  }

  /// Subqueries inside `subquery` are lowered afterwards, when they have no outer query but their own.
  Decorrelated decorrelate(const PlanRef& subquery) {
    std::optional<Decorrelated> pulled = pull_up_conditions(subquery, column_set(plan_->output));
    Decorrelated rows = pulled ? std::move(*pulled) : join_with_domain(plan_, subquery);
    rows.plan = lower_subqueries(rows.plan);
    return rows;
  }

  ExprRef scalar(const PlanRef& subquery) {
    if (const std::optional<InlinedRow> row = inline_single_row(plan_, subquery)) {
      plan_ = lower_subqueries(row->outer);
      return lower(where(row->exists, row->values[0]));
    }
    const Decorrelated rows = decorrelate(subquery);
    const Join join{.type = has_at_most_one_row(*subquery) ? JoinType::Left : JoinType::Single,
                    .condition = join_conjuncts(rows.conditions)};
    if (join.condition) {
      plan_ = make_join(join, plan_, rows.plan);
    } else {
      // As an inner join with one row, it can move to wherever its value is needed.
      plan_ = make_join({}, plan_,
                        has_exactly_one_row(*rows.plan) ? rows.plan : make_join(join, make_one_row(), rows.plan));
    }
    return make_column_ref(subquery->output[0])->with_nullable(true);
  }

  /// Outside a filter's conjuncts, Spark's IN is never null: unknown counts as a match under NOT, and as none
  /// otherwise.
  ExprRef mark(const Expr& test, bool unknown_matches) {
    const Column column = new_column("exists", *make_boolean(true)->with_nullable(unknown_matches));
    join_test(test, JoinType::Mark, unknown_matches, &column);
    const ExprRef value = make_column_ref(column);
    return unknown_matches ? make_operator("coalesce", {value, make_boolean(true)}) : value;
  }

  void join_test(const Expr& test, JoinType type, bool unknown_matches, const Column* mark_column) {
    const PlanRef& subquery = test.as<Subquery>().plan;
    Exprs equalities;
    for (const ExprRef& value : test.children) {
      equalities.push_back(make_operator("=", {lower(value), make_column_ref(subquery->output[equalities.size()])}));
    }
    Decorrelated rows = decorrelate(equalities.empty() ? strip_for_exists(subquery) : subquery);
    if (equalities.empty() && rows.conditions.empty()) {
      rows.plan = make_plan(Limit{.count = 1}, {rows.plan}, rows.plan->output);
    }
    Exprs membership;
    for (const ExprRef& equality : equalities) {
      (unknown_matches && equality->nullable ? membership : rows.conditions).push_back(equality);
    }
    const Join join{
        .type = type, .condition = join_conjuncts(rows.conditions), .membership = join_conjuncts(membership)};
    plan_ = make_join(join, plan_, rows.plan, mark_column);
  }

  PlanRef plan_;
  std::vector<std::pair<ExprRef, ExprRef>> lowered_;
};

/// Joins a conjunct that can fail to the earlier one that tests the same columns against a subquery and may be its
/// guard. Otherwise it would be tested first.
bool attach_to_guard(const ExprRef& conjunct, Exprs& with_subqueries) {
  if (conjunct->traits.never_fails) return false;
  for (ExprRef& earlier : with_subqueries) {
    const Expr& test = is_call(*earlier, "not") ? *earlier->children[0] : *earlier;
    if (test.is<Subquery>() || !reads_only(conjunct, columns_read({earlier}))) continue;
    earlier = make_operator("when", {earlier, conjunct});
    return true;
  }
  return false;
}

PlanRef lower_filter(const PlanRef& input, const ExprRef& condition) {
  Exprs plain;
  Exprs with_subqueries;
  for (const ExprRef& conjunct : split_conjuncts(condition)) {
    if (has_subquery(conjunct)) {
      with_subqueries.push_back(conjunct);
    } else if (!attach_to_guard(conjunct, with_subqueries)) {
      plain.push_back(conjunct);
    }
  }
  OuterPlan outer(make_filter(input, join_conjuncts(plain)));
  for (const ExprRef& conjunct : with_subqueries) outer.filter(conjunct);
  return outer.plan();
}

/// Joins each subquery in the condition to the side that it reads.
PlanRef lower_join_condition(const Plan& plan) {
  OuterPlan left(plan.inputs[0]);
  OuterPlan right(plan.inputs[1]);
  const auto lower = [&](const auto& self, const ExprRef& expr) -> ExprRef {
    if (!has_subquery(expr)) return expr;
    if (!reads_any(expr, column_set(plan.inputs[1]->output))) return left.lower(expr);
    if (!reads_any(expr, column_set(plan.inputs[0]->output))) return right.lower(expr);
    if (expr->is<Subquery>()) {
      fail("UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.UNSUPPORTED_CORRELATED_EXPRESSION_IN_JOIN_CONDITION",
           "A subquery in the condition of an outer, semi or anti join cannot read both of the join's sides.");
    }
    return map_children(expr, [&](const ExprRef& child) { return self(self, child); });
  };
  Join join = plan.as<Join>();
  join.condition = lower(lower, join.condition);
  return rejoin(plan, std::move(join), left.plan(), right.plan());
}

PlanRef lower_join(const Plan& plan) {
  const auto& join = plan.as<Join>();
  if (join.type != JoinType::Inner) return lower_join_condition(plan);
  return lower_filter(make_join({}, plan.inputs[0], plan.inputs[1]), join.condition);
}

PlanRef lower_node(const PlanRef& plan) {
  if (plan->is<Join>()) return lower_join(*plan);
  if (plan->is<Filter>()) return lower_filter(plan->inputs[0], plan->as<Filter>().condition);
  if (plan->inputs.size() != 1) unsupported(fmt::format("a subquery in a {}", plan->node_name()));
  OuterPlan outer(plan->inputs[0]);
  const PlanRef node = map_exprs(plan, [&](const ExprRef& expr) { return outer.lower(expr); });
  const bool yields_input = passes_through(*plan) || plan->is<Window>();
  return yields_input ? over_input(node, outer.plan()) : node->with_inputs({outer.plan()});
}

}  // namespace

PlanRef lower_subqueries(const PlanRef& plan) {
  if (const auto* join = plan->try_as<Join>(); join != nullptr && join->lateral) {
    OuterPlan outer(lower_subqueries(plan->inputs[0]));
    outer.join_laterally(*join, plan->inputs[1]);
    return make_selection(outer.plan(), plan->output);
  }
  PlanRef node = map_inputs(plan, std::ref(lower_subqueries));
  if (std::ranges::none_of(node->exprs(), has_subquery)) return node;
  return make_selection(lower_node(node), plan->output);
}

}  // namespace firesteel
