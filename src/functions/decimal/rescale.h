#pragma once

#include <optional>

#include "functions/function.h"

// Moves a number's decimal point, rounding where digits are lost.

namespace firesteel {

enum class Rounding : uint8_t { HalfUp, HalfEven, Floor, Ceiling, TowardZero };

/// Drops the last `dropped` digits, with rounding, and then appends `added` zeros.
struct Rescaling {
  int dropped = 0;
  int added = 0;
  Rounding rounding = Rounding::HalfUp;

  static Rescaling between(int from_scale, int to_scale, Rounding rounding = Rounding::HalfUp);
};

/// Nothing if the result does not fit in 128 bits.
std::optional<Int128> rescale(Int128 unscaled, Rescaling rescaling);

/// For a flat BIGINT vector. Nothing if some result does not fit in 64 bits.
std::optional<Vector> rescale_longs(const Vector& longs, Rescaling rescaling);

/// A function from an integral or decimal type to a decimal one. A result that does not fit is a fault.
ScalarBinding bind_rescaling(const DataType& from, const DataType& to, Rescaling rescaling);

/// A finite double as an unscaled decimal, rounded from the digits that Java prints for it.
std::optional<Int128> real_to_unscaled(double value, int scale, Rounding rounding = Rounding::HalfUp);

/// The nearest float or double. The scale may be negative.
template <typename Real>
Real unscaled_to_real(Int128 unscaled, int scale);

}  // namespace firesteel
