#pragma once

#include <array>
#include <bit>
#include <cstdint>

// The pieces of a double that StrictMath's algorithms work with. The order of their operations is part of the result.

namespace firesteel::strict_math {

/// The exponent and the first 20 bits of the fraction, without the sign.
inline int32_t high_word(double x) { return static_cast<int32_t>(std::bit_cast<uint64_t>(x) >> 32) & INT32_MAX; }
inline double from_high_word(int32_t word) { return std::bit_cast<double>(static_cast<uint64_t>(word) << 32); }

/// The first 21 bits, so that the product of two is exact.
inline double leading_bits(double x) { return std::bit_cast<double>(std::bit_cast<uint64_t>(x) >> 32 << 32); }

/// By Horner's rule, with the constant term first.
template <size_t kCount>
double polynomial(double x, const std::array<double, kCount>& coefficients) {
  double sum = coefficients.back();
  for (size_t index = kCount - 1; index-- > 0;) sum = coefficients[index] + (x * sum);
  return sum;
}

/// A number with more bits than a double holds.
struct Sum {
  double high;
  double low;
};

}  // namespace firesteel::strict_math
