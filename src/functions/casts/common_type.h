#pragma once

#include <optional>

#include "base/settings.h"
#include "types/data_type.h"

// The single steps that coercion.h's `wider_type` is made of. Operators take them in another order.

namespace firesteel {

/// One of the two types, or the like of it, if it holds the other.
std::optional<DataType> tightest_common_type(const DataType& left, const DataType& right, const Settings& settings);

/// In ANSI mode, the type in which a string meets another type. Nothing unless exactly one of them is a string.
std::optional<DataType> ansi_type_beside_string(const DataType& left, const DataType& right);

/// Equal but for the names and nullability of nested fields.
bool same_structure(const DataType& left, const DataType& right);

}  // namespace firesteel
