#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace firesteel {

/// What timestamps are moved by, measured in or truncated to. Exactly one member is not zero.
struct TimeUnit {
  int64_t micros = 0;
  int32_t days = 0;
  int32_t months = 0;
};

/// "MICROSECOND" to "YEAR", in any case.
std::optional<TimeUnit> find_time_unit(std::string_view name);

/// The microseconds in a unit of up to an hour. Fails with INVALID_PARAMETER_VALUE.TIME_UNIT.
int64_t clock_unit_micros(std::string_view name);

}  // namespace firesteel
