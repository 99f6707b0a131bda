#pragma once

#include <optional>
#include <string_view>

#include "types/data_type.h"

namespace firesteel {

/// The type that holds values of two inferred types, or `fallback` where they have none in common. Structs are merged
/// by name, and their fields are sorted.
DataType merge_inferred_types(const DataType& left, const DataType& right, TypeKind fallback = TypeKind::String);

/// The smallest decimal type that holds the number.
std::optional<DataType> infer_decimal(std::string_view text);

}  // namespace firesteel
