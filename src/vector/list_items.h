#pragma once

#include "vector/vector.h"

namespace firesteel {

/// The same arrays or maps, flat, with their items end to end in row order and no others. Null rows are empty.
/// Code can then work on all items at once, and never meets one that no row owns.
Vector compact_list(const Vector& lists);

/// The row that owns each item of a compact list.
BufferOf<Row> owners_of_items(const Vector& compact);

/// Each item's index in its own array, as an Int vector, for a compact list.
Vector places_of_items(const Vector& compact);

}  // namespace firesteel
