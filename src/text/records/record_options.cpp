#include "text/records/record_options.h"

#include <algorithm>

#include "base/ascii.h"
#include "base/error.h"
#include "text/utf8.h"

namespace firesteel {

RecordOptions::RecordOptions(const std::map<std::string, std::string>& values, const Settings& settings)
    : settings_(settings) {
  for (const auto& [name, value] : values) values_[ascii_lower(name)] = value;
  if (const std::string locale = text("locale", "en"); locale != "en" && locale != "en-US") {
    unsupported(fmt::format("the locale '{}'", locale));
  }
}

std::optional<std::string> RecordOptions::find(std::string_view name) const {
  const auto found = values_.find(ascii_lower(name));
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::string RecordOptions::text(std::string_view name, std::string_view fallback) const {
  return find(name).value_or(std::string(fallback));
}

bool RecordOptions::flag(std::string_view name, bool fallback) const {
  const std::string value = ascii_lower(text(name, fallback ? "true" : "false"));
  if (value != "true" && value != "false") {
    fail("INVALID_CONF_VALUE.TYPE_MISMATCH", "The option `{}` must be true or false, not '{}'.", name, value);
  }
  return value == "true";
}

ParseMode RecordOptions::mode() const {
  const std::string name = ascii_upper(text("mode", ""));
  if (name == "FAILFAST") return ParseMode::FailFast;
  return name == "DROPMALFORMED" ? ParseMode::DropMalformed : ParseMode::Permissive;
}

TimeZone RecordOptions::zone() const { return TimeZone::named(text("timeZone", settings_.time_zone())); }

std::string RecordOptions::corrupt_record_name() const {
  return text("columnNameOfCorruptRecord", settings_.text("spark.sql.columnNameOfCorruptRecord"));
}

std::optional<size_t> RecordOptions::corrupt_record_field(const Schema& schema) const {
  const std::string name = corrupt_record_name();
  const auto field = std::ranges::find(schema, name, &Field::name);
  if (field == schema.end()) return std::nullopt;
  if (!field->type.is(TypeKind::String)) {
    fail("INVALID_CORRUPT_RECORD_TYPE", "`{}` receives malformed records, so it must be a STRING, not {}.", name,
         field->type.sql());
  }
  return field - schema.begin();
}

void fail_malformed_record(std::string_view record) {
  fail("MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION", "This record is malformed or does not fit the schema: {}",
       record.substr(0, bytes_of_characters(record, 200)));
}

}  // namespace firesteel
