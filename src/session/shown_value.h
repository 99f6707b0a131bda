#pragma once

#include <string>

#include "base/settings.h"
#include "types/data_type.h"
#include "types/time_zone.h"
#include "types/value.h"

namespace firesteel {

/// Writes values as `df.show()` does. That differs from a cast to string in nulls, binaries and decimals.
class ValueShower {
 public:
  explicit ValueShower(const Settings& settings);

  std::string show(const Value& value, const DataType& type) const;

 private:
  std::string show_binary(const std::string& bytes) const;
  std::string show_items(const Value& value, const DataType& type) const;

  TimeZone zone_;
  std::string binary_style_;
};

}  // namespace firesteel
