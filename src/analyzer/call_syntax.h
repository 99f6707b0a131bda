#pragma once

#include <string_view>

#include "functions/registry.h"
#include "plan/unresolved_expr.h"

namespace firesteel {

/// Fails with UNRESOLVED_ROUTINE and the nearest names.
const FunctionDefinition& find_function(std::string_view name);

enum class CallKind : uint8_t { Scalar, Aggregate, Window };

/// Fails if the call has DISTINCT, FILTER, WITHIN GROUP or IGNORE NULLS and the function does not take it.
void check_call_syntax(std::string_view name, const UnresolvedCall& call, CallKind kind);

}  // namespace firesteel
