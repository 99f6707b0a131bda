#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/settings.h"
#include "types/data_type.h"
#include "types/time_zone.h"

namespace firesteel {

/// What becomes of a record that does not fit its schema.
enum class ParseMode : uint8_t { Permissive, DropMalformed, FailFast };

/// The options of a JSON or CSV function, reader or writer. Their names match in any case.
class RecordOptions {
 public:
  RecordOptions(const std::map<std::string, std::string>& values, const Settings& settings);

  std::optional<std::string> find(std::string_view name) const;
  std::string text(std::string_view name, std::string_view fallback) const;
  bool flag(std::string_view name, bool fallback) const;

  ParseMode mode() const;
  TimeZone zone() const;
  std::string corrupt_record_name() const;
  /// The position of the field that receives the text of a malformed record, if the schema has one.
  std::optional<size_t> corrupt_record_field(const Schema& schema) const;
  const Settings& settings() const { return settings_; }

 private:
  std::map<std::string, std::string, std::less<>> values_;
  const Settings& settings_;
};

/// For FAILFAST.
[[noreturn]] void fail_malformed_record(std::string_view record);

}  // namespace firesteel
