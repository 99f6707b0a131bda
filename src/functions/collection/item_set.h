#pragma once

#include <cstdint>

#include "vector/compare.h"

namespace firesteel {

/// A set of some of a flat vector's cells, by value, to be filled anew for each array or map. Null equals null.
class ItemSet {
 public:
  explicit ItemSet(Vector items);

  /// Empties the set, and makes room for this many.
  void reset(size_t capacity);
  /// The member that equals `item`, or kNoRow.
  Row find(Row item) const { return slots_[slot_of(item)]; }
  /// The member that equals `item`, which is `item` itself if it was added.
  Row insert(Row item) {
    Row& member = slots_[slot_of(item)];
    if (member == kNoRow) member = item;
    return member;
  }

 private:
  size_t slot_of(Row item) const {
    const size_t mask = slots_.size() - 1;
    for (size_t slot = hashes_[item] & mask;; slot = (slot + 1) & mask) {
      const Row member = slots_[slot];
      if (member == kNoRow || (hashes_[member] == hashes_[item] && compare_cells(items_, member, items_, item) == 0)) {
        return slot;
      }
    }
  }

  Vector items_;
  BufferOf<uint64_t> hashes_;
  BufferOf<Row> slots_;
};

}  // namespace firesteel
