#include "optimizer/joins/order_joins.h"

#include <algorithm>
#include <bit>

#include "expr/binding.h"
#include "optimizer/conditions.h"
#include "optimizer/joins/join_search.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// The members that a join must compare for one of its inputs. An input with members in several relations has made
/// them all equal already, so one stands for all.
Exprs members_to_compare(const JoinGraph::Equivalence& equivalence, RelationSet input) {
  Exprs members;
  RelationSet relations = 0;
  for (const JoinGraph::Member& member : equivalence) {
    if (!is_within(only(member.relation), input)) continue;
    members.push_back(member.expr);
    relations |= only(member.relation);
  }
  if (std::popcount(relations) > 1) members.resize(1);
  return members;
}

Exprs equivalence_keys(const JoinGraph& graph, const JoinTree& tree) {
  Exprs keys;
  for (const JoinGraph::Equivalence& equivalence : graph.equivalences) {
    const Exprs left = members_to_compare(equivalence, tree.left->relations);
    const Exprs right = members_to_compare(equivalence, tree.right->relations);
    if (left.empty() || right.empty()) continue;
    for (const ExprRef& member : left) keys.push_back(make_operator("=", {member, right[0]}));
    for (const ExprRef& member : std::span(right).subspan(1)) keys.push_back(make_operator("=", {left[0], member}));
  }
  return keys;
}

/// Whether a join would take `condition` as a key, and so compute an operand that can fail on rows not yet guarded.
bool would_be_early_key(const JoinGraph::Condition& condition, RelationSet left, RelationSet right) {
  return is_equality(*condition.expr) && !condition.expr->traits.never_fails && !condition.is_key(left, right) &&
         !condition.is_key(right, left);
}

PlanRef make_tree(const JoinGraph& graph, const JoinTree& tree) {
  const auto relation_of = [&](const JoinTree& leaf) -> const JoinGraph::Relation& {
    return graph.relations[static_cast<size_t>(std::countr_zero(leaf.relations))];
  };
  if (!tree.left) return relation_of(tree).plan;
  const std::optional<JoinGraph::Attachment> attachment =
      tree.right->left ? std::nullopt : relation_of(*tree.right).attachment;
  Exprs inside = equivalence_keys(graph, tree);
  Exprs after;
  for (const JoinGraph::Condition& condition : graph.conditions) {
    if (!condition.is_due(tree.left->relations, tree.right->relations)) continue;
    const bool waits = attachment || would_be_early_key(condition, tree.left->relations, tree.right->relations);
    (waits ? after : inside).push_back(condition.expr);
  }
  Join join = attachment ? attachment->join : Join{.condition = join_conjuncts(inside)};
  join.build = tree.build;
  const PlanRef left = make_tree(graph, *tree.left);
  const PlanRef right = make_tree(graph, *tree.right);
  return make_filter(attachment ? rejoin(*attachment->plan, join, left, right) : make_join(join, left, right),
                     join_conjuncts(after));
}

/// For a join that stays where it is.
PlanRef build_smaller_side(const PlanRef& plan, Estimator& estimator) {
  Join join = plan->as<Join>();
  if (join.type == JoinType::Mark || join.type == JoinType::Single || join.membership) return plan;
  constexpr double kRowsWorthSaving = 1000;
  if (estimator.rows(plan->inputs[0]) + kRowsWorthSaving > estimator.rows(plan->inputs[1])) return plan;
  join.build = JoinSide::Left;
  return make_plan(std::move(join), plan->inputs, plan->output);
}

}  // namespace

PlanRef order_joins(const PlanRef& plan, Estimator& estimator) {
  if (!starts_join_graph(*plan)) {
    const PlanRef node = map_inputs(plan, [&](const PlanRef& input) { return order_joins(input, estimator); });
    return node->is<Join>() ? build_smaller_side(node, estimator) : node;
  }
  JoinGraph graph = make_join_graph(plan);
  for (JoinGraph::Relation& relation : graph.relations) relation.plan = order_joins(relation.plan, estimator);
  return make_project(make_tree(graph, *find_cheapest_tree(graph, estimator)), graph.output, plan->output);
}

}  // namespace firesteel
