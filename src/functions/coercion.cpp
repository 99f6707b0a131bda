#include "functions/coercion.h"

#include <algorithm>
#include <vector>

#include "functions/casts/cast_rules.h"
#include "functions/casts/common_type.h"
#include "functions/decimal/decimal_types.h"

namespace firesteel {
namespace {

using enum TypeKind;
using Widener = std::optional<DataType> (*)(const DataType&, const DataType&, const Settings&);

bool has_date(const DataType& type) { return type.is(Date) || type.is_timestamp(); }
bool is_atomic(const DataType& type) { return !type.is_nested() && !type.is(Null) && !type.is(CalendarInterval); }

std::optional<DataType> widen_fields(const DataType& left, const DataType& right, const Settings& settings,
                                     Widener widen) {
  if (!left.is_nested() || left.kind() != right.kind()) return std::nullopt;
  if (left.fields().size() != right.fields().size()) return std::nullopt;
  Schema fields;
  for (size_t index = 0; index < left.fields().size(); ++index) {
    const Field& first = left.fields()[index];
    const Field& second = right.fields()[index];
    const std::optional<DataType> type = widen(first.type, second.type, settings);
    if (!type || !same_name(first.name, second.name, settings.case_sensitive())) return std::nullopt;
    const bool nullable = first.nullable || second.nullable || cast_is_nullable(first.type, *type) ||
                          cast_is_nullable(second.type, *type);
    if (nullable && left.is(Map) && index == 0) return std::nullopt;
    fields.push_back({first.name, *type, nullable});
  }
  return left.with_fields(std::move(fields));
}

std::optional<DataType> tightest_number(const DataType& left, const DataType& right, const Settings& settings) {
  if (left.is(Decimal)) return right.is_integral() && decimal_holds(left, right) ? std::optional(left) : std::nullopt;
  if (right.is(Decimal)) return tightest_number(right, left, settings);
  const TypeKind wider = std::max(left.kind(), right.kind());
  // A float would lose an integer's last digits.
  return wider == Float && settings.ansi() ? Double : wider;
}

std::optional<DataType> wider_decimal(const DataType& left, const DataType& right) {
  if (!left.is_numeric() || !right.is_numeric()) return std::nullopt;
  if (left.is_floating() || right.is_floating()) return Double;
  return wider_decimal_type(decimal_type_for(left), decimal_type_for(right));
}

std::optional<DataType> legacy_type_beside_string(const DataType& left, const DataType& right) {
  if (!left.is(String) && !right.is(String)) return std::nullopt;
  const DataType& other = left.is(String) ? right : left;
  if (!is_atomic(other) || other.is(Binary) || other.is(Boolean)) return std::nullopt;
  return String;
}

bool holds_strings(const DataType& type) {
  return type.is(String) || (type.is(Array) && holds_strings(type.element()));
}

bool can_cast_fields_implicitly(const DataType& from, const DataType& to, const Settings& settings) {
  if (from.kind() != to.kind() || from.is(Struct)) return false;
  return std::ranges::equal(from.fields(), to.fields(), [&](const Field& source, const Field& target) {
    return can_cast_implicitly(source.type, target.type, settings) &&
           (target.nullable || !(source.nullable || cast_is_nullable(source.type, target.type)));
  });
}

}  // namespace

std::optional<DataType> tightest_common_type(const DataType& left, const DataType& right, const Settings& settings) {
  if (left == right || right.is(Null)) return left;
  if (left.is(Null)) return right;
  if (left.is_numeric() && right.is_numeric()) return tightest_number(left, right, settings);
  if (has_date(left) && has_date(right)) return left.is(Timestamp) || right.is(Timestamp) ? Timestamp : TimestampNtz;
  if (left.kind() != right.kind()) return std::nullopt;
  if (left.is(String)) return String;
  if (left.is(Time)) return DataType::time(std::max(left.precision(), right.precision()));
  if (left.is_ansi_interval()) {
    return DataType::interval(std::min(left.start_unit(), right.start_unit()),
                              std::max(left.end_unit(), right.end_unit()));
  }
  return widen_fields(left, right, settings, tightest_common_type);
}

std::optional<DataType> ansi_type_beside_string(const DataType& left, const DataType& right) {
  if (left.is(String) == right.is(String)) return std::nullopt;
  const DataType& other = left.is(String) ? right : left;
  if (other.is_numeric()) return other.is_integral() ? Long : Double;
  if (!is_atomic(other) || other.is_ansi_interval()) return std::nullopt;
  return other;
}

bool same_structure(const DataType& left, const DataType& right) {
  if (!left.is_nested() || left.kind() != right.kind()) return left == right;
  return std::ranges::equal(left.fields(), right.fields(), same_structure, &Field::type, &Field::type);
}

bool can_cast_implicitly(const DataType& from, const DataType& to, const Settings& settings) {
  if (from.is(Null) || from.same_as(to)) return true;
  if (settings.ansi()) return from.is(String) ? is_atomic(to) : can_store(from, to);
  if (from.is_nested()) return can_cast_fields_implicitly(from, to, settings);
  if (from.is(String) && (to.is_numeric() || has_date(to) || to.is(Time) || to.is(Binary))) return true;
  return is_atomic(from) && can_store(from, to);
}

std::optional<DataType> wider_type(const DataType& left, const DataType& right, const Settings& settings) {
  if (left.is_nested() && left != right && !right.is(Null)) return widen_fields(left, right, settings, wider_type);
  if (auto type = wider_type_without_strings(left, right, settings)) return type;
  return settings.ansi() ? ansi_type_beside_string(left, right) : legacy_type_beside_string(left, right);
}

std::optional<DataType> wider_type(std::span<const DataType> types, const Settings& settings) {
  std::vector<DataType> ordered(types.begin(), types.end());
  // Two types that have nothing in common may both become strings.
  if (!settings.ansi()) std::ranges::stable_partition(ordered, holds_strings);
  std::optional<DataType> widest = DataType(Null);
  for (const DataType& type : ordered) {
    if (widest) widest = wider_type(*widest, type, settings);
  }
  return widest;
}

std::optional<DataType> wider_type_without_strings(const DataType& left, const DataType& right,
                                                   const Settings& settings) {
  if (left.is_nested() && left != right && !right.is(Null)) {
    return widen_fields(left, right, settings, wider_type_without_strings);
  }
  if (auto type = tightest_common_type(left, right, settings)) return type;
  return wider_decimal(left, right);
}

}  // namespace firesteel
