#include "formats/read_options.h"

#include "base/error.h"
#include "types/data_type.h"

namespace firesteel {

std::optional<std::string> ReadOptions::find(std::string_view name) const {
  for (const auto& [key, value] : given) {
    if (same_name(key, name, false)) return value;
  }
  return std::nullopt;
}

std::string ReadOptions::text(std::string_view name, std::string_view setting) const {
  return find(name).value_or(settings->text(setting));
}

bool ReadOptions::flag(std::string_view name, std::string_view setting) const {
  const std::optional<std::string> value = find(name);
  if (!value) return !setting.empty() && settings->flag(setting);
  if (same_name(*value, "true", false)) return true;
  if (same_name(*value, "false", false)) return false;
  fail("INVALID_OPTIONS", "The option {} takes true or false, not '{}'.", name, *value);
}

}  // namespace firesteel
