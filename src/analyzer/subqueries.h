#pragma once

#include "plan/plan_exprs.h"

namespace firesteel {

/// Checks a resolved subquery's shape and, for IN, casts its columns and `values` to the types they are compared in.
ExprRef make_subquery(SubqueryKind kind, PlanRef plan, Exprs values, bool deterministic, const SettingsRef& settings);

}  // namespace firesteel
