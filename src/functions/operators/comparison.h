#pragma once

#include "vector/vector.h"

namespace firesteel {

enum class Comparison : uint8_t { Equal, Less, LessOrEqual, Greater, GreaterOrEqual };

/// A flat Boolean vector, null where either side is. The sides have one type and any encoding.
Vector compare_vectors(Comparison comparison, const Vector& left, const Vector& right);

/// The mask of `left <=> right`.
Buffer null_safe_equal_mask(const Vector& left, const Vector& right);

}  // namespace firesteel
