#pragma once

#include <cmath>
#include <limits>

namespace firesteel {

/// As Java casts a double to an int or a long: NaN is zero, and what is out of range becomes the nearest bound.
template <typename Integer>
Integer saturate(double value) {
  using Limits = std::numeric_limits<Integer>;
  if (value >= static_cast<double>(Limits::max())) return Limits::max();
  if (value <= static_cast<double>(Limits::min())) return Limits::min();
  return std::isnan(value) ? 0 : static_cast<Integer>(value);
}

}  // namespace firesteel
