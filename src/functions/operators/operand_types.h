#pragma once

#include <string_view>

#include "functions/function.h"

// The types that Spark gives the two sides of an operator.

namespace firesteel {

struct OperandTypes {
  DataType left;
  DataType right;

  bool both_decimal() const { return left.is(TypeKind::Decimal) && right.is(TypeKind::Decimal); }
};

/// The types that an operator works on.
struct OperatorDomain {
  bool (*accepts)(const DataType&);
  /// What two untyped nulls become.
  TypeKind default_kind;
  /// Reads like "numbers".
  std::string_view description;
};

/// Makes a string a number, and a number beside a decimal a decimal or a double.
OperandTypes promote_for_arithmetic(const CallSite& site);

/// The one type in which the operator takes both sides, or Spark's error.
DataType operand_type(const CallSite& site, const OperandTypes& types, const OperatorDomain& domain);

/// The types in which two of the site's arguments are compared, or Spark's error. They differ at most in the names and
/// nullability of nested fields.
OperandTypes comparison_types(const CallSite& site, size_t left, size_t right, bool is_equality);

/// Fails with DATATYPE_MISMATCH.INVALID_ORDERING_TYPE unless it has an order.
void expect_orderable(const CallSite& site, const DataType& type);

/// The type of an argument that may be any number. Strings and untyped nulls become doubles.
DataType numeric_parameter(const CallSite& site, size_t index);

}  // namespace firesteel
