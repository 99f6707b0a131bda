#pragma once

#include "base/cancellation.h"
#include "functions/aggregate.h"
#include "functions/window.h"

namespace firesteel {

/// Any aggregate over each row's frame, without reading a wide frame's rows again for every row.
Vector aggregate_frames(const AggregateBinding& binding, const WindowInput& input, const Cancellation& cancellation);

}  // namespace firesteel
