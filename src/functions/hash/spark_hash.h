#pragma once

#include <cstdint>
#include <span>

#include "vector/vector.h"

namespace firesteel {

/// Spark's `hash` of each row of `columns`, in any encoding: what places rows in partitions and buckets.
void murmur3_rows(std::span<const Vector> columns, size_t rows, int32_t* hashes);

/// Likewise, its `xxhash64`.
void xxhash64_rows(std::span<const Vector> columns, size_t rows, uint64_t* hashes);

}  // namespace firesteel
