#include "functions/operators/operand_types.h"

#include "functions/casts/common_type.h"
#include "functions/decimal/decimal_types.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

using enum TypeKind;

/// An integer literal gets only the digits that it needs, which leaves more for the result's fraction.
DataType type_beside_decimal(const Argument& argument, const DataType& type) {
  if (!type.is_integral()) return type;
  if (!argument.is_literal || !argument.constant || argument.constant->is_null() || type.is(Byte)) {
    return decimal_type_for(type);
  }
  int digits = 1;
  while (!fits_precision(argument.constant->integer(), digits)) ++digits;
  return DataType::decimal(digits, 0);
}

OperandTypes promote_decimals(const Argument& left, const Argument& right, const OperandTypes& types) {
  if (!types.left.is(Decimal) && !types.right.is(Decimal)) return types;
  if (types.left.is_floating()) return {types.left, Double};
  if (types.right.is_floating()) return {Double, types.right};
  return {type_beside_decimal(left, types.left), type_beside_decimal(right, types.right)};
}

OperandTypes promote_strings_in_ansi_mode(const OperandTypes& types) {
  const std::optional<DataType> type = ansi_type_beside_string(types.left, types.right);
  return type ? OperandTypes{*type, *type} : types;
}

/// The type that one side of a comparison takes, outside ANSI mode.
DataType legacy_comparison_type(const DataType& own, const DataType& other, bool is_equality) {
  if (own.is(Boolean) && other.is_numeric() && is_equality) return other;
  if (!own.is(String)) return own;
  if (other.is(Decimal)) return Double;
  const bool can_parse = !other.is(Null) && !other.is(String) && other.kind() <= Time;
  return can_parse ? other : own;
}

[[noreturn]] void reject_different_types(const CallSite& site, const OperandTypes& types) {
  fail("DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES", "The two sides of `{}` have no common type that it takes: {} and {}.",
       site.name, types.left.sql(), types.right.sql());
}

}  // namespace

OperandTypes promote_for_arithmetic(const CallSite& site) {
  site.expect_count(2);
  OperandTypes types{site.type(0), site.type(1)};
  if (site.ansi()) {
    types = promote_strings_in_ansi_mode(types);
  } else {
    if (types.left.is(String)) types.left = Double;
    if (types.right.is(String)) types.right = Double;
  }
  return promote_decimals(site.arguments[0], site.arguments[1], types);
}

DataType operand_type(const CallSite& site, const OperandTypes& types, const OperatorDomain& domain) {
  const std::optional<DataType> type = tightest_common_type(types.left, types.right, site.settings);
  if (type && type->is(Null)) return domain.default_kind;
  if (type && domain.accepts(*type)) return *type;
  const bool null_takes_other_type = site.ansi() && type && type->is(String);
  if (!types.left.same_as(types.right) && !null_takes_other_type) reject_different_types(site, types);
  fail("DATATYPE_MISMATCH.BINARY_OP_WRONG_TYPE", "`{}` works on {}, not on {}.", site.name, domain.description,
       type.value_or(types.left).sql());
}

OperandTypes comparison_types(const CallSite& site, size_t left, size_t right, bool is_equality) {
  OperandTypes types{site.type(left), site.type(right)};
  if (site.ansi()) {
    types = promote_strings_in_ansi_mode(types);
  } else {
    types = {legacy_comparison_type(types.left, types.right, is_equality),
             legacy_comparison_type(types.right, types.left, is_equality)};
  }
  types = promote_decimals(site.arguments[left], site.arguments[right], types);
  if (!same_structure(types.left, types.right)) {
    const std::optional<DataType> type = types.both_decimal()
                                             ? wider_decimal_type(types.left, types.right)
                                             : tightest_common_type(types.left, types.right, site.settings);
    if (!type) reject_different_types(site, types);
    types = {*type, *type};
  }
  expect_orderable(site, types.left);
  return types;
}

void expect_orderable(const CallSite& site, const DataType& type) {
  if (type.is_orderable()) return;
  fail("DATATYPE_MISMATCH.INVALID_ORDERING_TYPE", "`{}` cannot compare values of type {}.", site.name, type.sql());
}

DataType numeric_parameter(const CallSite& site, size_t index) {
  const DataType& type = site.type(index);
  if (type.is_numeric()) return type;
  if (!type.is(String) && !type.is(Null)) site.reject(index, "a number");
  return Double;
}

}  // namespace firesteel
