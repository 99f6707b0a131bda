#include <algorithm>

#include "analyzer/expr_resolver.h"
#include "analyzer/generators.h"
#include "analyzer/plan_resolvers.h"
#include "analyzer/substitution.h"
#include "analyzer/suggestions.h"
#include "expr/binding.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

bool yields_right_columns(JoinType type) { return type != JoinType::Semi && type != JoinType::Anti; }

AttributeRef as_nullable(const AttributeRef& attribute) {
  return with_reference(attribute, *attribute->reference->with_nullable(true));
}

template <typename List>
List concatenated(List first, const List& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// One side's names as they are above the join.
Scope side_above_join(const Scope& side, bool may_be_missing) {
  Scope scope{.visible = side.visible, .hidden = side.hidden};
  if (may_be_missing) {
    std::ranges::transform(scope.visible, scope.visible.begin(), as_nullable);
    std::ranges::transform(scope.hidden, scope.hidden.begin(), as_nullable);
  }
  return scope;
}

/// The positions of a column that USING or NATURAL names, among each side's visible ones.
struct SharedColumn {
  size_t left;
  size_t right;
};

size_t find_using_column(const Attributes& side, const std::string& name, bool case_sensitive) {
  const auto match = find_attribute(side, {name}, case_sensitive);
  if (!match) fail_unknown_name("UNRESOLVED_USING_COLUMN_FOR_JOIN", name, side);
  return static_cast<size_t>(std::ranges::find(side, match->attribute) - side.begin());
}

std::vector<SharedColumn> find_shared_columns(const UnresolvedJoin& join, const Attributes& left,
                                              const Attributes& right, bool case_sensitive) {
  std::vector<SharedColumn> shared;
  for (size_t position = 0; join.natural && position < left.size(); ++position) {
    const auto has_name = [&](const AttributeRef& other) {
      return same_name(other->column.name, left[position]->column.name, case_sensitive);
    };
    const auto partner = std::ranges::find_if(right, has_name);
    if (partner != right.end() &&
        std::none_of(left.begin(), left.begin() + static_cast<std::ptrdiff_t>(position), has_name)) {
      shared.push_back({position, static_cast<size_t>(partner - right.begin())});
    }
  }
  for (const std::string& name : join.using_columns) {
    shared.push_back({find_using_column(left, name, case_sensitive), find_using_column(right, name, case_sensitive)});
  }
  return shared;
}

/// Takes the shared columns out of both sides, and returns the names that stand for them, first, in the result.
Scope merge_shared_columns(const std::vector<SharedColumn>& shared, JoinType type, Scope& left, Scope& right,
                           PlanRef& plan, const SettingsRef& settings) {
  Scope merged;
  Exprs coalesced;
  for (const SharedColumn& column : shared) {
    const AttributeRef& from_left = left.visible[column.left];
    const AttributeRef& from_right = right.visible[column.right];
    if (type == JoinType::Full) {
      coalesced.push_back(make_call("coalesce", {from_left->reference, from_right->reference}, settings));
      merged.visible.push_back(make_attribute(new_column(from_left->column.name, *coalesced.back())));
      merged.hidden.insert(merged.hidden.end(), {from_left, from_right});
      continue;
    }
    merged.visible.push_back(type == JoinType::Right ? from_right : from_left);
    if (yields_right_columns(type)) merged.hidden.push_back(type == JoinType::Right ? from_left : from_right);
  }
  if (!coalesced.empty()) plan = append_columns(plan, coalesced, columns_of(merged.visible));
  for (const SharedColumn& column : shared) left.visible[column.left] = right.visible[column.right] = nullptr;
  std::erase(left.visible, nullptr);
  std::erase(right.visible, nullptr);
  return merged;
}

/// A generator that reads the left side's columns needs no join. Null if the right side is anything else.
PlanRef generate_from_left(const Join& join, const PlanRef& left, const PlanRef& right) {
  const auto* generate = right->try_as<Generate>();
  if (generate == nullptr || !right->inputs.front()->is<LocalData>() || !right->inputs.front()->output.empty()) {
    return nullptr;
  }
  // Without a condition, Spark drops the rows that generate nothing even from a left join.
  if (join.type != JoinType::Inner && (join.type != JoinType::Left || join.condition)) return nullptr;
  return make_filter(make_generate(left, {*generate, right->output}), join.condition);
}

ExprRef resolve_join_condition(const UnresolvedJoin& join, const std::vector<SharedColumn>& shared,
                               const Relation& left, const Relation& right, const Environment& environment) {
  Exprs conjuncts;
  for (const SharedColumn& column : shared) {
    conjuncts.push_back(make_call(
        "=", {left.visible()[column.left]->reference, right.visible()[column.right]->reference}, environment.settings));
  }
  if (join.condition) {
    const Relation both{.scope = make_scope(concatenated(left.visible(), right.visible()),
                                            concatenated(left.scope->hidden, right.scope->hidden)),
                        .frames = concatenated(left.frames, right.frames)};
    conjuncts.push_back(ExprResolver(both, environment, Clause::Join)
                            .resolve_condition(join.condition, "JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE"));
    if (!conjuncts.back()->traits.deterministic) {
      fail("INVALID_NON_DETERMINISTIC_EXPRESSIONS", "A join's condition must be deterministic.");
    }
  }
  return join_conjuncts(conjuncts);
}

}  // namespace

Relation resolve_join(const Plan& plan, const Environment& environment) {
  const auto& unresolved = plan.as<UnresolvedJoin>();
  const JoinType type = unresolved.type;
  const Relation left = resolve_plan(plan.inputs[0], environment);
  ExprResolver left_rows(left, environment, Clause::Join);
  Environment beside_left = environment;
  if (unresolved.lateral) beside_left.outer = &left_rows;
  const Relation right = resolve_plan(plan.inputs[1], beside_left);

  const auto shared = find_shared_columns(unresolved, left.visible(), right.visible(), environment.case_sensitive());
  const Join join{.type = type,
                  .condition = resolve_join_condition(unresolved, shared, left, right, environment),
                  .lateral = !left_rows.correlated_names().empty()};
  PlanRef joined = join.lateral ? generate_from_left(join, left.plan, right.plan) : nullptr;
  if (!joined) joined = make_join(join, left.plan, right.plan);

  Scope left_names = side_above_join(*left.scope, type == JoinType::Right || type == JoinType::Full);
  Scope right_names = side_above_join(*right.scope, type == JoinType::Left || type == JoinType::Full);
  const Scope merged = merge_shared_columns(shared, type, left_names, right_names, joined, environment.settings);
  if (!yields_right_columns(type)) right_names = {};
  return {std::move(joined),
          make_scope(concatenated(concatenated(merged.visible, left_names.visible), right_names.visible),
                     concatenated(concatenated(merged.hidden, left_names.hidden), right_names.hidden)),
          concatenated(left.frames, right.frames)};
}

}  // namespace firesteel
