#include "session/shown_value.h"

#include <absl/strings/escaping.h>
#include <fmt/format.h>

#include <span>

#include "base/ascii.h"
#include "text/number_text.h"
#include "text/value_text.h"

namespace firesteel {

ValueShower::ValueShower(const Settings& settings)
    : zone_(TimeZone::named(settings.time_zone())),
      binary_style_(ascii_upper(settings.find("spark.sql.binaryOutputStyle").value_or(""))) {}

std::string ValueShower::show(const Value& value, const DataType& type) const {
  if (value.is_null()) return "NULL";
  NumberBuffer buffer;
  switch (type.kind()) {
    case TypeKind::Binary:
      return show_binary(value.bytes());
    case TypeKind::Decimal:
      return std::string(decimal_to_text(value.unscaled(), type.scale(), buffer));
    case TypeKind::Array:
      return "[" + show_items(value, type) + "]";
    case TypeKind::Map:
    case TypeKind::Struct:
      return "{" + show_items(value, type) + "}";
    default:
      return value_to_text(value, type, zone_);
  }
}

std::string ValueShower::show_binary(const std::string& bytes) const {
  if (binary_style_ == "UTF-8") return bytes;
  if (binary_style_ == "BASE64") {
    const std::string padded = absl::Base64Escape(bytes);
    return padded.substr(0, padded.find('='));
  }
  if (binary_style_ == "BASIC") {
    return fmt::format("[{}]", fmt::join(std::span(reinterpret_cast<const int8_t*>(bytes.data()), bytes.size()), ", "));
  }
  const std::span octets(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
  if (binary_style_ == "HEX") return fmt::format("{:02X}", fmt::join(octets, ""));
  return fmt::format("[{:02X}]", fmt::join(octets, " "));
}

std::string ValueShower::show_items(const Value& value, const DataType& type) const {
  std::vector<std::string> parts;
  for (const Value& item : value.items()) {
    if (type.is(TypeKind::Map)) {
      parts.push_back(show(item.items()[0], type.key()) + " -> " + show(item.items()[1], type.value()));
    } else {
      parts.push_back(show(item, type.is(TypeKind::Array) ? type.element() : type.fields()[parts.size()].type));
    }
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace firesteel
