#pragma once

#include <memory>

#include "base/query_context.h"
#include "plan/operators.h"
#include "plan/stream.h"

namespace firesteel {

/// Cuts the range into `morsels` even slices, as Spark cuts it into partitions.
std::shared_ptr<MorselSource> read_range(const Range& range, size_t morsels, const QueryContext& context);

}  // namespace firesteel
