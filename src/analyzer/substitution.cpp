#include "analyzer/substitution.h"

#include <algorithm>

#include "expr/binding.h"
#include "plan/builders.h"
#include "plan/plan_exprs.h"

namespace firesteel {

ExprRef rebind_children(const ExprRef& expr, ExprRewrite rewrite) {
  ExprRef result = map_children(expr, rewrite);
  const auto same_nullability = [](const ExprRef& left, const ExprRef& right) {
    return left->nullable == right->nullable;
  };
  if (std::ranges::equal(expr->children, result->children, same_nullability)) return result;
  if (const auto* call = result->try_as<Call>()) {
    const ExprRef rebound = make_call(call->name, result->children, call->settings);
    // What reads this call was bound to its type, which must stay as it is but for nested nullability.
    return rebound->type.same_as(result->type) ? rebound : result->with_nullable(true);
  }
  return result->is<Cast>() || result->is<Lambda>() ? result->with_nullable(true) : result;
}

ExprRef replace_columns(const ExprRef& expr, ExprRewrite replace) {
  if (expr->is<ColumnRef>()) return replace(expr);
  ExprRef result = rebind_children(expr, [&](const ExprRef& child) { return replace_columns(child, replace); });
  const auto* subquery = expr->try_as<Subquery>();
  if (subquery == nullptr) return result;
  PlanRef plan = replace_columns(subquery->plan, replace);
  if (plan == subquery->plan) return result;
  return make_expr(Subquery{subquery->kind, std::move(plan)}, result->children, expr->type, expr->nullable,
                   expr->own_traits);
}

PlanRef replace_columns(const PlanRef& plan, ExprRewrite replace) {
  Plans inputs;
  for (const PlanRef& input : plan->inputs) inputs.push_back(replace_columns(input, replace));
  return map_exprs(inputs == plan->inputs ? plan : plan->with_inputs(inputs),
                   [&](const ExprRef& expr) { return replace_columns(expr, replace); });
}

PlanRef append_columns(const PlanRef& input, const Exprs& exprs, const Columns& columns) {
  Exprs all_exprs = make_column_refs(input->output);
  all_exprs.insert(all_exprs.end(), exprs.begin(), exprs.end());
  Columns output = input->output;
  output.insert(output.end(), columns.begin(), columns.end());
  return make_project(input, std::move(all_exprs), std::move(output));
}

PlanRef cast_columns(const PlanRef& input, const std::vector<DataType>& types, const SettingsRef& settings) {
  if (std::ranges::equal(input->output, types, {}, &Column::type)) return input;
  Exprs exprs = make_column_refs(input->output);
  Columns output = input->output;
  for (size_t index = 0; index < types.size(); ++index) {
    if (output[index].type == types[index]) continue;
    exprs[index] = make_cast(exprs[index], types[index], settings);
    output[index] = new_column(output[index].name, *exprs[index]);
  }
  return make_project(input, std::move(exprs), std::move(output));
}

}  // namespace firesteel
