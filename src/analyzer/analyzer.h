#pragma once

#include "base/settings.h"
#include "plan/catalog.h"

namespace firesteel {

/// Resolves a query into the nodes of plan/operators.h, with Spark's column names, types and nullability, or fails
/// with Spark's error condition.
PlanRef analyze(const PlanRef& plan, Catalog& catalog, const SettingsRef& settings);

}  // namespace firesteel
