#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "vector/vector.h"

namespace firesteel {

/// A flat column to sort by.
struct SortKey {
  Vector column;
  bool descending = false;
  bool nulls_first = true;
};

/// A row, and the part of its normalised key that is being sorted by.
struct SortEntry {
  uint64_t word;
  Row row;
};

/// Normalised keys: each row's keys as a series of 64-bit words that compare as the row does. A word is made only
/// for the rows that tie on those before it, so a long string costs no more than the prefix that settles its place.
class NormalizedKeys {
 public:
  /// Which word of which key.
  struct Cursor {
    size_t key = 0;
    /// Word 0 tells null from a value.
    size_t word = 0;
  };

  explicit NormalizedKeys(std::vector<SortKey> keys);

  Cursor first() const { return start_of(0); }
  /// Where to go on for rows that all gave `tied` at `cursor`. Nothing if they are equal in every key.
  std::optional<Cursor> after(Cursor cursor, uint64_t tied) const;
  /// Sets each entry's word.
  void load(Cursor cursor, std::span<SortEntry> entries) const;

 private:
  Cursor start_of(size_t key) const;

  std::vector<SortKey> keys_;
};

/// One word a row that never orders two rows wrongly, though it may tie them. For a key that is not nested.
BufferOf<SortEntry> leading_words(const SortKey& key);

}  // namespace firesteel
