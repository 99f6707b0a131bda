#pragma once

#include <optional>

#include "functions/scalar.h"

// Decimal columns, computed in 64 bits whenever their values allow.

namespace firesteel {

inline constexpr Fault kDecimalOutOfRange{"NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION",
                                          "The result has too many digits for its decimal type"};

inline bool is_long_decimal(const DataType& type) { return type.layout() == Layout::Int128; }

/// The integers or unscaled decimals of a vector in any encoding, as a flat BIGINT vector, if they all fit.
std::optional<Vector> unscaled_as_longs(const Vector& vector);

/// The reverse, without copying: narrow if `type` is a long decimal.
Vector decimals_from_longs(const DataType& type, const Vector& longs);

/// For a flat vector.
inline Int128 unscaled_at(const Vector& decimals, size_t row) {
  return is_long_decimal(decimals.type()) ? decimals.values<Int128>()[row] : decimals.values<int64_t>()[row];
}

/// The call's decimal result, from `compute` for each row that `validity` allows. Checks the precision.
Vector compute_decimals(const KernelCall& call, const Buffer& validity,
                        FunctionRef<Checked<Int128>(size_t row)> compute);

/// Calls `body.template operator()<T>()` with the C++ type that stores a decimal type.
template <typename Body>
decltype(auto) with_decimal_type(const DataType& type, Body&& body) {
  if (is_long_decimal(type)) return body.template operator()<Int128>();
  return body.template operator()<int64_t>();
}

}  // namespace firesteel
