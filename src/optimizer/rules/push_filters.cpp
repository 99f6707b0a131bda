#include <algorithm>

#include "analyzer/substitution.h"
#include "expr/binding.h"
#include "optimizer/conditions.h"
#include "optimizer/expression_cost.h"
#include "optimizer/join_filters.h"
#include "optimizer/rules/rules.h"
#include "optimizer/simplify.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// Conjuncts stop growing at this depth on their way through a chain of projections.
constexpr uint32_t kDeepestInlined = 64;

/// `plan` filtered by `conjuncts`, with its own filters pushed down too.
PlanRef push(const PlanRef& plan, Conjuncts conjuncts);

PlanRef filter_by_required(const PlanRef& plan, const Conjuncts& conjuncts) {
  return make_filter(plan, join_conjuncts(required_exprs(conjuncts)));
}

PlanRef stop_above(const PlanRef& plan, const Conjuncts& conjuncts) {
  return filter_by_required(map_inputs(plan, [](const PlanRef& input) { return push(input, {}); }), conjuncts);
}

/// Adds `conjunct` as it reads below a node that defines columns.
void add_substituted(const Conjunct& conjunct, const Substitutions& definitions, Conjuncts& conjuncts) {
  for (const ExprRef& part : split_conjuncts(simplify(substitute(conjunct.expr, definitions)))) {
    const bool is_useless = is_boolean_literal(*part, true) || (conjunct.is_implied && !runs_anywhere(*part));
    if (!is_useless) conjuncts.push_back({.expr = part, .is_implied = conjunct.is_implied});
  }
}

struct Divided {
  Conjuncts below;
  Conjuncts above;
};

/// Sends below a node the conjuncts that read only `definitions`, and only cheap ones.
Divided divide(const Conjuncts& conjuncts, const Substitutions& definitions) {
  const auto can_inline = [&](const Conjunct& conjunct) {
    return std::ranges::all_of(referenced_columns(conjunct.expr), [&](ColumnId id) {
      const auto found = definitions.find(id);
      if (found == definitions.end()) return false;
      const Expr& definition = *found->second;
      return definition.children.empty() || (conjunct.expr->depth < kDeepestInlined && is_cheap_to_repeat(definition));
    });
  };
  Divided divided;
  for (const Conjunct& conjunct : conjuncts) {
    if (can_inline(conjunct)) {
      add_substituted(conjunct, definitions, divided.below);
    } else if (!conjunct.is_implied) {
      divided.above.push_back(conjunct);
    }
  }
  return divided;
}

PlanRef push_past(const PlanRef& plan, const Conjuncts& conjuncts, const Substitutions& definitions) {
  Divided divided = divide(conjuncts, definitions);
  return filter_by_required(plan->with_inputs({push(plan->inputs[0], std::move(divided.below))}), divided.above);
}

/// Tests each conjunct as soon as the columns that it reads are computed, and computes the rest of the projection for
/// the surviving rows only, as Spark does by repeating the columns' expressions in the filter.
PlanRef filter_in_stages(const Plan& project, PlanRef input, const Conjuncts& conjuncts) {
  Exprs exprs = project.as<Project>().exprs;
  ColumnSet ready = column_set(input->output);
  for (const Conjunct& conjunct : conjuncts) {
    Exprs definitions;
    Columns columns;
    for (const ColumnId id : referenced_columns(conjunct.expr)) {
      if (!ready.insert(id).second) continue;
      const size_t position = find_column(project.output, id);
      columns.push_back(project.output[position]);
      definitions.push_back(std::exchange(exprs[position], make_column_ref(columns.back())));
    }
    input = make_filter(append_columns(input, definitions, columns), conjunct.expr);
  }
  return make_project(input, std::move(exprs), project.output);
}

/// Removes and returns the first conjunct that can fail after one that stays above a projection, and all after it.
Conjuncts take_guarded(Conjuncts& conjuncts, const Substitutions& definitions) {
  bool one_stays = false;
  const auto first = std::ranges::find_if(conjuncts, [&](const Conjunct& conjunct) {
    if (one_stays) return !conjunct.is_implied && !substitute(conjunct.expr, definitions)->traits.never_fails;
    one_stays = !divide({conjunct}, definitions).above.empty();
    return false;
  });
  Conjuncts guarded(first, conjuncts.end());
  conjuncts.erase(first, conjuncts.end());
  std::erase_if(guarded, [](const Conjunct& conjunct) { return conjunct.is_implied; });
  return guarded;
}

PlanRef push_into_project(const PlanRef& plan, Conjuncts conjuncts) {
  const Exprs& exprs = plan->as<Project>().exprs;
  if (conjuncts.empty() || !all_deterministic(exprs)) return stop_above(plan, conjuncts);
  const Substitutions definitions = substitutions_of(plan->output, exprs);
  const Conjuncts guarded = take_guarded(conjuncts, definitions);
  Divided divided = divide(conjuncts, definitions);
  return filter_in_stages(*plan, push(plan->inputs[0], std::move(divided.below)), concatenated(divided.above, guarded));
}

PlanRef push_into_filter(const PlanRef& plan, const Conjuncts& conjuncts) {
  const PlanRef& input = plan->inputs[0];
  Conjuncts own = required_conjuncts(plan->as<Filter>().condition);
  const auto is_deterministic = [](const Conjunct& conjunct) { return conjunct.expr->traits.deterministic; };
  if (std::ranges::all_of(own, is_deterministic)) return push(input, concatenated(std::move(own), conjuncts));
  // A conjunct that draws random numbers must see the same rows as in Spark, which moves later ones only into a join.
  if (input->is<Join>()) std::ranges::stable_partition(own, is_deterministic);
  const auto first_fixed = std::ranges::find_if_not(own, is_deterministic);
  return filter_by_required(push(input, {own.begin(), first_fixed}),
                            concatenated(Conjuncts(first_fixed, own.end()), conjuncts));
}

PlanRef push_into_leaf(const PlanRef& plan, const Conjuncts& conjuncts) {
  const auto* scan = plan->try_as<Scan>();
  Exprs filters = scan != nullptr ? scan->filters : Exprs{};
  for (const Conjunct& conjunct : conjuncts) {
    // An implied IS NOT NULL serves only to turn outer joins into inner ones.
    const bool is_useful = !conjunct.is_implied || !is_call(*conjunct.expr, "isnotnull");
    if (is_useful && !contains_expr(filters, *conjunct.expr)) filters.push_back(conjunct.expr);
  }
  if (scan == nullptr) return make_filter(plan, join_conjuncts(filters));
  return make_plan(Scan{.source = scan->source, .columns = scan->columns, .filters = filters}, {}, plan->output);
}

PlanRef push_into_union(const PlanRef& plan, const Conjuncts& conjuncts) {
  return map_inputs(plan, [&](const PlanRef& input) {
    if (conjuncts.empty()) return push(input, {});
    return push(input, divide(conjuncts, substitutions_of(plan->output, make_column_refs(input->output))).below);
  });
}

/// Turns a left join whose filter keeps only the rows without a match into an anti join, and removes that conjunct.
bool convert_to_anti_join(Join& join, const Columns& right, Conjuncts& above) {
  if (join.type != JoinType::Left || !join.condition) return false;
  const ColumnSet set_by_match = column_set(columns_among(right, null_rejected_columns(join.condition)));
  const size_t removed = std::erase_if(above, [&](const Conjunct& conjunct) {
    const auto* column = is_call(*conjunct.expr, "isnull") ? conjunct.expr->children[0]->try_as<ColumnRef>() : nullptr;
    return column != nullptr && set_by_match.contains(column->id);
  });
  if (removed > 0) join.type = JoinType::Anti;
  return removed > 0;
}

/// The columns of `output` that `input` lacks are null.
PlanRef pad_with_nulls(const PlanRef& input, const Columns& output) {
  const ColumnSet present = column_set(input->output);
  Exprs exprs;
  for (const Column& column : output) {
    exprs.push_back(present.contains(column.id) ? make_column_ref(column) : make_null(column.type));
  }
  return make_project(input, std::move(exprs), output);
}

PlanRef push_into_join(const PlanRef& plan, const Conjuncts& conjuncts) {
  JoinFilters filters = distribute_over_join(*plan, conjuncts);
  Join& join = filters.join;
  PlanRef left = push(plan->inputs[0], std::move(filters.left));
  PlanRef right = push(plan->inputs[1], std::move(filters.right));
  if (join.type == JoinType::Right) {
    // Later rules then need to know only one kind of one-sided join.
    join.type = JoinType::Left;
    std::swap(left, right);
  }
  const PlanRef joined = convert_to_anti_join(join, right->output, filters.above)
                             ? pad_with_nulls(make_join(join, left, right), plan->output)
                             : make_plan(join, {left, right}, plan->output);
  return filter_by_required(joined, filters.above);
}

/// Each of `exprs` that is a column, for itself.
Substitutions kept_columns(const Exprs& exprs) {
  Substitutions kept;
  for (const ExprRef& expr : exprs) {
    if (const auto* column = expr->try_as<ColumnRef>()) kept.emplace(column->id, expr);
  }
  return kept;
}

PlanRef push(const PlanRef& plan, Conjuncts conjuncts) {
  if (plan->inputs.empty()) return conjuncts.empty() ? plan : push_into_leaf(plan, conjuncts);
  if (plan->is<Filter>()) return push_into_filter(plan, conjuncts);
  if (plan->is<Project>()) return push_into_project(plan, std::move(conjuncts));
  if (plan->is<Join>()) return push_into_join(plan, conjuncts);
  if (plan->is<Union>()) return push_into_union(plan, conjuncts);
  if (conjuncts.empty() || !all_deterministic(plan->exprs())) return stop_above(plan, conjuncts);
  if (const auto* aggregate = plan->try_as<Aggregate>(); aggregate != nullptr && !aggregate->keys.empty()) {
    return push_past(plan, conjuncts, substitutions_of(plan->output, aggregate->keys));
  }
  if (const auto* window = plan->try_as<Window>())
    return push_past(plan, conjuncts, kept_columns(window->partition_by));
  if (plan->is<Generate>()) return push_past(plan, conjuncts, kept_columns(make_column_refs(plan->inputs[0]->output)));
  const bool keeps_rows = plan->is<Hint>() || plan->is<Repartition>() || (plan->is<Sort>() && !plan->as<Sort>().top);
  return keeps_rows ? plan->with_inputs({push(plan->inputs[0], std::move(conjuncts))}) : stop_above(plan, conjuncts);
}

}  // namespace

PlanRef push_filters(const PlanRef& plan) { return push(plan, {}); }

}  // namespace firesteel
