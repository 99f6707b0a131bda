#include "optimizer/optimizer.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "optimizer/joins/order_joins.h"
#include "optimizer/rules/rules.h"
#include "optimizer/subqueries/lower_subqueries.h"
#include "optimizer/tree_walks.h"

namespace firesteel {
namespace {

struct NodeRule {
  std::string_view name;
  PlanRef (*rewrite)(const PlanRef&);
};

constexpr NodeRule kSimplifyExpressions{"simplify_expressions", simplify_expressions};
constexpr NodeRule kLowerDistinctAggregates{"lower_distinct_aggregates", lower_distinct_aggregates};
constexpr NodeRule kMergeProjections{"merge_projections", merge_projections};
constexpr NodeRule kFlattenUnions{"flatten_unions", flatten_unions};
constexpr NodeRule kPropagateEmpty{"propagate_empty", propagate_empty};
constexpr NodeRule kDropDerivedKeys{"drop_derived_keys", drop_derived_keys};
constexpr NodeRule kPushLimits{"push_limits", push_limits};
constexpr NodeRule kRemoveHints{"remove_hints", remove_hints};

bool is_same_column(const Column& left, const Column& right) {
  return left.id == right.id && left.type.same_as(right.type);
}

PlanRef checked(std::string_view rule, const PlanRef& before, PlanRef after) {
  if (after != before && !std::ranges::equal(before->output, after->output, is_same_column)) {
    internal_error(fmt::format("The rule {} changed the output of a {}.", rule, before->node_name()));
  }
  return after;
}

/// Applies a rule for whole trees to the plan and to each plan that it reuses.
PlanRef apply(std::string_view rule, const PlanRef& plan, PlanRewrite rewrite) {
  return rewrite_with_reused(plan, [&](const PlanRef& tree) { return checked(rule, tree, rewrite(tree)); });
}

/// Applies the rules to each node, from the leaves up, until none changes it.
PlanRef apply(std::initializer_list<NodeRule> rules, const PlanRef& plan) {
  const auto settle = [&](const PlanRef& original) {
    PlanRef node = original;
    for (PlanRef before; before != node;) {
      before = node;
      for (const NodeRule& rule : rules) node = checked(rule.name, node, rule.rewrite(node));
    }
    return node;
  };
  return rewrite_with_reused(plan, [&](const PlanRef& tree) { return rewrite_up(tree, settle); });
}

/// Removes what the executor cannot run.
PlanRef lower(const PlanRef& plan) {
  return apply({kLowerDistinctAggregates}, apply("lower_subqueries", plan, std::ref(lower_subqueries)));
}

PlanRef prune(const PlanRef& plan) { return checked("prune_columns", plan, prune_columns(plan)); }

PlanRef with_ordered_joins(const PlanRef& plan, Estimator& estimator) {
  const auto order = [&](const PlanRef& tree) { return order_joins(tree, estimator); };
  return apply({kMergeProjections}, prune(apply("order_joins", plan, order)));
}

/// Applies a rule that weighs costs to each node, from the leaves up.
PlanRef apply(std::string_view rule, const PlanRef& plan, PlanRef (*rewrite)(const PlanRef&, Estimator&),
              Estimator& estimator) {
  return apply(rule, plan, [&](const PlanRef& tree) {
    return rewrite_up(tree, [&](const PlanRef& node) { return rewrite(node, estimator); });
  });
}

PlanRef share_work(PlanRef plan, Estimator& estimator) {
  plan = apply("replace_self_joins", plan, replace_self_joins, estimator);
  plan = apply("merge_global_aggregates", plan, std::ref(merge_global_aggregates));
  return apply("reuse_subplans", plan, [&](const PlanRef& tree) { return reuse_subplans(tree, estimator); });
}

PlanRef choose_by_cost(const PlanRef& plan, const QueryContext& context) {
  Estimator estimator(context);
  PlanRef pruned = prune(share_work(plan, estimator));
  if (!contains_node<Join>(pruned) && !contains_node<Reuse>(pruned)) return pruned;
  const PlanRef ordered = with_ordered_joins(pruned, estimator);
  const PlanRef grouped = apply("push_aggregates", ordered, push_aggregates, estimator);
  return grouped == ordered ? ordered : with_ordered_joins(prune(grouped), estimator);
}

}  // namespace

PlanRef optimize(const PlanRef& original, const QueryContext& context) {
  if (!context.settings->flag("spark.firesteel.optimizer.enabled")) return apply({kRemoveHints}, lower(original));
  PlanRef plan = lower(apply({kMergeProjections, kSimplifyExpressions}, original));
  plan = apply("push_filters", apply({kFlattenUnions}, plan), std::ref(push_filters));
  plan = apply({kPropagateEmpty, kDropDerivedKeys, kMergeProjections, kFlattenUnions}, plan);
  return apply({kRemoveHints, kPushLimits, kMergeProjections}, choose_by_cost(plan, context));
}

}  // namespace firesteel
