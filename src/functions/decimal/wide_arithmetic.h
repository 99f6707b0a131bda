#pragma once

#include "functions/scalar.h"

// Exact arithmetic on one pair of unscaled decimals, in 256 bits where 128 do not do.

namespace firesteel {

/// Zeros to append to each operand, and digits to round off the result.
struct DecimalShifts {
  int left = 0;
  int right = 0;
  int dropped = 0;
};

Checked<Int128> add_decimals(Int128 left, Int128 right, DecimalShifts shifts);
Checked<Int128> subtract_decimals(Int128 left, Int128 right, DecimalShifts shifts);
Checked<Int128> multiply_decimals(Int128 left, Int128 right, DecimalShifts shifts);
/// Rounds half up.
Checked<Int128> divide_decimals(Int128 left, Int128 right, DecimalShifts shifts);
/// The low 64 bits of the truncated quotient.
Checked<Int128> divide_decimals_to_long(Int128 left, Int128 right, DecimalShifts shifts);
Checked<Int128> decimal_remainder(Int128 left, Int128 right, DecimalShifts shifts);
Checked<Int128> positive_decimal_remainder(Int128 left, Int128 right, DecimalShifts shifts);

}  // namespace firesteel
