#pragma once

#include <cstdint>

#include "formats/parquet/column_reader.h"

// The loops that move a page's values. Nothing here knows their type beyond its width.

namespace firesteel {

/// The selected values, or `values` itself if all are.
Buffer gather_values(const Buffer& values, size_t width, RowSelection selection);

/// The dictionary's entries for the selected codes.
Buffer look_up_values(const Buffer& dictionary, size_t width, const Row* codes, RowSelection selection);

/// Puts `dense` in the rows that `validity` marks, and zeros in the others.
Buffer spread_values(const Buffer& dense, size_t width, const uint8_t* validity, size_t rows);
/// The same in place, with `for_null` in the others. `count` is the number of valid rows.
void spread_in_place(uint32_t* values, size_t count, const uint8_t* validity, size_t rows, uint32_t for_null);

/// Finds where each of `count` strings starts, from `position` on, and returns the position behind them. Each follows
/// its length. Throws DamagedFile.
size_t locate_strings(const Buffer& page, size_t position, size_t count, uint32_t* starts);

/// StringViews of the selected strings. Long ones point into the page.
Buffer view_strings(const Buffer& page, const uint32_t* starts, RowSelection selection);

}  // namespace firesteel
