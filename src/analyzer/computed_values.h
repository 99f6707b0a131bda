#pragma once

#include "expr/expr.h"
#include "functions/cast.h"

namespace firesteel {

/// Keeps a value that was not written as a literal from being typed like one: beside a decimal, the literal 1 has one
/// digit, and `CAST(1 AS INT)` has ten.
inline ExprRef as_computed(const ExprRef& value, const SettingsRef& settings) {
  if (!value->is<Literal>() || !value->type.is_integral()) return value;
  return make_expr(Cast{CastMode::Legacy, settings}, {value}, value->type, value->nullable, ExprTraits{});
}

}  // namespace firesteel
