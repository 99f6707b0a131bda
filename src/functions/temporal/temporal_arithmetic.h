#pragma once

#include <optional>

#include "functions/function.h"

namespace firesteel {

/// Binds `+`, `-`, `*`, `/`, `div`, their `try_` forms, `negative` and `abs`, if an operand is a date, timestamp, time
/// or interval and Spark gives the call a meaning. Otherwise nothing, and the rules for numbers apply.
std::optional<ScalarBinding> bind_temporal_arithmetic(const CallSite& site);

}  // namespace firesteel
