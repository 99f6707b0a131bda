#pragma once

#include "vector/vector.h"

namespace firesteel {

/// For each row, where in `lists.child(0)` the first item or key that equals the row's needle is. It is kNoRow if there
/// is none, or either is null. Both are flat.
BufferOf<Row> find_items(const Vector& lists, const Vector& needles);

}  // namespace firesteel
