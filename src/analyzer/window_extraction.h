#pragma once

#include "plan/plan.h"

namespace firesteel {

/// Replaces each PendingWindow in `exprs` by a column, and returns `input` under the Window nodes that compute them.
PlanRef extract_windows(PlanRef input, Exprs& exprs);

}  // namespace firesteel
