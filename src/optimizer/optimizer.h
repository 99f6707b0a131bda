#pragma once

#include "base/query_context.h"
#include "plan/plan.h"

namespace firesteel {

/// Rewrites a resolved plan into one that the planner can run, without subqueries, lateral joins or hints. Its output
/// matches the original's by position. With `spark.firesteel.optimizer.enabled` off, it does no more than that.
PlanRef optimize(const PlanRef& plan, const QueryContext& context);

}  // namespace firesteel
