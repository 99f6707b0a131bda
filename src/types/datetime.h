#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "types/calendar.h"
#include "types/time_zone.h"

// Between days, microseconds and the fields of a calendar and a clock. "Local" microseconds are on a wall clock.

namespace firesteel {

inline constexpr int64_t kNanosPerMicro = 1000;
inline constexpr int64_t kNanosPerSecond = kNanosPerMicro * kMicrosPerSecond;
inline constexpr int64_t kNanosPerDay = kNanosPerMicro * kMicrosPerDay;

/// Nothing if the number does not fit.
template <typename Integer>
constexpr std::optional<Integer> narrowed(__int128 number) {
  return number == static_cast<Integer>(number) ? std::optional(static_cast<Integer>(number)) : std::nullopt;
}

constexpr bool is_valid_date(CivilDate date) {
  return date.month >= 1 && date.month <= 12 && date.day >= 1 && date.day <= days_in_month(date.year, date.month);
}

constexpr int32_t days_of(int64_t local_micros) {
  return static_cast<int32_t>(floor_divide(local_micros, kMicrosPerDay));
}

constexpr int64_t time_of_day(int64_t local_micros) { return floor_modulo(local_micros, kMicrosPerDay); }

constexpr int64_t micros_of_clock(int64_t hour, int64_t minute, int64_t second) {
  return (hour * kMicrosPerHour) + (minute * kMicrosPerMinute) + (second * kMicrosPerSecond);
}

/// Nothing if it is out of a timestamp's range.
constexpr std::optional<int64_t> micros_of(int64_t days, int64_t micros_into_day = 0) {
  return narrowed<int64_t>((static_cast<__int128>(days) * kMicrosPerDay) + micros_into_day);
}

/// Monday is 0.
constexpr int32_t weekday_of(int64_t days) { return static_cast<int32_t>(floor_modulo(days + 3, 7)); }

/// The first of January is 1.
constexpr int32_t day_of_year(int64_t days) {
  return static_cast<int32_t>(days - days_from_civil({civil_from_days(days).year, 1, 1})) + 1;
}

/// A week belongs to the year of its Thursday.
constexpr int64_t thursday_of_week(int64_t days) { return days - weekday_of(days) + 3; }

/// Nothing if it is out of a timestamp's range.
inline std::optional<int64_t> checked_to_utc(std::optional<int64_t> local_micros, const TimeZone& zone) {
  if (!local_micros) return std::nullopt;
  const int64_t utc = zone.to_utc(*local_micros);
  const bool wrapped = (utc < 0) != (*local_micros < 0) && (utc > kMicrosPerDay || utc < -kMicrosPerDay);
  return wrapped ? std::nullopt : std::optional(utc);
}

inline int64_t current_micros() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(now).count();
}

}  // namespace firesteel
