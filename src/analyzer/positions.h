#pragma once

#include <optional>

#include "expr/expr.h"

namespace firesteel {

/// The number, if an unresolved key of GROUP BY or ORDER BY is a bare integer.
inline std::optional<int64_t> written_position(const Expr& key) {
  const auto* literal = key.try_as<Literal>();
  if (literal == nullptr || !key.type.is(TypeKind::Int) || literal->value.is_null()) return std::nullopt;
  return literal->value.integer();
}

}  // namespace firesteel
