#include "optimizer/joins/join_costs.h"

#include <algorithm>
#include <bit>

#include "expr/binding.h"
#include "optimizer/estimates/costs.h"
#include "plan/builders.h"

// The executor runs a join's build side first and hands its keys to the scans on the probe side. So the cost of a
// probe side is not fixed: each part of it shrinks by the share of rows that pass the keys which reach that part.

namespace firesteel {
namespace {

/// Keeps small joins as they were written, so that their rows come in the order that Spark's do.
constexpr double kReorderPenalty = 2000;
constexpr double kIgnoredHintPenalty = 1e18;

size_t first_of(RelationSet relations) { return static_cast<size_t>(std::countr_zero(relations)); }

/// Whether probe rows without a match have no effect, so that the build side's keys may filter them.
bool filters_probe_side(JoinType type, JoinSide build) {
  return type == JoinType::Inner || type == JoinType::Semi || build == JoinSide::Left;
}

}  // namespace

JoinCosts::JoinCosts(const JoinGraph& graph, Estimator& estimator) : graph_(graph), estimator_(estimator) {
  for (const JoinGraph::Relation& relation : graph.relations) plans_.push_back(relation.plan);
  for (const JoinGraph::Equivalence& equivalence : graph.equivalences) {
    std::vector<Operand>& operands = equivalences_.emplace_back();
    for (const JoinGraph::Member& member : equivalence) operands.push_back(operand(member.expr));
  }
  for (const JoinGraph::Condition& condition : graph.conditions) {
    conditions_.push_back({.selectivity = estimator.selectivity(plans_, {condition.expr})});
    const Exprs& operands = condition.expr->children;
    if (condition.left_needs != 0)
      conditions_.back().key = {.left = operand(operands[0]), .right = operand(operands[1])};
  }
  for (const JoinGraph::Relation& relation : graph.relations) {
    attachments_.push_back(relation.attachment ? describe(*relation.attachment, attachments_.size()) : Attachment{});
  }
}

JoinCosts::Operand JoinCosts::operand(const ExprRef& expr) const {
  return {.values = estimator_.value(plans_, expr), .relations = graph_.relations_read(expr)};
}

JoinCosts::Attachment JoinCosts::describe(const JoinGraph::Attachment& attachment, size_t relation) const {
  Columns left_columns;
  for (size_t index = 0; index < relation; ++index) {
    left_columns.insert(left_columns.end(), plans_[index]->output.begin(), plans_[index]->output.end());
  }
  const Join& join = attachment.join;
  const JoinKeys keys =
      split_join_keys(join.condition ? join.condition : join.membership, left_columns, plans_[relation]->output);
  Attachment described{.residual_selectivity = estimator_.selectivity(plans_, split_conjuncts(keys.residual))};
  for (size_t key = 0; key < keys.left.size(); ++key) {
    described.keys.push_back({.left = operand(keys.left[key]), .right = operand(keys.right[key])});
  }
  return described;
}

JoinTreeRef JoinCosts::leaf(size_t relation) const {
  const PlanRef& plan = plans_[relation];
  const double cost = estimator_.shrinkable_work(plan);
  return std::make_shared<const JoinTree>(JoinTree{.relations = only(relation),
                                                   .rows = estimator_.rows(plan),
                                                   .width = row_width(plan->output),
                                                   .cost = cost,
                                                   .work = {{.relations = only(relation), .cost = cost}}});
}

std::optional<size_t> JoinCosts::pending_attachment(const JoinTree& tree) const {
  const size_t relation = first_of(tree.relations);
  return !tree.left && graph_.relations[relation].attachment ? std::optional(relation) : std::nullopt;
}

void JoinCosts::add_equivalence_keys(const JoinTree& left, const JoinTree& right) {
  for (const std::vector<Operand>& members : equivalences_) {
    Key key;
    for (const Operand& member : members) {
      if (!is_within(member.relations, left.relations | right.relations)) continue;
      Operand& side = is_within(member.relations, left.relations) ? key.left : key.right;
      side.values = side.relations == 0 ? member.values : side.values.shared_with(member.values);
      side.relations |= member.relations;
    }
    if (key.left.relations != 0 && key.right.relations != 0) link_.keys.push_back(key);
  }
}

bool JoinCosts::find_link(const JoinTree& left, const JoinTree& right) {
  if (pending_attachment(left)) return false;
  link_ = {.keys = std::move(link_.keys)};
  link_.keys.clear();
  const std::optional<size_t> attached = pending_attachment(right);
  if (attached) {
    const auto& attachment = graph_.relations[*attached].attachment;
    if (!attachment || !is_within(attachment->needs, left.relations)) return false;
    link_.type = attachment->join.type;
    link_.must_build_right =
        attachment->join.membership || link_.type == JoinType::Mark || link_.type == JoinType::Single;
    link_.keys = attachments_[*attached].keys;
    link_.residual_selectivity = attachments_[*attached].residual_selectivity;
  } else {
    add_equivalence_keys(left, right);
  }
  link_.has_condition = attached || !link_.keys.empty();
  for (size_t index = 0; index < conditions_.size(); ++index) {
    const JoinGraph::Condition& condition = graph_.conditions[index];
    if (!condition.is_due(left.relations, right.relations)) continue;
    link_.has_condition = true;
    const std::optional<Key>& key = conditions_[index].key;
    if (!attached && key && condition.is_key(left.relations, right.relations)) {
      link_.keys.push_back(*key);
    } else if (!attached && key && condition.is_key(right.relations, left.relations)) {
      link_.keys.push_back({.left = key->right, .right = key->left});
    } else {
      link_.filter_selectivity *= conditions_[index].selectivity;
    }
  }
  return true;
}

double JoinCosts::linked_rows(const JoinTree& left, const JoinTree& right) {
  key_estimates_.clear();
  for (const Key& key : link_.keys) key_estimates_.push_back({.left = key.left.values, .right = key.right.values});
  const double pairs = left.rows * right.rows / combined_spread(key_estimates_) * link_.residual_selectivity;
  return joined_rows(link_.type, left.rows, pairs,
                     matched_share(key_estimates_, right.rows) * link_.residual_selectivity);
}

double JoinCosts::passing_share(RelationSet relations, const JoinTree& build, JoinSide side) const {
  if (!filters_probe_side(link_.type, side)) return 1;
  double share = 1;
  for (const Key& key : link_.keys) {
    const Operand& built = side == JoinSide::Left ? key.left : key.right;
    const Operand& probing = side == JoinSide::Left ? key.right : key.left;
    if (!probing.values.reaches_scan || (probing.relations & relations) == 0) continue;
    share *= std::min(built.values.distinct, build.rows) / KeyEstimate{built.values, probing.values}.spread();
  }
  return share;
}

double JoinCosts::penalty(const JoinTree& left, const JoinTree& right, JoinSide side) const {
  const JoinTree& probe = side == JoinSide::Left ? right : left;
  const bool is_as_written =
      side == JoinSide::Right && right.relations == left.relations + only(first_of(left.relations));
  const bool ignores_hint = !probe.left && graph_.relations[first_of(probe.relations)].is_hinted_to_build;
  return (is_as_written ? 0 : kReorderPenalty) + (ignores_hint ? kIgnoredHintPenalty : 0);
}

void JoinCosts::add_costs(JoinTree& tree, const JoinTree& left, const JoinTree& right, double matches,
                          bool keep_work) const {
  const JoinTree& build = tree.build == JoinSide::Left ? left : right;
  const JoinTree& probe = tree.build == JoinSide::Left ? right : left;
  tree.cost = 0;
  const auto add = [&](RelationSet relations, double cost) {
    tree.cost += cost;
    if (keep_work) tree.work.push_back({.relations = relations, .cost = cost});
  };
  for (const JoinTree::Work& work : build.work) add(work.relations, work.cost);
  for (const JoinTree::Work& work : probe.work) {
    add(work.relations, work.cost * passing_share(work.relations, build, tree.build));
  }
  add(build.relations, build.rows * build_cost(build.width));
  const double probes = probe.rows * passing_share(probe.relations, build, tree.build);
  add(probe.relations, probes * (link_.keys.empty() ? build.rows * kPairCost : probe_cost(build.rows)));
  add(tree.relations, matches * kOutputCost);
  add(0, penalty(left, right, tree.build));
}

void JoinCosts::consider(const JoinTreeRef& first, const JoinTreeRef& second, bool allow_cross_product,
                         JoinTreeRef& best) {
  const bool swaps = pending_attachment(*first) ||
                     (!pending_attachment(*second) && first_of(second->relations) < first_of(first->relations));
  const JoinTreeRef& left = swaps ? second : first;
  const JoinTreeRef& right = swaps ? first : second;
  if (!find_link(*left, *right) || (!link_.has_condition && !allow_cross_product)) return;
  const double matches = linked_rows(*left, *right);
  // All trees over the same relations get the same size, so that none wins by an estimate's error.
  JoinTree tree{.relations = left->relations | right->relations,
                .rows = best ? best->rows : std::max(matches * link_.filter_selectivity, 1.0),
                .width = left->width + right->width};
  const double output = std::max(tree.rows, link_.filter_selectivity < 1 ? matches : 0);
  for (const JoinSide side : {JoinSide::Right, JoinSide::Left}) {
    if (side == JoinSide::Left && link_.must_build_right) continue;
    tree.build = side;
    add_costs(tree, *left, *right, output, false);
    if (best && best->cost <= tree.cost) continue;
    auto cheaper = std::make_shared<JoinTree>(tree);
    cheaper->left = left;
    cheaper->right = right;
    add_costs(*cheaper, *left, *right, output, true);
    best = std::move(cheaper);
  }
}

}  // namespace firesteel
