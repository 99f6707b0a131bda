#include "formats/write/file_encoder.h"

#include "base/ascii.h"
#include "text/number_text.h"

namespace firesteel {

std::optional<std::string> WriteOptions::find(const std::string& option, std::string_view setting) const {
  const auto found = options.find(ascii_lower(option));
  if (found != options.end()) return found->second;
  return setting.empty() ? std::nullopt : settings.find(setting);
}

std::string WriteOptions::word(const std::string& option, std::string_view setting, std::string_view otherwise) const {
  return ascii_lower(find(option, setting).value_or(std::string(otherwise)));
}

int64_t WriteOptions::integer(const std::string& option, std::string_view setting, int64_t otherwise) const {
  const std::optional<std::string> text = find(option, setting);
  if (!text) return otherwise;
  const std::optional<int64_t> number = parse_integer(*text);
  if (!number) fail("INVALID_CONF_VALUE.TYPE_MISMATCH", "The option {} takes a whole number, not '{}'.", option, *text);
  return *number;
}

void fail_unwritable_column(std::string_view format, const Field& field) {
  fail("UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE", "{} files cannot hold the column `{}`, of type {}.", format, field.name,
       field.type.sql());
}

}  // namespace firesteel
