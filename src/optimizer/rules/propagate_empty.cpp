#include <algorithm>

#include "expr/binding.h"
#include "optimizer/conditions.h"
#include "optimizer/row_guarantees.h"
#include "optimizer/rules/rules.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

bool keeps_no_row(const Exprs& conjuncts) {
  return std::ranges::any_of(conjuncts, [](const ExprRef& conjunct) {
    return conjunct->is<Literal>() && !is_boolean_literal(*conjunct, true);
  });
}

bool join_is_empty(const Plan& plan) {
  const auto& join = plan.as<Join>();
  const bool no_left = has_no_rows(*plan.inputs[0]);
  const bool no_right = has_no_rows(*plan.inputs[1]);
  switch (join.type) {
    case JoinType::Inner:
    case JoinType::Semi:
      return no_left || no_right || keeps_no_row(split_conjuncts(join.condition));
    case JoinType::Right:
      return no_right;
    case JoinType::Full:
      return no_left && no_right;
    default:
      return no_left;
  }
}

bool is_empty(const Plan& plan) {
  if (plan.is<Join>()) return join_is_empty(plan);
  if (plan.is<Scan>()) return keeps_no_row(plan.as<Scan>().filters);
  if (plan.is<Filter>() && keeps_no_row(split_conjuncts(plan.as<Filter>().condition))) return true;
  if (plan.is<Limit>() && plan.as<Limit>().count == 0) return true;
  // A Repartition stays, since a program can count its empty partitions.
  const bool needs_rows = (passes_through(plan) && !plan.is<Repartition>()) || plan.is<Project>() ||
                          plan.is<Window>() || plan.is<Expand>() || plan.is<Generate>() ||
                          (plan.is<Aggregate>() && !is_global_aggregate(plan));
  return needs_rows && has_no_rows(*plan.inputs[0]);
}

PlanRef drop_empty_inputs(const PlanRef& plan) {
  Plans inputs = plan->inputs;
  if (std::erase_if(inputs, [](const PlanRef& input) { return has_no_rows(*input); }) == 0) return plan;
  if (inputs.empty()) return make_empty(plan->output);
  if (inputs.size() == 1) return make_project(inputs[0], make_column_refs(inputs[0]->output), plan->output);
  return plan->with_inputs(std::move(inputs));
}

}  // namespace

PlanRef propagate_empty(const PlanRef& plan) {
  if (plan->is<Union>()) return drop_empty_inputs(plan);
  if (plan->is<Filter>() && is_boolean_literal(*plan->as<Filter>().condition, true)) return plan->inputs[0];
  return is_empty(*plan) ? make_empty(plan->output) : plan;
}

}  // namespace firesteel
