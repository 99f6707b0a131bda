#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "types/time_zone.h"

namespace firesteel {

/// Finds zones by name, and is quick while the name stays the same, as it mostly does down a column.
class ZoneFinder {
 public:
  /// Null if there is none. Valid until the next call.
  const TimeZone* find(std::string_view name) {
    if (name != name_) {
      zone_ = TimeZone::find(name);
      name_ = name;
    }
    return zone_ ? &*zone_ : nullptr;
  }

 private:
  std::string name_;
  std::optional<TimeZone> zone_;
};

}  // namespace firesteel
