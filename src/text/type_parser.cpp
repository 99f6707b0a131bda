#include "text/type_parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/ascii.h"
#include "base/error.h"
#include "text/interval_text.h"
#include "text/type_text.h"

namespace firesteel {
namespace {

struct TypeName {
  std::string_view name;
  TypeKind kind;
};

/// Without parameters, each of these names the kind's default type.
constexpr auto kTypeNames = std::to_array<TypeName>({
    {"VOID", TypeKind::Null},
    {"BOOLEAN", TypeKind::Boolean},
    {"TINYINT", TypeKind::Byte},
    {"BYTE", TypeKind::Byte},
    {"SMALLINT", TypeKind::Short},
    {"SHORT", TypeKind::Short},
    {"INT", TypeKind::Int},
    {"INTEGER", TypeKind::Int},
    {"BIGINT", TypeKind::Long},
    {"LONG", TypeKind::Long},
    {"FLOAT", TypeKind::Float},
    {"REAL", TypeKind::Float},
    {"DOUBLE", TypeKind::Double},
    {"DECIMAL", TypeKind::Decimal},
    {"DEC", TypeKind::Decimal},
    {"NUMERIC", TypeKind::Decimal},
    {"STRING", TypeKind::String},
    {"BINARY", TypeKind::Binary},
    {"DATE", TypeKind::Date},
    {"TIMESTAMP_LTZ", TypeKind::Timestamp},
    {"TIMESTAMP_NTZ", TypeKind::TimestampNtz},
    {"VARIANT", TypeKind::Variant},
});

constexpr int kDefaultTimePrecision = 6;

int read_size(TokenCursor& cursor) {
  const size_t start = cursor.position();
  const int64_t size = cursor.read_integer();
  if (!std::in_range<int>(size)) cursor.fail_at(start, "UNSUPPORTED_DATATYPE", "This size is too large.");
  return static_cast<int>(size);
}

int read_parenthesized_size(TokenCursor& cursor) {
  return cursor.read_parenthesized([&] { return read_size(cursor); });
}

DataType read_decimal_parameters(TokenCursor& cursor) {
  const size_t start = cursor.position();
  cursor.expect("(");
  const int precision = read_size(cursor);
  const int scale = cursor.accept(",") ? read_size(cursor) : 0;
  cursor.expect(")");
  if (precision > DataType::kMaxPrecision) {
    fail("DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION", "A decimal has at most {} digits, not {}.", DataType::kMaxPrecision,
         precision);
  }
  if (scale > precision) cursor.fail_at(start, "UNSUPPORTED_DATATYPE", "A decimal's scale exceeds its precision.");
  return DataType::decimal(precision, scale);
}

DataType read_bounded_string(TokenCursor& cursor, StringBound bound) {
  if (!cursor.at("(")) {
    cursor.fail_at(cursor.position() - 1, "DATATYPE_MISSING_SIZE", "This type needs a length, as in VARCHAR(10).");
  }
  return DataType::bounded_string(bound, read_parenthesized_size(cursor));
}

DataType read_interval_units(TokenCursor& cursor) {
  const size_t position = cursor.position();
  const std::optional<IntervalUnit> start = find_interval_unit(cursor.keyword());
  if (!start) return TypeKind::CalendarInterval;
  cursor.next();
  if (!cursor.accept("TO")) return DataType::interval(*start, *start);
  const std::optional<IntervalUnit> end = find_interval_unit(cursor.keyword());
  if (!end) cursor.fail_expecting("a unit of time");
  cursor.next();
  if (!is_interval_range(*start, *end)) {
    cursor.fail_at(position, "UNSUPPORTED_DATATYPE", "No interval type has these units.");
  }
  return DataType::interval(*start, *end);
}

void open_nested_type(TokenCursor& cursor, std::string_view condition, std::string_view example) {
  if (cursor.accept("<")) return;
  cursor.fail_at(cursor.position() - 1, condition, fmt::format("This type needs its contents, as in {}.", example));
}

DataType read_array_contents(TokenCursor& cursor) {
  open_nested_type(cursor, "INCOMPLETE_TYPE_DEFINITION.ARRAY", "ARRAY<INT>");
  DataType element = read_data_type(cursor);
  cursor.expect(">");
  return DataType::array(std::move(element));
}

DataType read_map_contents(TokenCursor& cursor) {
  open_nested_type(cursor, "INCOMPLETE_TYPE_DEFINITION.MAP", "MAP<STRING, INT>");
  DataType key = read_data_type(cursor);
  cursor.expect(",");
  DataType value = read_data_type(cursor);
  cursor.expect(">");
  return DataType::map(std::move(key), std::move(value));
}

DataType read_struct_contents(TokenCursor& cursor) {
  if (cursor.accept("<>") || cursor.accept("< >")) return DataType::structure({});
  open_nested_type(cursor, "INCOMPLETE_TYPE_DEFINITION.STRUCT", "STRUCT<a: INT>");
  Schema fields = cursor.read_list([&] { return read_field(cursor); });
  cursor.expect(">");
  return DataType::structure(std::move(fields));
}

DataType read_listed_type(TokenCursor& cursor) {
  const size_t start = cursor.position();
  if (!cursor.at_name()) cursor.fail_expecting("a type");
  const auto* listed = std::ranges::find(kTypeNames, cursor.keyword(), &TypeName::name);
  if (cursor.at_any({"GEOMETRY", "GEOGRAPHY"})) unsupported("a geospatial type");
  cursor.next();
  if (listed != kTypeNames.end()) {
    if (!cursor.at("(")) return listed->kind;
    if (listed->kind == TypeKind::Decimal) return read_decimal_parameters(cursor);
  }
  if (cursor.at("(")) cursor.read_parenthesized([&] { return cursor.read_list([&] { return read_size(cursor); }); });
  cursor.fail_at(start, "UNSUPPORTED_DATATYPE", fmt::format("There is no type {}.", cursor.text_since(start)));
}

}  // namespace

DataType read_data_type(TokenCursor& cursor) {
  const TokenCursor::Nesting nesting(cursor);
  if (cursor.accept("ARRAY")) return read_array_contents(cursor);
  if (cursor.accept("MAP")) return read_map_contents(cursor);
  if (cursor.accept("STRUCT")) return read_struct_contents(cursor);
  if (cursor.accept("INTERVAL")) return read_interval_units(cursor);
  if (cursor.accept("CHAR") || cursor.accept("CHARACTER")) return read_bounded_string(cursor, StringBound::Char);
  if (cursor.accept("VARCHAR")) return read_bounded_string(cursor, StringBound::Varchar);
  if (cursor.accept("TIMESTAMP WITHOUT TIME ZONE")) return TypeKind::TimestampNtz;
  if (cursor.accept("TIMESTAMP")) {
    return cursor.dialect().timestamp_is_ntz ? TypeKind::TimestampNtz : TypeKind::Timestamp;
  }
  if (cursor.accept("TIME")) {
    const int precision = cursor.at("(") ? read_parenthesized_size(cursor) : kDefaultTimePrecision;
    cursor.accept("WITHOUT TIME ZONE");
    return time_type(cursor.dialect(), precision);
  }
  if (cursor.accept("STRING COLLATE")) {
    const std::string collation = cursor.read_multipart_name().back();
    if (!equals_ignoring_case(collation, "UTF8_BINARY")) unsupported(fmt::format("the collation {}", collation));
    return TypeKind::String;
  }
  return read_listed_type(cursor);
}

Field read_field(TokenCursor& cursor) {
  Field field{.name = cursor.read_name()};
  cursor.accept(":");
  field.type = read_data_type(cursor);
  field.nullable = !cursor.accept("NOT NULL");
  if (cursor.accept("COMMENT")) field.metadata = comment_metadata(cursor.read_string());
  return field;
}

std::optional<IntervalUnit> find_interval_unit(std::string_view keyword) {
  using enum IntervalUnit;
  for (const IntervalUnit unit : {Year, Month, Day, Hour, Minute, Second}) {
    if (keyword == interval_unit_name(unit)) return unit;
  }
  return std::nullopt;
}

bool is_interval_range(IntervalUnit start, IntervalUnit end) {
  return start < end && (start >= IntervalUnit::Day || end == IntervalUnit::Month);
}

DataType time_type(const SqlDialect& dialect, int precision) {
  if (!dialect.has_time_type) {
    fail("UNSUPPORTED_TIME_TYPE", "The TIME type is off. Set spark.sql.timeType.enabled to true to use it.");
  }
  if (precision > kDefaultTimePrecision) {
    fail("UNSUPPORTED_TIME_PRECISION", "A time has at most {} digits after the point, not {}.", kDefaultTimePrecision,
         precision);
  }
  return DataType::time(precision);
}

}  // namespace firesteel
