#pragma once

#include "optimizer/estimates/estimator.h"

namespace firesteel {

/// Chooses the order of the tree's joins and the side that each one builds. Columns should be pruned before, for the
/// widths of rows, and again after.
PlanRef order_joins(const PlanRef& plan, Estimator& estimator);

}  // namespace firesteel
