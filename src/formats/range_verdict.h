#pragma once

#include <cstdint>

#include "base/function_ref.h"
#include "expr/expr.h"

namespace firesteel {

/// What statistics say of a column over some rows.
struct ValueRange {
  /// Inclusive bounds, which need not occur. Both are null if they are unknown.
  Value min;
  Value max;
  bool may_have_nulls = true;
  bool may_have_values = true;

  static ValueRange of_constant(const Value& value) { return {value, value, value.is_null(), !value.is_null()}; }
  bool is_bounded() const { return !min.is_null(); }
};

/// For which of some rows a condition is true.
enum class Verdict : uint8_t { None, Some, All };

/// Judges a condition by the ranges of its columns. `Some` means that they do not tell.
Verdict judge_condition(const ExprRef& condition, FunctionRef<ValueRange(ColumnId)> range_of);

/// The constants of `column = a` or `column IN (a, b)`. Empty for any other condition.
std::vector<Value> required_values(const Expr& condition);

}  // namespace firesteel
