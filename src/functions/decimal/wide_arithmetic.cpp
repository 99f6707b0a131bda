#include "functions/decimal/wide_arithmetic.h"

#include <arrow/util/basic_decimal.h>

#include <optional>

#include "functions/decimal/decimal_vector.h"
#include "functions/decimal/long_division.h"
#include "functions/decimal/rescale.h"
#include "functions/operators/number_operations.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

using Int256 = arrow::BasicDecimal256;
constexpr int kMaxDigits = DataType::kMaxPrecision;

Int256 widen(Int128 value, int shift = 0) {
  const Int256 wide(arrow::BasicDecimal128(static_cast<int64_t>(value >> 64), static_cast<uint64_t>(value)));
  return shift == 0 ? wide : wide.IncreaseScaleBy(shift);
}

Int128 low_bits(const Int256& value) {
  const auto words = value.little_endian_array();
  return static_cast<Int128>((UInt128{words[1]} << 64) | words[0]);
}

struct Division {
  Int256 quotient;
  Int256 remainder;
};

/// Truncates, so the remainder has the dividend's sign.
Division divide(const Int256& dividend, const Int256& divisor) {
  Words rest = Int256::Abs(dividend).little_endian_array();
  const Words quotient = divide_words(rest, Int256::Abs(divisor).little_endian_array());
  Division division{{Int256::LittleEndianArray, quotient}, {Int256::LittleEndianArray, rest}};
  if (dividend.Sign() != divisor.Sign()) division.quotient.Negate();
  if (dividend.IsNegative()) division.remainder.Negate();
  return division;
}

Checked<Int128> to_decimal(const Int256& value) {
  if (!value.FitsInPrecision(kMaxDigits)) return kDecimalOutOfRange;
  return low_bits(value);
}

/// The divisor is positive.
Checked<Int128> rounded_quotient(const Int256& dividend, const Int256& divisor) {
  auto [quotient, remainder] = divide(dividend, divisor);
  remainder.Abs();
  if (remainder + remainder >= divisor) quotient += Int256(dividend.Sign());
  return to_decimal(quotient);
}

Checked<Int128> round_off(const Int256& value, int dropped) { return rounded_quotient(value, widen(1, dropped)); }

Checked<Int128> round_off(Int128 value, int dropped) {
  return dropped == 0 ? value : divide_half_up(value, kPowersOfTen[dropped]);
}

struct Aligned {
  Int128 left;
  Int128 right;
};

std::optional<Aligned> align(Int128 left, Int128 right, DecimalShifts shifts) {
  const std::optional<Int128> first = rescale(left, {.added = shifts.left});
  const std::optional<Int128> second = rescale(right, {.added = shifts.right});
  if (!first || !second) return std::nullopt;
  return Aligned{*first, *second};
}

}  // namespace

Checked<Int128> add_decimals(Int128 left, Int128 right, DecimalShifts shifts) {
  const std::optional<Aligned> aligned = align(left, right, shifts);
  Int128 sum = 0;
  if (aligned && !__builtin_add_overflow(aligned->left, aligned->right, &sum)) return round_off(sum, shifts.dropped);
  return round_off(widen(left, shifts.left) + widen(right, shifts.right), shifts.dropped);
}

Checked<Int128> subtract_decimals(Int128 left, Int128 right, DecimalShifts shifts) {
  return add_decimals(left, -right, shifts);
}

Checked<Int128> multiply_decimals(Int128 left, Int128 right, DecimalShifts shifts) {
  Int128 product = 0;
  if (shifts.dropped <= kMaxDigits && !__builtin_mul_overflow(left, right, &product)) {
    return round_off(product, shifts.dropped);
  }
  return round_off(widen(left) * widen(right), shifts.dropped);
}

Checked<Int128> divide_decimals(Int128 left, Int128 right, DecimalShifts shifts) {
  if (right == 0) return kDivideByZero;
  if (right < 0) return divide_decimals(-left, -right, shifts);
  if (const auto aligned = align(left, right, shifts)) return divide_half_up(aligned->left, aligned->right);
  // A dividend that is too long for 256 bits has a quotient that is too long for any decimal.
  if (shifts.left > kMaxDigits && !fits_precision(left, (2 * kMaxDigits) - shifts.left)) return kDecimalOutOfRange;
  return rounded_quotient(widen(left, shifts.left), widen(right, shifts.right));
}

Checked<Int128> divide_decimals_to_long(Int128 left, Int128 right, DecimalShifts shifts) {
  if (right == 0) return kDivideByZero;
  Checked<Int128> quotient = to_decimal(divide(widen(left, shifts.left), widen(right, shifts.right)).quotient);
  quotient.value = static_cast<int64_t>(quotient.value);
  return quotient;
}

Checked<Int128> decimal_remainder(Int128 left, Int128 right, DecimalShifts shifts) {
  if (right == 0) return kRemainderByZero;
  if (const auto aligned = align(left, right, shifts)) return aligned->left % aligned->right;
  return low_bits(divide(widen(left, shifts.left), widen(right, shifts.right)).remainder);
}

Checked<Int128> positive_decimal_remainder(Int128 left, Int128 right, DecimalShifts shifts) {
  const Checked<Int128> remainder = decimal_remainder(left, right, shifts);
  if (remainder.value >= 0 || right < 0) return remainder;
  return add_decimals(remainder.value, right, {.right = shifts.right});
}

}  // namespace firesteel
