#include "optimizer/joins/join_graph.h"

#include <algorithm>
#include <bit>

#include "expr/binding.h"
#include "optimizer/conditions.h"
#include "optimizer/tree_walks.h"

namespace firesteel {
namespace {

/// Each join taken apart adds one relation, and a RelationSet has 64 bits.
constexpr size_t kMostJoins = 40;

bool only_picks_columns(const Plan& plan) {
  return plan.is<Project>() &&
         std::ranges::all_of(plan.as<Project>().exprs, [](const ExprRef& expr) { return expr->is<ColumnRef>(); });
}

bool is_hinted_to_build(const Plan& plan) {
  if (const auto* hint = plan.try_as<Hint>()) {
    return hint->name == "broadcast" || hint->name == "broadcastjoin" || hint->name == "mapjoin" ||
           hint->name == "shuffle_hash";
  }
  return (plan.is<Project>() || plan.is<Filter>()) && is_hinted_to_build(*plan.inputs[0]);
}

class GraphBuilder {
 public:
  JoinGraph build(const PlanRef& plan) && {
    add(plan);
    graph_.output = substitute(make_column_refs(plan->output), renamed_);
    return std::move(graph_);
  }

 private:
  RelationSet add(const PlanRef& plan) {
    if (joins_ >= kMostJoins || !leads_to_join(*plan)) return add_relation(plan);
    if (plan->is<Join>()) return add_join(plan);
    const RelationSet relations = add(plan->inputs[0]);
    if (const auto* filter = plan->try_as<Filter>()) {
      add_conjuncts(filter->condition, relations, 0);
    } else {
      renamed_.merge(substitutions_of(plan->output, substitute(plan->as<Project>().exprs, renamed_)));
    }
    return relations;
  }

  static bool leads_to_join(const Plan& plan) {
    return only_picks_columns(plan) ? leads_to_join(*plan.inputs[0]) : starts_join_graph(plan);
  }

  RelationSet add_relation(const PlanRef& plan) {
    graph_.relations.push_back({.plan = plan, .is_hinted_to_build = is_hinted_to_build(*plan)});
    return only(graph_.relations.size() - 1);
  }

  RelationSet add_join(const PlanRef& plan) {
    ++joins_;
    const RelationSet left = add(plan->inputs[0]);
    if (plan->as<Join>().type != JoinType::Inner) return left | attach(plan, left);
    const RelationSet right = add(plan->inputs[1]);
    add_conjuncts(plan->as<Join>().condition, left, right);
    return left | right;
  }

  RelationSet attach(const PlanRef& plan, RelationSet left) {
    const RelationSet right = add_relation(plan->inputs[1]);
    const PlanRef renamed = substitute_in_node(plan, renamed_);
    JoinGraph::Attachment attachment{.plan = plan, .join = renamed->as<Join>()};
    bool can_fail = attachment.join.type == JoinType::Single;
    for (const ExprRef& expr : renamed->exprs()) {
      attachment.needs |= graph_.relations_read(expr) & left;
      can_fail = can_fail || !expr->traits.never_fails;
    }
    if (attachment.needs == 0) attachment.needs = only(static_cast<size_t>(std::countr_zero(left)));
    if (can_fail) attachment.needs = linked_to(attachment.needs, left);
    links_.push_back(attachment.needs | right);
    graph_.relations.back().attachment = std::move(attachment);
    return right;
  }

  /// `seed` and all of `within` that conditions so far connect it to.
  RelationSet linked_to(RelationSet seed, RelationSet within) const {
    for (RelationSet before = 0; before != seed;) {
      before = seed;
      for (const RelationSet link : links_) {
        if ((link & seed) != 0 && is_within(link, within)) seed |= link;
      }
    }
    return seed;
  }

  void add_conjuncts(const ExprRef& condition, RelationSet left, RelationSet right) {
    const Exprs conjuncts = substitute(split_conjuncts(condition), renamed_);
    for (const ExprRef& conjunct : conjuncts) links_.push_back(graph_.relations_read(conjunct));
    for (const ExprRef& conjunct : conjuncts) {
      if (!add_equivalence(*conjunct)) graph_.conditions.push_back(make_condition(conjunct, left, right));
    }
  }

  JoinGraph::Condition make_condition(const ExprRef& conjunct, RelationSet left, RelationSet right) const {
    const auto needs = [&](const ExprRef& expr) {
      const RelationSet read = graph_.relations_read(expr);
      if (expr->traits.never_fails) return read;
      return linked_to(read, is_within(read, left) ? left : is_within(read, right) ? right : left | right);
    };
    JoinGraph::Condition condition{.expr = conjunct, .needs = needs(conjunct)};
    if (is_equality(*conjunct)) {
      condition.left_needs = needs(conjunct->children[0]);
      condition.right_needs = needs(conjunct->children[1]);
      condition.needs = condition.left_needs | condition.right_needs;
    }
    for (size_t index = 0; index < graph_.relations.size(); ++index) {
      const auto& attachment = graph_.relations[index].attachment;
      if (attachment && (condition.needs & only(index)) != 0) condition.needs |= attachment->needs;
    }
    // It takes two relations for a condition to fall due at a join.
    if (std::popcount(condition.needs) < 2) condition.needs = left | right;
    return condition;
  }

  bool is_attached(RelationSet relation) const {
    return relation != 0 && graph_.relations[static_cast<size_t>(std::countr_zero(relation))].attachment;
  }

  bool add_equivalence(const Expr& conjunct) {
    if (!is_call(conjunct, "=") || !runs_anywhere(conjunct)) return false;
    JoinGraph::Equivalence merged;
    for (const ExprRef& operand : conjunct.children) {
      const RelationSet read = graph_.relations_read(operand);
      if (!std::has_single_bit(read) || is_attached(read) || operand->type.is_nested()) return false;
      merged.push_back({.expr = operand, .relation = static_cast<size_t>(std::countr_zero(read))});
    }
    if (merged[0].relation == merged[1].relation || merged[0].expr->type != merged[1].expr->type) return false;
    std::erase_if(graph_.equivalences, [&](const JoinGraph::Equivalence& other) { return absorb(merged, other); });
    std::ranges::stable_sort(merged, {}, &JoinGraph::Member::relation);
    graph_.equivalences.push_back(std::move(merged));
    return true;
  }

  /// Adds `other` to `merged` if they share a member.
  static bool absorb(JoinGraph::Equivalence& merged, JoinGraph::Equivalence other) {
    const auto is_shared = [&](const JoinGraph::Member& member) {
      return std::ranges::any_of(merged,
                                 [&](const JoinGraph::Member& own) { return same_expr(*own.expr, *member.expr); });
    };
    if (std::erase_if(other, is_shared) == 0) return false;
    merged.insert(merged.end(), other.begin(), other.end());
    return true;
  }

  JoinGraph graph_;
  size_t joins_ = 0;
  /// What the columns that projections between the joins make stand for.
  Substitutions renamed_;
  /// The relations that each conjunct so far reads.
  std::vector<RelationSet> links_;
};

}  // namespace

bool JoinGraph::Condition::is_due(RelationSet left, RelationSet right) const {
  return is_within(needs, left | right) && (needs & left) != 0 && (needs & right) != 0;
}

bool JoinGraph::Condition::is_key(RelationSet left, RelationSet right) const {
  return left_needs != 0 && right_needs != 0 && is_within(left_needs, left) && is_within(right_needs, right);
}

RelationSet JoinGraph::relations_read(const ExprRef& expr) const {
  RelationSet read = 0;
  for (const ColumnId id : referenced_columns(expr)) {
    for (size_t index = 0; index < relations.size(); ++index) {
      const Relation& relation = relations[index];
      const bool is_mark = relation.attachment && relation.attachment->join.type == JoinType::Mark &&
                           relation.attachment->plan->output.back().id == id;
      if (is_mark || yields_column(*relation.plan, id)) read |= only(index);
    }
  }
  return read;
}

bool starts_join_graph(const Plan& plan) {
  if (!plan.is<Filter>() && !plan.is<Join>()) return false;
  if (!all_deterministic(plan.exprs())) return false;
  if (plan.is<Filter>()) return starts_join_graph(*plan.inputs[0]);
  return plan.as<Join>().type != JoinType::Right && plan.as<Join>().type != JoinType::Full;
}

JoinGraph make_join_graph(const PlanRef& plan) { return GraphBuilder().build(plan); }

}  // namespace firesteel
