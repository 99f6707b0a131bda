#pragma once

#include "analyzer/grouping.h"

namespace firesteel {

/// Changes `plan` to output every column that `exprs` read from a node under it, and `exprs` to read them there.
/// If `grouping` is given, the first Aggregate down is built anew from it.
PlanRef expose_dropped_columns(const PlanRef& plan, Exprs& exprs, const Grouping* grouping,
                               const SettingsRef& settings);

}  // namespace firesteel
