#pragma once

#include <memory>

#include "exec/pipeline.h"
#include "plan/plan.h"

namespace firesteel {

/// Runs a Repartition node whose partitions a program can see: the result has a morsel for each.
std::shared_ptr<MorselSource> repartition_rows(const Plan& plan, Stream input, const Workers& workers);

/// Puts rows into partitions by their first `keys` columns and their number alone, so that every run gives the same.
std::shared_ptr<MorselSource> partition_repeatably(Stream input, size_t keys, const Workers& workers);

/// Cuts rows into `count` even runs, as Spark cuts local data into partitions.
std::shared_ptr<MorselSource> read_even_slices(const std::vector<Batch>& batches, size_t count,
                                               const QueryContext& context);

}  // namespace firesteel
