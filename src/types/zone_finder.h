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

  /// Fails with INVALID_TIMEZONE.
  const TimeZone& named(std::string_view name) {
    if (const TimeZone* zone = find(name)) return *zone;
    return zone_.emplace(TimeZone::named(name));
  }

 private:
  std::string name_;
  std::optional<TimeZone> zone_;
};

}  // namespace firesteel
