#include "base/settings.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include "base/byte_size.h"
#include "base/error.h"
#include "base/setting_definitions.h"

namespace firesteel {
namespace {

[[noreturn]] void reject(std::string_view key, std::string_view value, std::string_view wanted) {
  throw Error("INVALID_CONF_VALUE.TYPE_MISMATCH", fmt::format("The setting {} takes {}, not '{}'.", key, wanted, value))
      .with_kind(ErrorKind::IllegalArgument);
}

bool switches_behaviour(std::string_view key, const std::string& value) {
  return (key.starts_with("spark.sql.legacy.") || key.starts_with("spark.sql.ansi.")) &&
         absl::AsciiStrToLower(absl::StripAsciiWhitespace(value)) == "true";
}

[[noreturn]] void refuse(std::string_view key, std::string_view value) {
  unsupported(fmt::format("the setting {}={}", key, value));
}

}  // namespace

Settings::Settings(Values values)
    : values_(std::move(values)),
      ansi_(flag("spark.sql.ansi.enabled")),
      case_sensitive_(flag("spark.sql.caseSensitive")),
      time_zone_(text("spark.sql.session.timeZone")) {
  for (const auto& [key, value] : values_) {
    const SettingDefinition* definition = find_setting(key);
    if (definition == nullptr && switches_behaviour(key, value)) refuse(key, value);
    if (definition == nullptr) continue;
    if (definition->type == SettingType::Flag) flag(key);
    if (definition->type == SettingType::FixedFlag && flag(key) != (definition->default_value == "true")) {
      refuse(key, value);
    }
    if (definition->type == SettingType::Integer) integer(key);
    if (definition->type == SettingType::Bytes) bytes(key);
    if (definition->type == SettingType::PositiveInteger && integer(key) <= 0) reject(key, value, "a positive number");
  }
}

const SettingsRef& Settings::defaults() {
  static const SettingsRef kDefaults = std::make_shared<Settings>();
  return kDefaults;
}

std::optional<std::string> Settings::find(std::string_view key) const {
  if (const auto found = values_.find(key); found != values_.end()) return found->second;
  if (const SettingDefinition* definition = find_setting(key)) return std::string(definition->default_value);
  return std::nullopt;
}

std::string Settings::text(std::string_view key) const {
  std::optional<std::string> value = find(key);
  if (!value) fail("SQL_CONF_NOT_FOUND", "The setting {} is not set and has no default.", key);
  return *std::move(value);
}

bool Settings::flag(std::string_view key) const {
  const std::string value = absl::AsciiStrToLower(absl::StripAsciiWhitespace(text(key)));
  if (value != "true" && value != "false") reject(key, value, "true or false");
  return value == "true";
}

int64_t Settings::integer(std::string_view key) const {
  int64_t value = 0;
  if (!absl::SimpleAtoi(text(key), &value)) reject(key, text(key), "a whole number");
  return value;
}

int64_t Settings::bytes(std::string_view key) const {
  const std::optional<int64_t> value = parse_byte_size(text(key));
  if (!value) reject(key, text(key), "a size such as 512m");
  return *value;
}

SettingsRef Settings::with(std::string_view key, std::string_view value) const {
  Values changed = values_;
  changed[std::string(key)] = value;
  return std::make_shared<Settings>(std::move(changed));
}

SettingsRef Settings::without(std::string_view key) const {
  Values changed = values_;
  changed.erase(std::string(key));
  return std::make_shared<Settings>(std::move(changed));
}

}  // namespace firesteel
