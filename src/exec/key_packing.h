#pragma once

#include <cstdint>
#include <limits>

#include "vector/vector.h"

// Several integer keys in one 64-bit word, so that a hash table hashes and compares a single number.

namespace firesteel {

/// The least and greatest of some integers. Empty if `min > max`.
struct IntegerRange {
  int64_t min = std::numeric_limits<int64_t>::max();
  int64_t max = std::numeric_limits<int64_t>::min();
  bool has_null = false;

  /// Of a flat vector that is stored as integers.
  static IntegerRange of(const Vector& vector);

  bool empty() const { return min > max; }
  /// `max - min`, which cannot overflow as an unsigned number.
  uint64_t span() const { return empty() ? 0 : static_cast<uint64_t>(max) - static_cast<uint64_t>(min); }
  void include(const IntegerRange& other);
};

/// Where one key lies in the word: its distance from `base` in `bits` bits, under a bit for null if it has one.
struct PackedField {
  uint64_t base = 0;
  int bits = 0;
  bool has_null_bit = false;
  int shift = 0;

  int width() const { return bits + (has_null_bit ? 1 : 0); }

  /// Adds a flat vector to `words`, and returns false if a value does not fit. If `fits` is given, those rows'
  /// bytes are cleared there.
  bool pack(const Vector& keys, uint64_t* words, uint8_t* fits = nullptr) const;
};

}  // namespace firesteel
