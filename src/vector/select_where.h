#pragma once

#include <array>
#include <bit>
#include <cstring>

#include "vector/vector.h"

namespace firesteel {

/// For each pattern of eight flags, the positions of those that are set.
inline constexpr auto kFlagPositions = [] {
  std::array<std::array<Row, 8>, 256> table{};
  for (unsigned pattern = 0; pattern < table.size(); ++pattern) {
    size_t count = 0;
    for (Row bit = 0; bit < 8; ++bit) {
      if (((pattern >> bit) & 1U) != 0) table[pattern][count++] = bit;
    }
  }
  return table;
}();

/// Writes the rows from `first` on whose bits are set in `pattern`, and returns their number. It may write eight.
inline size_t append_flagged_rows(unsigned pattern, Row first, Row* selected) {
  std::array<Row, 8> positions = kFlagPositions[pattern];
  for (Row& position : positions) position += first;
  std::memcpy(selected, positions.data(), sizeof(positions));
  return static_cast<size_t>(std::popcount(pattern));
}

/// Writes the rows below `count` for which `passes` gives 1 rather than 0, and returns their number. Taking eight at a
/// time is nearly three times as fast as a store for each row, whose address would wait for the row before.
size_t select_where(size_t count, Row* selected, const auto passes) {
  size_t found = 0;
  size_t row = 0;
  for (; row + 8 <= count; row += 8) {
    unsigned pattern = 0;
#pragma GCC unroll 8
    for (size_t back = 1; back <= 8; ++back) pattern = (2 * pattern) + static_cast<unsigned>(passes(row + 8 - back));
    found += append_flagged_rows(pattern, static_cast<Row>(row), selected + found);
  }
  for (; row < count; ++row) {
    selected[found] = static_cast<Row>(row);
    found += passes(row);
  }
  return found;
}

}  // namespace firesteel
