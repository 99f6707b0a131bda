#pragma once

#include "expr/expr.h"

namespace firesteel {

/// Rewrites a comparison or IN of `CAST(x)` with literals as one of `x` itself, where the cast keeps values apart and
/// in order. A scan can test only such comparisons against statistics and dictionaries.
ExprRef unwrap_casts(const ExprRef& comparison);

}  // namespace firesteel
