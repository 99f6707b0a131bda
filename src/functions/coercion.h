#pragma once

#include <optional>
#include <span>

#include "base/settings.h"
#include "types/data_type.h"

// Spark's rules for when one type stands in for another. They differ with ANSI mode.

namespace firesteel {

/// Whether a function that wants `to` accepts `from`.
bool can_cast_implicitly(const DataType& from, const DataType& to, const Settings& settings);

/// The type in which UNION, CASE, `coalesce` and `array` hold both.
std::optional<DataType> wider_type(const DataType& left, const DataType& right, const Settings& settings);
std::optional<DataType> wider_type(std::span<const DataType> types, const Settings& settings);

/// Like `wider_type`, but nothing becomes a string or stops being one: for VALUES and the array functions.
std::optional<DataType> wider_type_without_strings(const DataType& left, const DataType& right,
                                                   const Settings& settings);

}  // namespace firesteel
