#pragma once

#include <string>

#include "base/query_context.h"
#include "plan/commands.h"

namespace firesteel {

/// The text of EXPLAIN, in Spark's vocabulary wherever that is true of what runs.
std::string explain_plan(const PlanRef& unresolved, const PlanRef& analyzed, const PlanRef& optimized, ExplainMode mode,
                         const QueryContext& context);

/// The line that EXPLAIN prints for one node of an optimized plan.
std::string operator_to_text(const Plan& plan);

}  // namespace firesteel
