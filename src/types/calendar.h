#pragma once

#include <cstdint>

namespace firesteel {

inline constexpr int64_t kMicrosPerSecond = 1'000'000;
inline constexpr int64_t kMicrosPerMinute = 60 * kMicrosPerSecond;
inline constexpr int64_t kMicrosPerHour = 60 * kMicrosPerMinute;
inline constexpr int64_t kMicrosPerDay = 24 * kMicrosPerHour;

/// The divisor is positive.
constexpr int64_t floor_divide(int64_t dividend, int64_t divisor) {
  return (dividend / divisor) - static_cast<int64_t>(dividend % divisor < 0);
}

/// The divisor is positive.
constexpr int64_t floor_modulo(int64_t dividend, int64_t divisor) {
  const int64_t remainder = dividend % divisor;
  return remainder < 0 ? remainder + divisor : remainder;
}

/// A day in the proleptic Gregorian calendar. std::chrono's stops at the year 32767, short of Spark's range.
struct CivilDate {
  int32_t year;
  int32_t month;
  int32_t day;
};

constexpr bool is_leap_year(int32_t year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }

constexpr int32_t days_in_month(int32_t year, int32_t month) {
  if (month == 2) return is_leap_year(year) ? 29 : 28;
  return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

// Both conversions count years from March, which puts the leap day last, in 400-year cycles from the year 0.
inline constexpr int64_t kDaysPerCycle = 146'097;
inline constexpr int64_t kDaysFromCycleStartTo1970 = 719'468;

constexpr int64_t days_from_civil(CivilDate date) {
  const int64_t year = int64_t{date.year} - static_cast<int64_t>(date.month <= 2);
  const int64_t year_of_cycle = floor_modulo(year, 400);
  const int64_t day_of_year = (((153 * ((date.month + 9) % 12)) + 2) / 5) + date.day - 1;
  const int64_t day_of_cycle = (year_of_cycle * 365) + (year_of_cycle / 4) - (year_of_cycle / 100) + day_of_year;
  return (floor_divide(year, 400) * kDaysPerCycle) + day_of_cycle - kDaysFromCycleStartTo1970;
}

constexpr CivilDate civil_from_days(int64_t days) {
  const int64_t quarter_days = (4 * (days + kDaysFromCycleStartTo1970)) + 3;
  const int64_t century = floor_divide(quarter_days, kDaysPerCycle);
  const auto in_century = static_cast<uint32_t>(quarter_days - (century * kDaysPerCycle)) | 3U;
  const uint32_t day_of_year = in_century % 1461 / 4;
  const uint32_t months_since_march = ((5 * day_of_year) + 2) / 153;
  const bool next_year = months_since_march >= 10;
  return {.year = static_cast<int32_t>((100 * century) + (in_century / 1461) + static_cast<int64_t>(next_year)),
          .month = static_cast<int32_t>(next_year ? months_since_march - 9 : months_since_march + 3),
          .day = static_cast<int32_t>(day_of_year - (((153 * months_since_march) + 2) / 5) + 1)};
}

}  // namespace firesteel
