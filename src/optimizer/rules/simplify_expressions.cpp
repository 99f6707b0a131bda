#include <functional>

#include "optimizer/rules/rules.h"
#include "optimizer/simplify.h"
#include "optimizer/tree_walks.h"

namespace firesteel {

PlanRef simplify_expressions(const PlanRef& plan) {
  const auto simplify_tree = [](const PlanRef& subquery) {
    return rewrite_up(subquery, std::ref(simplify_expressions));
  };
  return map_exprs(map_subquery_plans(plan, simplify_tree), std::ref(simplify));
}

}  // namespace firesteel
