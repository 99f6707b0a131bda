#pragma once

#include "exec/pipeline.h"
#include "plan/operators.h"

namespace firesteel {

/// Each morsel is a partition with a generator of its own. Without replacement it picks the rows that Spark picks.
Operator sample_operator(const Sample& sample);

}  // namespace firesteel
