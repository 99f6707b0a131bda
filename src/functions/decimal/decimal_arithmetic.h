#pragma once

#include "functions/function.h"

namespace firesteel {

enum class ArithmeticOperator : uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  IntegralDivide,
  Remainder,
  PositiveRemainder,
};

/// Over two decimal types of any precision and scale. Overflow and a zero divisor are faults.
ScalarBinding bind_decimal_arithmetic(ArithmeticOperator operation, const DataType& left, const DataType& right,
                                      const Settings& settings);

}  // namespace firesteel
