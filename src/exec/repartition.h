#pragma once

#include <memory>

#include "exec/pipeline.h"
#include "plan/plan.h"

namespace firesteel {

/// Runs a Repartition node whose partitions a program can see: the result has a morsel for each.
std::shared_ptr<MorselSource> repartition_rows(const Plan& plan, Stream input, const Workers& workers);

/// Cuts rows into `count` even runs, as Spark cuts local data into partitions.
std::shared_ptr<MorselSource> read_even_slices(const std::vector<Batch>& batches, size_t count,
                                               const QueryContext& context);

}  // namespace firesteel
