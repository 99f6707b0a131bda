#pragma once

#include "functions/cast.h"

// What is known of a cast from its types alone.

namespace firesteel {

/// Whether Spark marks the cast's result nullable even if its input is not.
bool cast_is_nullable(const DataType& from, const DataType& to, CastMode mode = CastMode::Legacy);

/// Whether Spark takes the cast to lose nothing.
bool can_upcast(const DataType& from, const DataType& to);

/// Whether a column of type `to` accepts `from` under the ANSI store assignment policy.
bool can_store(const DataType& from, const DataType& to);

/// Fails with the DATATYPE_MISMATCH condition that Spark gives for a pair that `can_cast` refuses.
[[noreturn]] void reject_cast(const DataType& from, const DataType& to, CastMode mode);

}  // namespace firesteel
