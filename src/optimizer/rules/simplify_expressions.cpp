#include "optimizer/column_references.h"
#include "optimizer/rules/rules.h"
#include "optimizer/simplify.h"
#include "optimizer/tree_walks.h"
#include "plan/plan_exprs.h"

namespace firesteel {
namespace {

ExprRef simplify_subquery(const ExprRef& expr) {
  const auto* subquery = expr->try_as<Subquery>();
  if (subquery == nullptr) return expr;
  return with_subquery_plan(expr, rewrite_up(subquery->plan, &simplify_expressions));
}

}  // namespace

PlanRef simplify_expressions(const PlanRef& plan) {
  return map_exprs(plan, [](const ExprRef& expr) {
    return simplify(has_subquery(expr) ? transform_up(expr, &simplify_subquery) : expr);
  });
}

}  // namespace firesteel
