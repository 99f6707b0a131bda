#pragma once

#include <mutex>
#include <string_view>

#include "base/settings.h"

namespace firesteel {

/// A session's current settings, and the rules for changing them. Thread-safe.
class SessionSettings {
 public:
  explicit SessionSettings(const SettingsRef& initial) : initial_(initial), current_(initial) {}

  SettingsRef current() const;
  void set(std::string_view key, std::string_view value);
  /// Back to what the engine started with.
  void reset(std::string_view key);
  void reset_all();

  /// Whether it is a known SQL setting that a session may change.
  static bool is_modifiable(std::string_view key);

 private:
  SettingsRef initial_;
  mutable std::mutex mutex_;
  SettingsRef current_;
};

}  // namespace firesteel
