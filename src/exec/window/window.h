#pragma once

#include <memory>

#include "exec/pipeline.h"
#include "plan/plan.h"

namespace firesteel {

/// Runs a Window node: sorts `input`, and then computes a morsel of whole window partitions at a time.
std::shared_ptr<MorselSource> window_rows(const PlanRef& plan, Stream input, const Workers& workers);

}  // namespace firesteel
