#include "text/cell_text.h"

#include <absl/strings/escaping.h>
#include <fmt/format.h>

#include "base/ascii.h"
#include "text/interval_text.h"
#include "text/variant/variant.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

BinaryStyle table_binary_style(const Settings& settings) {
  const std::string name = ascii_upper(settings.find("spark.sql.binaryOutputStyle").value_or(""));
  if (name == "UTF-8" || name == "UTF8") return BinaryStyle::Utf8;
  if (name == "BASIC") return BinaryStyle::Basic;
  if (name == "BASE64") return BinaryStyle::Base64;
  return name == "HEX" ? BinaryStyle::Hex : BinaryStyle::HexDiscrete;
}

}  // namespace

TextStyle TextStyle::of_cast(const Settings& settings, bool ansi) {
  return {.zone = TimeZone::named(settings.time_zone()),
          .plain_decimals = ansi,
          .legacy_nesting = settings.flag("spark.sql.legacy.castComplexTypesToString.enabled")};
}

TextStyle TextStyle::of_table(const Settings& settings) {
  return {.zone = TimeZone::named(settings.time_zone()),
          .null_text = "NULL",
          .plain_decimals = true,
          .binary = table_binary_style(settings)};
}

std::string_view CellWriter::text(const Vector& vector, size_t row) {
  if (!vector.is_valid(row)) return style_.null_text;
  if (!vector.type().is_nested()) return atom_text(vector, row);
  nested_.clear();
  append(vector, row);
  return nested_;
}

std::string_view CellWriter::atom_text(const Vector& vector, size_t row) {
  const DataType& type = vector.type();
  const auto integer = [&] {
    return with_integer_type(type.layout(), [&]<typename T>() -> int64_t { return vector.values<T>()[row]; });
  };
  switch (type.kind()) {
    case TypeKind::Null:
      return style_.null_text;
    case TypeKind::Boolean:
      return boolean_to_text(integer() != 0);
    case TypeKind::Float:
      return float_to_text(vector.values<float>()[row], number_);
    case TypeKind::Double:
      return double_to_text(vector.values<double>()[row], number_);
    case TypeKind::Decimal: {
      const Int128 unscaled = type.layout() == Layout::Int128 ? vector.values<Int128>()[row] : integer();
      return (style_.plain_decimals ? decimal_to_text : decimal_to_scientific_text)(unscaled, type.scale(), number_);
    }
    case TypeKind::String:
      return vector.string_at(row);
    case TypeKind::Binary:
      return binary_text(vector.string_at(row));
    case TypeKind::Date:
      return date_to_text(vector.values<int32_t>()[row], datetime_);
    case TypeKind::Timestamp:
      return timestamp_to_text(style_.zone.to_local(integer()), datetime_);
    case TypeKind::TimestampNtz:
      return timestamp_to_text(integer(), datetime_);
    case TypeKind::Time:
      return time_to_text(integer(), datetime_);
    case TypeKind::YearMonthInterval:
      return atom_ = year_month_interval_to_text(vector.values<int32_t>()[row], type);
    case TypeKind::DayTimeInterval:
      return atom_ = day_time_interval_to_text(integer(), type);
    case TypeKind::CalendarInterval:
      return atom_ = calendar_interval_to_text(vector.values<CalendarInterval>()[row]);
    case TypeKind::Variant:
      atom_.clear();
      append_variant_json(atom_, Variant(vector.string_at(row)), style_.zone);
      return atom_;
    default:
      return integer_to_text(integer(), number_);
  }
}

std::string_view CellWriter::binary_text(std::string_view bytes) {
  const std::span octets(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
  switch (style_.binary) {
    case BinaryStyle::Utf8:
      return bytes;
    case BinaryStyle::Basic:
      return atom_ = fmt::format(
                 "[{}]", fmt::join(std::span(reinterpret_cast<const int8_t*>(bytes.data()), bytes.size()), ", "));
    case BinaryStyle::Base64:
      atom_ = absl::Base64Escape({bytes.data(), bytes.size()});
      return std::string_view(atom_).substr(0, atom_.find('='));
    case BinaryStyle::Hex:
      return atom_ = fmt::format("{:02X}", fmt::join(octets, ""));
    default:
      return atom_ = fmt::format("[{:02X}]", fmt::join(octets, " "));
  }
}

void CellWriter::append(const Vector& vector, size_t row) {
  if (style_.legacy_nesting && !vector.is_valid(row)) {
    if (nested_.back() == ' ') nested_.pop_back();
  } else if (!vector.is_valid(row) || !vector.type().is_nested()) {
    nested_ += text(vector, row);
  } else if (vector.type().is(TypeKind::Struct)) {
    append_struct(vector, row);
  } else {
    append_list(vector, row);
  }
}

void CellWriter::append_list(const Vector& vector, size_t row) {
  const bool is_map = vector.type().is(TypeKind::Map);
  const ListEntry entry = vector.values<ListEntry>()[row];
  nested_ += is_map && !style_.legacy_nesting ? '{' : '[';
  for (Row item = entry.offset; item < entry.offset + entry.size; ++item) {
    if (item > entry.offset) nested_ += ", ";
    append(vector.child(0), item);
    if (is_map) {
      nested_ += " -> ";
      append(vector.child(1), item);
    }
  }
  nested_ += is_map && !style_.legacy_nesting ? '}' : ']';
}

void CellWriter::append_struct(const Vector& vector, size_t row) {
  nested_ += style_.legacy_nesting ? '[' : '{';
  for (size_t field = 0; field < vector.children().size(); ++field) {
    if (field > 0) nested_ += ", ";
    append(vector.child(field), row);
  }
  nested_ += style_.legacy_nesting ? ']' : '}';
}

}  // namespace firesteel
