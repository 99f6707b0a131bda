// Knuth's algorithm D.

#include "functions/decimal/long_division.h"

#include <algorithm>
#include <bit>
#include <span>

#include "types/value.h"

namespace firesteel {
namespace {

using LongWords = std::array<uint64_t, 5>;

UInt128 join(uint64_t high, uint64_t low) { return (UInt128{high} << 64) | low; }

LongWords shift_left(const Words& words, int bits) {
  LongWords shifted{};
  for (size_t index = 0; index < words.size(); ++index) {
    const UInt128 wide = UInt128{words[index]} << bits;
    shifted[index] |= static_cast<uint64_t>(wide);
    shifted[index + 1] = static_cast<uint64_t>(wide >> 64);
  }
  return shifted;
}

/// Says whether the result is negative.
bool subtract_multiple(std::span<uint64_t> window, const LongWords& divisor, uint64_t factor) {
  UInt128 owed = 0;
  for (size_t index = 0; index < window.size(); ++index) {
    owed += UInt128{divisor[index]} * factor;
    const bool borrows = __builtin_sub_overflow(window[index], static_cast<uint64_t>(owed), &window[index]);
    owed = (owed >> 64) + static_cast<UInt128>(borrows);
  }
  return owed != 0;
}

/// Says whether the result is no longer negative.
bool add_back(std::span<uint64_t> window, const LongWords& divisor) {
  UInt128 carry = 0;
  for (size_t index = 0; index < window.size(); ++index) {
    carry += UInt128{window[index]} + divisor[index];
    window[index] = static_cast<uint64_t>(carry);
    carry >>= 64;
  }
  return carry != 0;
}

}  // namespace

Words divide_words(Words& dividend, const Words& divisor) {
  size_t length = divisor.size();
  while (divisor[length - 1] == 0) --length;
  // With the divisor's top bit set, a guess from the leading words is at most two too large.
  const int shift = std::countl_zero(divisor[length - 1]);
  const LongWords bottom = shift_left(divisor, shift);
  LongWords rest = shift_left(dividend, shift);

  Words quotient{};
  for (size_t place = dividend.size() - length + 1; place-- > 0;) {
    const std::span window = std::span(rest).subspan(place, length + 1);
    const UInt128 guess = join(window[length], window[length - 1]) / bottom[length - 1];
    quotient[place] = static_cast<uint64_t>(std::min<UInt128>(guess, UINT64_MAX));
    for (bool negative = subtract_multiple(window, bottom, quotient[place]); negative; --quotient[place]) {
      negative = !add_back(window, bottom);
    }
  }
  for (size_t index = 0; index < dividend.size(); ++index) {
    dividend[index] = static_cast<uint64_t>(join(rest[index + 1], rest[index]) >> shift);
  }
  return quotient;
}

}  // namespace firesteel
