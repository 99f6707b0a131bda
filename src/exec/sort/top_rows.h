#pragma once

#include <vector>

#include "exec/sort/sort.h"

namespace firesteel {

/// The first `count` rows in sorted order. Each thread holds only a little more than that, and drops most rows after
/// one comparison with the last that it holds.
Batch top_rows(const SortLayout& layout, size_t count, Stream input, const Workers& workers);

}  // namespace firesteel
