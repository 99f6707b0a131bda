#pragma once

#include "exec/pipeline.h"
#include "plan/plan.h"

namespace firesteel {

/// Runs a Generate node.
Operator generate_operator(const PlanRef& plan, size_t batch_rows);

}  // namespace firesteel
