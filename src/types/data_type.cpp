#include "types/data_type.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>

#include "base/error.h"

namespace firesteel {
namespace {

struct KindInfo {
  std::string_view name;
  Layout layout;
};

/// In the order of TypeKind.
constexpr auto kKinds = std::to_array<KindInfo>({
    {"void", Layout::Int8},       {"boolean", Layout::Int8},        {"tinyint", Layout::Int8},
    {"smallint", Layout::Int16},  {"int", Layout::Int32},           {"bigint", Layout::Int64},
    {"float", Layout::Float},     {"double", Layout::Double},       {"decimal", Layout::Int64},
    {"string", Layout::String},   {"binary", Layout::String},       {"date", Layout::Int32},
    {"timestamp", Layout::Int64}, {"timestamp_ntz", Layout::Int64}, {"time", Layout::Int64},
    {"interval", Layout::Int32},  {"interval", Layout::Int64},      {"interval", Layout::Interval},
    {"variant", Layout::String},  {"array", Layout::List},          {"map", Layout::List},
    {"struct", Layout::Struct},
});

const KindInfo& info_of(TypeKind kind) { return kKinds[static_cast<size_t>(kind)]; }

std::string_view name_of(IntervalUnit unit) {
  constexpr auto kNames = std::to_array<std::string_view>({"year", "month", "day", "hour", "minute", "second"});
  return kNames[static_cast<size_t>(unit)];
}

std::string atomic_name(const DataType& type) {
  if (type.is(TypeKind::Decimal)) return fmt::format("decimal({},{})", type.precision(), type.scale());
  if (type.is(TypeKind::Time)) return fmt::format("time({})", type.precision());
  if (type.is_ansi_interval()) {
    if (type.start_unit() == type.end_unit()) return fmt::format("interval {}", name_of(type.start_unit()));
    return fmt::format("interval {} to {}", name_of(type.start_unit()), name_of(type.end_unit()));
  }
  if (type.is(TypeKind::String) && type.string_bound() != StringBound::None) {
    return fmt::format("{}({})", type.string_bound() == StringBound::Char ? "char" : "varchar", type.string_length());
  }
  return std::string(info_of(type.kind()).name);
}

bool is_ascii(std::string_view text) { return std::ranges::all_of(text, absl::ascii_isascii); }

}  // namespace

size_t width_of(Layout layout) {
  constexpr std::array<uint8_t, 11> kWidths = {1, 2, 4, 8, 16, 4, 8, 16, 16, 8, 0};
  return kWidths[static_cast<size_t>(layout)];
}

DataType::DataType(TypeKind kind) : kind_(kind), layout_(info_of(kind).layout) {
  if (kind == TypeKind::Decimal) first_ = 10;
  if (kind == TypeKind::Time) first_ = 6;
  if (kind == TypeKind::YearMonthInterval) second_ = static_cast<int32_t>(IntervalUnit::Month);
  if (kind == TypeKind::DayTimeInterval) {
    first_ = static_cast<int32_t>(IntervalUnit::Day);
    second_ = static_cast<int32_t>(IntervalUnit::Second);
  }
}

DataType DataType::decimal(int precision, int scale) {
  if (precision > kMaxPrecision) {
    fail("DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION", "A decimal has at most {} digits, not {}.", kMaxPrecision,
         precision);
  }
  if (scale < 0)
    fail("NEGATIVE_SCALE_DISALLOWED", "A decimal's scale cannot be negative, and this one's is {}.", scale);
  if (scale > precision) {
    fail("_LEGACY_ERROR_TEMP_1228", "A decimal's scale, {}, cannot exceed its precision, {}.", scale, precision);
  }
  DataType type(TypeKind::Decimal);
  type.first_ = precision;
  type.second_ = scale;
  if (precision > kMaxShortPrecision) type.layout_ = Layout::Int128;
  return type;
}

DataType DataType::interval(IntervalUnit start, IntervalUnit end) {
  DataType type(start <= IntervalUnit::Month ? TypeKind::YearMonthInterval : TypeKind::DayTimeInterval);
  type.first_ = static_cast<int32_t>(start);
  type.second_ = static_cast<int32_t>(end);
  return type;
}

DataType DataType::time(int precision) {
  DataType type(TypeKind::Time);
  type.first_ = precision;
  return type;
}

DataType DataType::bounded_string(StringBound bound, int length) {
  DataType type(TypeKind::String);
  type.first_ = length;
  type.second_ = static_cast<int32_t>(bound);
  return type;
}

DataType DataType::array(DataType element, bool contains_null) {
  return DataType(TypeKind::Array).with_fields({{"element", std::move(element), contains_null}});
}

DataType DataType::map(DataType key, DataType value, bool value_contains_null) {
  return DataType(TypeKind::Map)
      .with_fields({{"key", std::move(key), false}, {"value", std::move(value), value_contains_null}});
}

DataType DataType::structure(Schema fields) { return DataType(TypeKind::Struct).with_fields(std::move(fields)); }

bool DataType::is_orderable() const {
  return !contains(TypeKind::Map) && !contains(TypeKind::Variant) && !contains(TypeKind::CalendarInterval);
}

bool DataType::contains(TypeKind kind) const {
  return kind_ == kind || std::ranges::any_of(fields(), [&](const Field& field) { return field.type.contains(kind); });
}

const Schema& DataType::fields() const {
  static const Schema kNone;
  return fields_ ? *fields_ : kNone;
}

DataType DataType::with_fields(Schema fields) const {
  DataType type(kind_);
  type.fields_ = std::make_shared<const Schema>(std::move(fields));
  return type;
}

const DataType& DataType::element() const { return fields().at(0).type; }
const DataType& DataType::key() const { return fields().at(0).type; }
const DataType& DataType::value() const { return fields().at(1).type; }
bool DataType::contains_null() const { return fields().back().nullable; }

DataType DataType::as_nullable() const {
  if (!is_nested()) return *this;
  Schema relaxed = fields();
  for (Field& field : relaxed) {
    field.type = field.type.as_nullable();
    field.nullable = true;
  }
  if (is(TypeKind::Map)) relaxed.front().nullable = false;
  return with_fields(std::move(relaxed));
}

bool DataType::same_as(const DataType& other) const {
  if (kind_ != other.kind_ || first_ != other.first_ || second_ != other.second_) return false;
  return fields_ == other.fields_ || std::ranges::equal(fields(), other.fields(), [](const Field& a, const Field& b) {
           return a.name == b.name && a.type.same_as(b.type);
         });
}

bool DataType::operator==(const DataType& other) const {
  return kind_ == other.kind_ && first_ == other.first_ && second_ == other.second_ &&
         (fields_ == other.fields_ || fields() == other.fields());
}

std::string DataType::simple_string() const {
  if (!is_nested()) return atomic_name(*this);
  std::string inside;
  for (const Field& field : fields()) {
    if (!inside.empty()) inside += ',';
    if (is(TypeKind::Struct)) inside += field.name + ':';
    inside += field.type.simple_string();
  }
  return fmt::format("{}<{}>", info_of(kind_).name, inside);
}

std::string DataType::sql() const {
  std::string name = absl::AsciiStrToUpper(atomic_name(*this));
  if (!is_nested()) return name;
  std::string inside;
  for (const Field& field : fields()) {
    if (!inside.empty()) inside += ", ";
    if (is(TypeKind::Struct)) inside += quote_if_needed(field.name) + ": ";
    inside += field.type.sql();
    if (is(TypeKind::Struct) && !field.nullable) inside += " NOT NULL";
  }
  return fmt::format("{}<{}>", name, inside);
}

bool same_name(std::string_view left, std::string_view right, bool case_sensitive) {
  if (case_sensitive) return left == right;
  if (is_ascii(left) && is_ascii(right))
    return std::ranges::equal(left, right, {}, absl::ascii_tolower, absl::ascii_tolower);
  return icu::UnicodeString::fromUTF8(left).toLower() == icu::UnicodeString::fromUTF8(right).toLower();
}

std::string quote_if_needed(std::string_view name) {
  const bool plain = !name.empty() && !absl::ascii_isdigit(name.front()) && std::ranges::all_of(name, [](char letter) {
    return absl::ascii_isalnum(letter) || letter == '_';
  });
  if (plain) return std::string(name);
  return '`' + absl::StrReplaceAll(std::string(name), {{"`", "``"}}) + '`';
}

}  // namespace firesteel
