#pragma once

#include <cstdint>
#include <span>

#include "vector/vector.h"

// Order, equality and hashing of any type, as Spark groups and sorts: null equals null and comes first, NaN equals
// NaN and comes last, and -0.0 equals 0.0.

namespace firesteel {

/// Negative, zero or positive. Both vectors are flat and of one type.
int compare_cells(const Vector& left, size_t left_row, const Vector& right, size_t right_row);

/// For a flat vector. Equal cells hash alike; the hash is ours and may change between releases.
uint64_t hash_cell(const Vector& vector, size_t row);

/// Hashes each row of `columns`, in any encoding, to `hashes`. All 64 bits are well mixed.
void hash_rows(std::span<const Vector> columns, size_t rows, uint64_t* hashes);

/// Clears `equal[i]` wherever `left_rows[i]` of `left` differs from `right_rows[i]` of `right`. Both are flat.
void clear_unequal(const Vector& left, Rows left_rows, const Vector& right, Rows right_rows, uint8_t* equal);

/// Flat, with one NaN and no -0.0 at any depth: how a grouping key is shown.
Vector normalize_reals(const Vector& vector);

inline uint64_t mix_bits(uint64_t bits) {
  const UInt128 product = UInt128{bits ^ 0x2d358dccaa6c78a5} * 0x9e3779b97f4a7c15;
  return static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
}

}  // namespace firesteel
