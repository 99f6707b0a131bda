#pragma once

#include "vector/vector.h"

// A mask is a byte a row, 0 or 1. These take vectors in any encoding.

namespace firesteel {

Buffer filled_mask(size_t rows, bool value);
Buffer inverted_mask(const Buffer& mask, size_t rows);

/// The rows that are not null.
Buffer valid_mask(const Vector& vector);

/// The rows of a Boolean vector that are `value`, and so not null.
Buffer truth_mask(const Vector& booleans, bool value = true);

/// The rows of a float or double vector that are NaN, and so not null.
Buffer nan_mask(const Vector& reals);

inline Vector boolean_vector(size_t rows, Buffer mask, Buffer validity = {}) {
  return Vector::flat(TypeKind::Boolean, rows, std::move(mask), std::move(validity));
}

/// Each row of `set` where the mask is 1, and of `clear` where it is 0. Both have one type. Decimals stay narrow.
Vector blend(const Buffer& mask, const Vector& set, const Vector& clear);

/// Combines two masks, row by row.
template <typename Combine>
Buffer combine_masks(const Buffer& left, const Buffer& right, size_t rows, Combine combine) {
  Buffer mask = Buffer::allocate(rows);
  auto* __restrict results = mask.data<uint8_t>();
  const auto* first = left.data<uint8_t>();
  const auto* second = right.data<uint8_t>();
  for (size_t row = 0; row < rows; ++row) results[row] = static_cast<uint8_t>(combine(first[row], second[row]));
  return mask;
}

}  // namespace firesteel
