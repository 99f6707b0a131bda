#pragma once

#include <vector>

#include "exec/pipeline.h"
#include "exec/sort/sort_key.h"

namespace firesteel {

/// The rows in sorted order, with ties in their original order: a most-significant-digit radix sort of normalised
/// keys, on all threads.
BufferOf<Row> sorted_order(std::vector<SortKey> keys, size_t rows, const Workers& workers);

}  // namespace firesteel
