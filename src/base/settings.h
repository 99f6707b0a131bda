#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace firesteel {

class Settings;
using SettingsRef = std::shared_ptr<const Settings>;

/// An immutable snapshot of a session's configuration. Known keys and their defaults are in setting_definitions.cpp.
class Settings {
 public:
  using Values = std::map<std::string, std::string, std::less<>>;

  /// Fails with INVALID_CONF_VALUE if a known key has a value of the wrong form.
  explicit Settings(Values values = {});
  static const SettingsRef& defaults();

  /// The values that were set, without the defaults.
  const Values& values() const { return values_; }
  /// The value that was set, else the default, else nothing.
  std::optional<std::string> find(std::string_view key) const;

  /// These take keys that have a default.
  std::string text(std::string_view key) const;
  bool flag(std::string_view key) const;
  int64_t integer(std::string_view key) const;
  /// A size such as "512m".
  int64_t bytes(std::string_view key) const;

  SettingsRef with(std::string_view key, std::string_view value) const;
  SettingsRef without(std::string_view key) const;

  bool ansi() const { return ansi_; }
  bool case_sensitive() const { return case_sensitive_; }
  const std::string& time_zone() const { return time_zone_; }

 private:
  Values values_;
  bool ansi_;
  bool case_sensitive_;
  std::string time_zone_;
};

}  // namespace firesteel
