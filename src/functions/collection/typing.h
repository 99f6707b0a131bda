#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "functions/function.h"

// The typing rules that functions of arrays and maps share.

namespace firesteel {

/// Whether a bare NULL may stand for a missing array or map. Spark decides that function by function.
enum class BareNull : uint8_t { Accepted, Rejected };

/// The type to ask for, which is the argument's own unless it is a bare NULL. These fail for any other type.
DataType array_argument(const CallSite& site, size_t index, BareNull bare_null = BareNull::Accepted);
DataType map_argument(const CallSite& site, size_t index, BareNull bare_null = BareNull::Accepted);
/// For the functions that never cast this argument.
DataType exact_argument(const CallSite& site, size_t index, TypeKind kind);

/// The one type that holds all of `types`, or `condition`.
DataType shared_type(const CallSite& site, const std::vector<DataType>& types, std::string_view condition);

/// The same array over another element type, or the same map over another key type.
DataType with_item_type(const DataType& list, const DataType& item);

/// Fails with `condition`, saying that the two arguments' types do not go together.
[[noreturn]] void fail_unlike_types(const CallSite& site, std::string_view condition, size_t first, size_t second);

void require_orderable(const CallSite& site, const DataType& type);

inline Nullable nullable_if(bool condition) { return condition ? Nullable::Always : Nullable::Never; }

/// A function that gives null for a null in any argument, and whose binder has checked the types.
ScalarBinding strict_binding(std::vector<DataType> parameters, DataType result, Kernel kernel);

}  // namespace firesteel
