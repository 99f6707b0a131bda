#pragma once

#include <cstdint>
#include <span>

#include "vector/vector.h"

namespace firesteel {

/// Numbers packed keys as they arrive: through an array if the words are short, else through a hash table.
class WordIndex {
 public:
  /// Empties it, to take words of `bits` bits.
  void reset(int bits, bool as_array);

  bool is_array() const { return is_array_; }
  size_t bytes() const { return (array_.size() * sizeof(Row)) + (slots_.size() * sizeof(Slot)); }

  /// Writes each word's number to `ids`. The positions of the new words go to `added`, and their count is returned.
  size_t insert(std::span<const uint64_t> words, Row* ids, Row* added);

 private:
  /// Empty while the id is kNoRow.
  struct Slot {
    uint64_t word;
    Row id;
  };

  void make_room(size_t words);
  size_t home_of(uint64_t word) const;
  Slot& slot_for(uint64_t word) const;

  bool is_array_ = false;
  Row size_ = 0;
  BufferOf<Row> array_;
  BufferOf<Slot> slots_;
};

}  // namespace firesteel
