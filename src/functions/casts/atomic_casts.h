#pragma once

#include "functions/cast.h"

// The casts that `bind_cast` chooses among. It decides what becomes of their faults.

namespace firesteel {

inline constexpr Fault kCastOverflow{"CAST_OVERFLOW",
                                     "The value is out of the target type's range; try_cast gives NULL instead"};

/// Between numeric types and Boolean.
ScalarBinding bind_number_cast(const DataType& from, const DataType& to, CastMode mode);

/// To a numeric type or Boolean.
ScalarBinding bind_cast_from_string(const DataType& to, CastMode mode);

ScalarBinding bind_cast_to_string(const DataType& from, CastMode mode, const Settings& settings);

/// An integer's bytes, the highest first.
ScalarBinding bind_cast_to_binary(const DataType& from);

}  // namespace firesteel
