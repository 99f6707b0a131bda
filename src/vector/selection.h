#pragma once

#include <cstddef>
#include <cstdint>

#include "vector/vector.h"

namespace firesteel {

/// Writes the positions of the bytes that are 1, the others being 0, and returns their number.
size_t select_flagged(const uint8_t* flags, size_t count, Row* selected);

/// `begin`, `begin + 1`...
BufferOf<Row> consecutive_rows(size_t begin, size_t count);

}  // namespace firesteel
