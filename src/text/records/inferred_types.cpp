#include "text/records/inferred_types.h"

#include <algorithm>

#include "text/number_text.h"

namespace firesteel {
namespace {

using enum TypeKind;

DataType merge_numbers(const DataType& left, const DataType& right, TypeKind fallback) {
  if (!left.is(Decimal) && !right.is(Decimal)) return std::max(left.kind(), right.kind());
  if (left.is(Double) || right.is(Double)) return Double;
  if (left.is(Float) || right.is(Float)) return fallback;
  const auto whole_digits = [](const DataType& type) {
    if (type.is(Decimal)) return type.precision() - type.scale();
    return type.is(Long) ? 20 : 10;
  };
  const int scale = std::max(left.scale(), right.scale());
  const int precision = std::max(whole_digits(left), whole_digits(right)) + scale;
  return precision > DataType::kMaxPrecision ? DataType(Double) : DataType::decimal(precision, scale);
}

DataType merge_structs(const Schema& left, const Schema& right, TypeKind fallback) {
  Schema fields;
  auto other = right.begin();
  for (const Field& field : left) {
    while (other != right.end() && other->name < field.name) fields.push_back(*other++);
    fields.push_back(field);
    if (other == right.end() || other->name != field.name) continue;
    fields.back().type = merge_inferred_types(field.type, (other++)->type, fallback);
  }
  fields.insert(fields.end(), other, right.end());
  return DataType::structure(std::move(fields));
}

}  // namespace

DataType merge_inferred_types(const DataType& left, const DataType& right, TypeKind fallback) {
  if (right.is(Null) || left == right) return left;
  if (left.is(Null)) return right;
  if (left.is_numeric() && right.is_numeric()) return merge_numbers(left, right, fallback);
  if ((left.is(Date) || left.is_timestamp()) && (right.is(Date) || right.is_timestamp())) {
    return left.is(Timestamp) || right.is(Timestamp) ? Timestamp : TimestampNtz;
  }
  if (left.is(Struct) && right.is(Struct)) return merge_structs(left.fields(), right.fields(), fallback);
  if (left.is(Array) && right.is(Array))
    return DataType::array(merge_inferred_types(left.element(), right.element(), fallback));
  return fallback;
}

std::optional<DataType> infer_decimal(std::string_view text) {
  const ParsedDecimal decimal = parse_exact_decimal(text);
  return decimal.valid() ? std::optional(DataType::decimal(decimal.precision, decimal.scale)) : std::nullopt;
}

}  // namespace firesteel
