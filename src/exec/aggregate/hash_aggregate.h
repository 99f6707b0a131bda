#pragma once

#include <memory>

#include "exec/pipeline.h"
#include "plan/plan.h"

namespace firesteel {

/// Runs an Aggregate node over `input`. Each thread aggregates into a table of its own, and empties it into radix
/// partitions of saved states whenever it outgrows the cache. The result merges a partition for each morsel.
std::shared_ptr<MorselSource> aggregate_rows(const Plan& plan, Stream input, const Workers& workers);

}  // namespace firesteel
