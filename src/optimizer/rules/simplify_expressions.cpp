#include "optimizer/rules/rules.h"
#include "optimizer/simplify.h"
#include "optimizer/tree_walks.h"

namespace firesteel {

PlanRef simplify_expressions(const PlanRef& plan) {
  const auto simplify_tree = [](const PlanRef& subquery) { return rewrite_up(subquery, &simplify_expressions); };
  return map_exprs(map_subquery_plans(plan, simplify_tree), &simplify);
}

}  // namespace firesteel
