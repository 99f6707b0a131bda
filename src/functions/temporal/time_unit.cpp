#include "functions/temporal/time_unit.h"

#include <array>

#include "base/ascii.h"
#include "base/error.h"
#include "types/calendar.h"

namespace firesteel {

std::optional<TimeUnit> find_time_unit(std::string_view name) {
  static constexpr auto kUnits = std::to_array<std::pair<std::string_view, TimeUnit>>({
      {"MICROSECOND", {.micros = 1}},
      {"MILLISECOND", {.micros = 1000}},
      {"SECOND", {.micros = kMicrosPerSecond}},
      {"MINUTE", {.micros = kMicrosPerMinute}},
      {"HOUR", {.micros = kMicrosPerHour}},
      {"DAY", {.days = 1}},
      {"WEEK", {.days = 7}},
      {"MONTH", {.months = 1}},
      {"QUARTER", {.months = 3}},
      {"YEAR", {.months = 12}},
  });
  for (const auto& [unit_name, unit] : kUnits) {
    if (equals_ignoring_case(name, unit_name)) return unit;
  }
  return std::nullopt;
}

int64_t clock_unit_micros(std::string_view name) {
  const std::optional<TimeUnit> unit = find_time_unit(name);
  if (!unit || unit->micros == 0) {
    fail("INVALID_PARAMETER_VALUE.TIME_UNIT", "'{}' is not one of HOUR, MINUTE, SECOND, MILLISECOND and MICROSECOND.",
         name);
  }
  return unit->micros;
}

}  // namespace firesteel
