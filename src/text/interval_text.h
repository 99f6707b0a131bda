#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "types/data_type.h"
#include "types/value.h"

// Intervals to and from text, for literals and casts.

namespace firesteel {

/// An interval's months or microseconds, or why there are none.
struct ParsedInterval {
  int64_t value = 0;
  /// Empty on success; else a condition such as "INVALID_INTERVAL_FORMAT.UNMATCHED_FORMAT_STRING".
  std::string_view condition;

  bool ok() const { return condition.empty(); }
};

/// Reads "1-2" or "INTERVAL '1-2' YEAR TO MONTH" as a year-month interval of `type`'s units.
ParsedInterval parse_year_month_interval(std::string_view text, const DataType& type);

/// Reads "1 02:03:04.5" or "INTERVAL '1 02' DAY TO HOUR" as a day-time interval of `type`'s units.
ParsedInterval parse_day_time_interval(std::string_view text, const DataType& type);

/// Reads "1 month -2 days 3.5 seconds", which may start with "interval". On failure it sets `*condition`.
std::optional<CalendarInterval> parse_calendar_interval(std::string_view text, std::string_view* condition = nullptr);

/// As in "INTERVAL '1-2' YEAR TO MONTH".
std::string year_month_interval_to_text(int32_t months, const DataType& type);

/// As in "INTERVAL '1 02:03:04.5' DAY TO SECOND".
std::string day_time_interval_to_text(int64_t microseconds, const DataType& type);

/// As in "1 years 2 months 3 days 4.5 seconds".
std::string calendar_interval_to_text(const CalendarInterval& interval);

/// In upper case, as in "MINUTE".
std::string_view interval_unit_name(IntervalUnit unit);

}  // namespace firesteel
