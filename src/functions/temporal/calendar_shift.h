#pragma once

#include <optional>

#include "types/datetime.h"
#include "types/value.h"

// Moves dates and timestamps along the calendar, as java.time does. Each gives nothing if the result is out of range.

namespace firesteel {

/// A day that the new month lacks becomes its last.
std::optional<int32_t> add_months(int32_t days, int64_t months);

/// The instant at which the wall clock shows `local_micros`. Of two such, the one with the offset of `near`.
std::optional<int64_t> to_utc_near(std::optional<int64_t> local_micros, int64_t near, const TimeZone& zone);

/// Months, then days, move the wall clock; the microseconds are elapsed time.
std::optional<int64_t> add_to_timestamp(int64_t micros, const CalendarInterval& interval, const TimeZone& zone);

/// Whole days of the interval move the wall clock.
inline std::optional<int64_t> add_day_time(int64_t micros, int64_t interval, const TimeZone& zone) {
  return add_to_timestamp(
      micros, {.days = static_cast<int32_t>(interval / kMicrosPerDay), .microseconds = interval % kMicrosPerDay}, zone);
}

/// As Java's int addition, which Spark's date_add uses.
inline int32_t add_days_wrapping(int32_t days, int64_t count) { return static_cast<int32_t>(days + count); }

}  // namespace firesteel
