#pragma once

#include <vector>

#include "vector/batch.h"

namespace firesteel {

/// Row i goes to the batch `targets[i]`, keeping its order. A batch that gets no rows has no columns.
std::vector<Batch> scatter(const Batch& batch, Rows targets, size_t partitions);

/// Radix-partitions by the hash of the first `keys` columns. `partitions` is a power of two, up to 65,536. The hash
/// tables use other bits of the same hash.
std::vector<Batch> scatter_by_hash(const Batch& batch, size_t keys, size_t partitions);

}  // namespace firesteel
