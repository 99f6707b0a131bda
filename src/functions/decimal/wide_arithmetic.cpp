#include "functions/decimal/wide_arithmetic.h"

#include <arrow/util/basic_decimal.h>

#include <optional>

#include "functions/decimal/decimal_vector.h"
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

Checked<Int128> round_off(const Int256& value, int dropped) {
  const Int256 rounded = dropped == 0 ? value : value.ReduceScaleBy(dropped, true);
  if (!rounded.FitsInPrecision(kMaxDigits)) return kDecimalOutOfRange;
  return low_bits(rounded);
}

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

struct Division {
  Int256 quotient;
  Int256 remainder;
};

Division divide(const Int256& dividend, const Int256& divisor) {
  Division division;
  dividend.Divide(divisor, &division.quotient, &division.remainder);
  return division;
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
  const Int256 divisor = widen(right, shifts.right);
  auto [quotient, remainder] = divide(widen(left, shifts.left), divisor);
  remainder.Abs();
  if (remainder + remainder >= divisor) quotient += Int256(left < 0 ? -1 : 1);
  return round_off(quotient, 0);
}

Checked<Int128> divide_decimals_to_long(Int128 left, Int128 right, DecimalShifts shifts) {
  if (right == 0) return kDivideByZero;
  const Int128 quotient = low_bits(divide(widen(left, shifts.left), widen(right, shifts.right)).quotient);
  return Int128{static_cast<int64_t>(quotient)};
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
