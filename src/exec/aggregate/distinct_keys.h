#pragma once

#include <span>
#include <vector>

#include "vector/vector_builder.h"

namespace firesteel {

/// Distinct rows of key columns of any type, numbered as they arrive.
class DistinctKeys {
 public:
  explicit DistinctKeys(const std::vector<DataType>& types);

  size_t size() const { return size_; }
  size_t bytes() const;

  /// Writes each row's number to `ids`, adding the rows that are new.
  void insert(std::span<const Vector> keys, size_t rows, Row* ids);
  /// Adds rows that the caller knows to be new. They are hashed only if `insert` is called later.
  void append(std::span<const Vector> keys, Rows rows);

  /// Valid until the next change.
  std::vector<Vector> peek() const;
  /// Leaves it empty.
  std::vector<Vector> take();

 private:
  /// The top half of the hash, whose top bits also choose the slot, and the row's number plus one. Zero is empty.
  struct Slot {
    uint32_t hash;
    Row id_plus_one;
  };

  void make_room(size_t rows);
  void place(Slot slot);
  size_t home_of(uint32_t hash) const { return (uint64_t{hash} * slots_.size()) >> 32; }

  std::vector<VectorBuilder> columns_;
  size_t size_ = 0;
  size_t hashed_ = 0;
  BufferOf<Slot> slots_;
};

}  // namespace firesteel
