#include <algorithm>

#include "optimizer/aggregate_parts.h"
#include "optimizer/conditions.h"
#include "optimizer/row_guarantees.h"
#include "optimizer/rules/rules.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// The input columns that are keys as they stand, each for its key.
Substitutions plain_keys(const Plan& plan) {
  Substitutions plain;
  const Exprs& keys = plan.as<Aggregate>().keys;
  for (size_t key = 0; key < keys.size(); ++key) {
    if (!keys[key]->is<ColumnRef>() || !groups_exactly(keys[key]->type)) continue;
    plain.emplace(keys[key]->as<ColumnRef>().id, make_column_ref(plan.output[key]));
  }
  return plain;
}

}  // namespace

PlanRef drop_derived_keys(const PlanRef& plan) {
  const auto* aggregate = plan->try_as<Aggregate>();
  if (aggregate == nullptr || aggregate->keys.empty()) return plan;
  const Substitutions plain = plain_keys(*plan);
  ColumnSet plain_columns;
  for (const auto& [id, key] : plain) plain_columns.insert(id);
  if (aggregate->aggregates.empty() && plain.size() == aggregate->keys.size() &&
      is_unique_on(*plan->inputs[0], plain_columns)) {
    return make_project(plan->inputs[0], aggregate->keys, plan->output);
  }

  Aggregate smaller{.aggregates = aggregate->aggregates};
  Columns kept;
  Exprs results = make_column_refs(plan->output);
  for (size_t position = 0; position < plan->output.size(); ++position) {
    const ExprRef key = position < aggregate->keys.size() ? aggregate->keys[position] : nullptr;
    if (key && key->traits.deterministic && groups_exactly(key->type) && reads_only(key, plain_columns)) {
      results[position] = substitute(key, plain);
      if (!same_expr(*results[position], *make_column_ref(plan->output[position]))) continue;
    }
    if (key) smaller.keys.push_back(key);
    kept.push_back(plan->output[position]);
  }
  // Without keys, no rows would make one group.
  if (smaller.keys.empty() || smaller.keys.size() == aggregate->keys.size()) return plan;
  return make_project(make_plan(std::move(smaller), plan->inputs, std::move(kept)), std::move(results), plan->output);
}

}  // namespace firesteel
