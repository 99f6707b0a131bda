#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/settings.h"
#include "plan/unresolved_plan.h"

namespace firesteel {

/// A reader's options, over the session's settings. Names are spelled as Spark documents them and match in any case.
struct ReadOptions {
  Options given;
  SettingsRef settings;

  std::optional<std::string> find(std::string_view name) const;
  /// The option, else the setting.
  std::string text(std::string_view name, std::string_view setting) const;
  /// The option, else the setting if one is named, else false.
  bool flag(std::string_view name, std::string_view setting = {}) const;
};

}  // namespace firesteel
