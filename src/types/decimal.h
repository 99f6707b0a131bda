#pragma once

#include <array>

#include "types/data_type.h"
#include "types/value.h"

namespace firesteel {

inline constexpr auto kPowersOfTen = [] {
  std::array<Int128, DataType::kMaxPrecision + 1> powers{1};
  for (size_t digits = 1; digits < powers.size(); ++digits) powers[digits] = powers[digits - 1] * 10;
  return powers;
}();

inline bool fits_precision(Int128 unscaled, int precision) {
  return unscaled < kPowersOfTen[precision] && unscaled > -kPowersOfTen[precision];
}

/// Rounds half away from zero, as Spark's decimals do. The divisor is positive.
template <typename Integer>
Integer divide_half_up(Integer dividend, Integer divisor) {
  const Integer quotient = dividend / divisor;
  const Integer remainder = dividend % divisor;
  const Integer magnitude = remainder < 0 ? -remainder : remainder;
  if (magnitude < divisor - magnitude) return quotient;
  return dividend < 0 ? quotient - 1 : quotient + 1;
}

}  // namespace firesteel
