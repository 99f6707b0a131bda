#include "expr/binding.h"
#include "optimizer/aggregate_parts.h"
#include "optimizer/conditions.h"
#include "optimizer/row_guarantees.h"
#include "optimizer/subqueries/decorrelation.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// An outer row without a group gets what the aggregates give for no rows, such as a count of zero.
std::optional<InlinedRow> inline_aggregate(const PlanRef& outer, const PlanRef& aggregate) {
  const std::optional<Decorrelated> grouped = pull_up_through_aggregate(aggregate, column_set(outer->output));
  if (!grouped || grouped->conditions.empty()) return std::nullopt;
  const Join join{.type = JoinType::Left, .condition = join_conjuncts(grouped->conditions)};
  InlinedRow row{.outer = make_join(join, outer, grouped->plan)};
  const Exprs& calls = aggregate->as<Aggregate>().aggregates;
  for (size_t index = 0; index < calls.size(); ++index) {
    row.values.push_back(or_empty_group_value(make_column_ref(aggregate->output[index]), *calls[index]));
  }
  return row;
}

bool keeps_first_row(const Plan& plan) {
  const auto* limit = plan.try_as<Limit>();
  return plan.is<Sort>() || plan.is<Hint>() || (limit != nullptr && limit->offset == 0 && limit->count != 0);
}

}  // namespace

std::optional<InlinedRow> inline_single_row(const PlanRef& outer, const PlanRef& plan) {
  if (is_one_empty_row(*plan)) return InlinedRow{.outer = outer};
  if (is_global_aggregate(*plan)) return inline_aggregate(outer, plan);
  if (keeps_first_row(*plan)) return inline_single_row(outer, plan->inputs[0]);
  if ((!plan->is<Project>() && !plan->is<Filter>()) || !all_deterministic(plan->exprs())) return std::nullopt;
  std::optional<InlinedRow> row = inline_single_row(outer, plan->inputs[0]);
  if (!row) return std::nullopt;
  Exprs exprs = substitute(plan->exprs(), substitutions_of(plan->inputs[0]->output, row->values));
  if (plan->is<Filter>()) {
    row->exists.push_back(exprs[0]);
  } else {
    row->values = std::move(exprs);
  }
  return row;
}

PlanRef graft_onto(const PlanRef& outer, const PlanRef& plan) {
  if (is_one_empty_row(*plan)) return outer;
  if (!plan->is<Project>() && !plan->is<Filter>() && !plan->is<Generate>()) return nullptr;
  const PlanRef input = graft_onto(outer, plan->inputs[0]);
  if (!input) return nullptr;
  return plan->is<Project>() ? with_more_columns(*plan, input, outer->output) : over_input(plan, input);
}

}  // namespace firesteel
