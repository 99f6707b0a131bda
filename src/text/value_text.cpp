#include "text/value_text.h"

#include <fmt/ranges.h>

#include <cmath>
#include <vector>

#include "base/ascii.h"
#include "text/cell_text.h"
#include "text/hex_text.h"

namespace firesteel {
namespace {

std::string quote(std::string_view text) {
  return fmt::format("'{}'", replace_all(replace_all(text, "\\", "\\\\"), "'", "\\'"));
}

std::string nested_to_sql(const Value& value, const DataType& type, const TimeZone& zone) {
  std::vector<std::string> parts;
  for (size_t index = 0; index < value.items().size(); ++index) {
    const Value& item = value.items()[index];
    if (type.is(TypeKind::Array)) {
      parts.push_back(value_to_sql(item, type.element(), zone));
    } else if (type.is(TypeKind::Map)) {
      parts.push_back(value_to_sql(item.items()[0], type.key(), zone));
      parts.push_back(value_to_sql(item.items()[1], type.value(), zone));
    } else {
      parts.push_back(quote(type.fields()[index].name));
      parts.push_back(value_to_sql(item, type.fields()[index].type, zone));
    }
  }
  if (type.is(TypeKind::Struct)) return fmt::format("NAMED_STRUCT({})", fmt::join(parts, ", "));
  return fmt::format("{}({})", type.is(TypeKind::Array) ? "ARRAY" : "MAP", fmt::join(parts, ", "));
}

std::string binary_to_sql(std::string_view bytes) {
  std::string text = "X'";
  append_hex(text, bytes, LetterCase::Upper);
  return text + "'";
}

}  // namespace

std::string value_to_text(const Value& value, const DataType& type, const TimeZone& zone) {
  if (value.is_null()) return "NULL";
  return std::string(CellWriter({.zone = zone}).text(Vector::constant(type, value, 1).base(), 0));
}

std::string value_to_sql(const Value& value, const DataType& type, const TimeZone& zone) {
  if (value.is_null()) return type.is(TypeKind::Null) ? "NULL" : fmt::format("CAST(NULL AS {})", type.sql());
  if (type.is_nested()) return nested_to_sql(value, type, zone);
  std::string text = value_to_text(value, type, zone);
  switch (type.kind()) {
    case TypeKind::Byte:
      return text + "Y";
    case TypeKind::Short:
      return text + "S";
    case TypeKind::Long:
      return text + "L";
    case TypeKind::Decimal:
      return text + "BD";
    case TypeKind::Float:
      return fmt::format("CAST('{}' AS FLOAT)", text);
    case TypeKind::Double:
      return std::isfinite(value.real()) ? text + "D" : fmt::format("CAST('{}' AS DOUBLE)", text);
    case TypeKind::String:
      return quote(text);
    case TypeKind::Binary:
      return binary_to_sql(text);
    case TypeKind::Date:
    case TypeKind::Timestamp:
    case TypeKind::TimestampNtz:
      return fmt::format("{} '{}'", type.sql(), text);
    case TypeKind::Time:
      return fmt::format("TIME '{}'", text);
    case TypeKind::CalendarInterval:
      return fmt::format("INTERVAL '{}'", text);
    case TypeKind::Variant:
      return fmt::format("PARSE_JSON({})", quote(text));
    default:
      return text;
  }
}

}  // namespace firesteel
