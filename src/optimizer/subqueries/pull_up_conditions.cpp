#include <algorithm>

#include "expr/binding.h"
#include "optimizer/conditions.h"
#include "optimizer/row_guarantees.h"
#include "optimizer/subqueries/decorrelation.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

using Pulled = std::optional<Decorrelated>;

/// Adds the conjuncts that read `outer` to `pulled` and returns the others, or nothing if one cannot move.
std::optional<Exprs> take_correlated(const ExprRef& condition, const ColumnSet& outer, Exprs& pulled) {
  Exprs local;
  for (const ExprRef& conjunct : split_conjuncts(condition)) {
    const bool is_correlated = reads_any(conjunct, outer);
    if (is_correlated && (has_subquery(conjunct) || !conjunct->traits.deterministic)) return std::nullopt;
    (is_correlated ? pulled : local).push_back(conjunct);
  }
  return local;
}

/// Conditions that pick whole groups of rows.
struct GroupConditions {
  /// What the rows of a group have in common.
  Exprs keys;
  /// For each key, its comparison with the outer row, in which the key comes second.
  Exprs equalities;
  Exprs outer_only;
};

std::optional<GroupConditions> as_group_conditions(const Exprs& conditions, const ColumnSet& outer) {
  GroupConditions groups;
  for (const ExprRef& condition : conditions) {
    if (reads_only(condition, outer)) {
      groups.outer_only.push_back(condition);
      continue;
    }
    if (!is_equality(*condition)) return std::nullopt;
    Exprs operands = condition->children;
    if (reads_any(operands[1], outer)) std::swap(operands[0], operands[1]);
    if (reads_any(operands[1], outer) || !reads_only(operands[0], outer)) return std::nullopt;
    groups.keys.push_back(operands[1]);
    groups.equalities.push_back(condition->with_children(std::move(operands)));
  }
  return groups;
}

bool node_reads_any(const Plan& plan, const ColumnSet& outer) {
  return std::ranges::any_of(plan.exprs(), [&](const ExprRef& expr) { return reads_any(expr, outer); });
}

Pulled pull_up_through_filter(const Plan& plan, const ColumnSet& outer) {
  Pulled pulled = pull_up_conditions(plan.inputs[0], outer);
  if (!pulled) return std::nullopt;
  const std::optional<Exprs> local = take_correlated(plan.as<Filter>().condition, outer, pulled->conditions);
  if (!local) return std::nullopt;
  pulled->plan = make_filter(pulled->plan, join_conjuncts(*local));
  return pulled;
}

Pulled pull_up_through_join(const Plan& plan, const ColumnSet& outer) {
  Join join = plan.as<Join>();
  const bool is_inner = join.type == JoinType::Inner && !join.lateral;
  if (join.type == JoinType::Right || join.type == JoinType::Full) return std::nullopt;
  if (!is_inner && (reads_any(plan.inputs[1], outer) || node_reads_any(plan, outer))) return std::nullopt;
  const Pulled left = pull_up_conditions(plan.inputs[0], outer);
  const Pulled right = pull_up_conditions(plan.inputs[1], outer);
  if (!left || !right) return std::nullopt;
  Exprs conditions = concatenated(left->conditions, right->conditions);
  const std::optional<Exprs> local = take_correlated(join.condition, outer, conditions);
  if (!local) return std::nullopt;
  join.condition = join_conjuncts(*local);
  return Decorrelated{.plan = rejoin(plan, std::move(join), left->plan, right->plan), .conditions = conditions};
}

/// `plan`, a node of one input, over its decorrelated input; or null if the conditions cannot pass it.
PlanRef pass_conditions(const PlanRef& plan, const Decorrelated& input, const ColumnSet& outer) {
  if (plan->is<Project>()) {
    return with_more_columns(*plan, input.plan, columns_among(input.plan->output, columns_read(input.conditions)));
  }
  if (plan->is<Sort>() || plan->is<Hint>() || plan->is<Repartition>() || plan->is<Generate>()) {
    return over_input(plan, input.plan);
  }
  const std::optional<GroupConditions> groups = as_group_conditions(input.conditions, outer);
  if (groups && plan->is<Window>()) return with_more_partition_keys(*plan, input.plan, groups->keys);
  if (groups && plan->is<Limit>()) return limit_each_group(input.plan, plan->as<Limit>(), groups->keys);
  return nullptr;
}

}  // namespace

Pulled pull_up_through_aggregate(const PlanRef& aggregate, const ColumnSet& outer) {
  if (node_reads_any(*aggregate, outer)) return std::nullopt;
  const Pulled input = pull_up_conditions(aggregate->inputs[0], outer);
  if (!input) return std::nullopt;
  const std::optional<GroupConditions> groups = as_group_conditions(input->conditions, outer);
  if (!groups) return std::nullopt;
  Columns columns;
  Exprs conditions = groups->outer_only;
  for (size_t index = 0; index < groups->keys.size(); ++index) {
    const Expr& key = *groups->keys[index];
    columns.push_back(new_column(key.is<ColumnRef>() ? key.as<ColumnRef>().name : "key", key));
    const Expr& equality = *groups->equalities[index];
    conditions.push_back(equality.with_children({equality.children[0], make_column_ref(columns.back())}));
  }
  return Decorrelated{.plan = with_more_keys(*aggregate, input->plan, groups->keys, columns), .conditions = conditions};
}

Pulled pull_up_conditions(const PlanRef& plan, const ColumnSet& outer) {
  if (!reads_any(plan, outer)) return Decorrelated{.plan = plan};
  if (plan->is<Filter>()) return pull_up_through_filter(*plan, outer);
  if (plan->is<Join>()) return pull_up_through_join(*plan, outer);
  if (plan->is<Aggregate>()) return is_global_aggregate(*plan) ? std::nullopt : pull_up_through_aggregate(plan, outer);
  if (plan->is<Limit>() && plan->inputs[0]->is<Project>()) {
    return pull_up_conditions(raise_projection_over_limit(plan), outer);
  }
  if (plan->inputs.size() != 1 || node_reads_any(*plan, outer)) return std::nullopt;
  Pulled pulled = pull_up_conditions(plan->inputs[0], outer);
  if (!pulled) return std::nullopt;
  pulled->plan = pass_conditions(plan, *pulled, outer);
  return pulled->plan ? pulled : std::nullopt;
}

}  // namespace firesteel
