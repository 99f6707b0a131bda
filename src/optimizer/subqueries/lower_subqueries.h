#pragma once

#include "plan/plan.h"

namespace firesteel {

/// Turns every Subquery and lateral join in the tree into plain joins.
PlanRef lower_subqueries(const PlanRef& plan);

}  // namespace firesteel
