#pragma once

#include "functions/function.h"

namespace firesteel {

enum class CastMode : uint8_t { Legacy, Ansi, Try };

inline CastMode default_cast_mode(const Settings& settings) {
  return settings.ansi() ? CastMode::Ansi : CastMode::Legacy;
}

/// Whether CAST accepts the pair of types.
bool can_cast(const DataType& from, const DataType& to, CastMode mode);

/// A function of one argument, with Spark's nullability. Fails with DATATYPE_MISMATCH unless `can_cast`.
ScalarBinding bind_cast(const DataType& from, const DataType& to, CastMode mode, const Settings& settings);

/// Casts a whole vector, in any encoding, to a flat one.
Vector cast_vector(const Vector& input, const DataType& to, CastMode mode, const Settings& settings);

}  // namespace firesteel
