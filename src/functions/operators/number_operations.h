#pragma once

#include <cmath>
#include <limits>
#include <type_traits>

#include "functions/operators/operands.h"

// Java's arithmetic on two numbers of one type. A result that overflows is flagged and wraps around.

namespace firesteel {

inline constexpr Fault kDivideByZero{"DIVIDE_BY_ZERO", "Division by zero; try_divide gives NULL instead"};
inline constexpr Fault kRemainderByZero{"REMAINDER_BY_ZERO", "Remainder by zero; try_mod gives NULL instead"};
inline constexpr Fault kIntegerOverflow{"ARITHMETIC_OVERFLOW", "The result is out of its integer type's range"};

namespace number_operation {

/// Wide enough that C++ does not promote it to a signed type.
template <typename T>
using Bits = std::common_type_t<std::make_unsigned_t<T>, unsigned>;

template <typename T>
Bits<T> sign_bit(T value) {
  return static_cast<Bits<T>>(value) >> ((8 * sizeof(Bits<T>)) - 1);
}

// Sums test sign bits, since a loop over the compiler's overflow built-ins is not vectorised.
struct Add {
  template <typename T>
  Flagged<T> operator()(T left, T right) const {
    if constexpr (std::is_floating_point_v<T>) {
      return {left + right};
    } else {
      const auto sum = static_cast<T>(static_cast<Bits<T>>(left) + static_cast<Bits<T>>(right));
      return {sum, sign_bit((left ^ sum) & (right ^ sum))};
    }
  }
};

struct Subtract {
  template <typename T>
  Flagged<T> operator()(T left, T right) const {
    if constexpr (std::is_floating_point_v<T>) {
      return {left - right};
    } else {
      const auto difference = static_cast<T>(static_cast<Bits<T>>(left) - static_cast<Bits<T>>(right));
      return {difference, sign_bit((left ^ right) & (left ^ difference))};
    }
  }
};

struct Multiply {
  template <typename T>
  Flagged<T> operator()(T left, T right) const {
    if constexpr (std::is_floating_point_v<T>) {
      return {left * right};
    } else {
      T product = 0;
      const bool overflows = __builtin_mul_overflow(left, right, &product);
      return {product, overflows};
    }
  }
};

/// Integers are truncated. The least one over -1 overflows.
struct Divide {
  template <typename T>
  Flagged<T> operator()(T left, T right) const {
    if constexpr (std::is_floating_point_v<T>) {
      return {left / right, right == 0};
    } else {
      if (right == 0) return {0, true};
      return right == -1 ? Subtract{}(T{0}, left) : Flagged<T>{left / right};
    }
  }
};

/// It has the sign of the dividend.
struct Remainder {
  template <typename T>
  Flagged<T> operator()(T left, T right) const {
    if constexpr (std::is_floating_point_v<T>) {
      return {std::fmod(left, right), right == 0};
    } else {
      return {right == 0 || right == -1 ? T{0} : static_cast<T>(left % right), right == 0};
    }
  }
};

struct PositiveRemainder {
  template <typename T>
  Flagged<T> operator()(T left, T right) const {
    using Promoted = std::common_type_t<T, int>;
    const Flagged<T> remainder = Remainder{}(left, right);
    if (!(remainder.value < 0)) return remainder;
    const Promoted raised = Add{}(Promoted{remainder.value}, Promoted{right}).value;
    return {static_cast<T>(Remainder{}(raised, Promoted{right}).value)};
  }
};

}  // namespace number_operation
}  // namespace firesteel
