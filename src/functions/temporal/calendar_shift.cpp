#include "functions/temporal/calendar_shift.h"

#include <algorithm>

namespace firesteel {
namespace {

std::optional<int64_t> move_to_day(int64_t micros, int64_t local, int64_t days, const TimeZone& zone) {
  return to_utc_near(micros_of(days, time_of_day(local)), micros, zone);
}

}  // namespace

std::optional<int32_t> add_months(int32_t days, int64_t months) {
  const CivilDate date = civil_from_days(days);
  const int64_t total = (int64_t{date.year} * 12) + (date.month - 1) + months;
  const auto year = static_cast<int32_t>(floor_divide(total, 12));
  const auto month = static_cast<int32_t>(floor_modulo(total, 12) + 1);
  return narrowed<int32_t>(days_from_civil({year, month, std::min(date.day, days_in_month(year, month))}));
}

std::optional<int64_t> to_utc_near(std::optional<int64_t> local_micros, int64_t near, const TimeZone& zone) {
  if (!local_micros) return std::nullopt;
  const int32_t offset = zone.offset_at(near);
  const std::optional<int64_t> same_offset = narrowed<int64_t>(Int128{*local_micros} - (offset * kMicrosPerSecond));
  if (same_offset && zone.offset_at(*same_offset) == offset) return same_offset;
  return checked_to_utc(local_micros, zone);
}

std::optional<int64_t> add_to_timestamp(int64_t micros, const CalendarInterval& interval, const TimeZone& zone) {
  std::optional<int64_t> result = micros;
  if (interval.months != 0) {
    const int64_t local = zone.to_local(micros);
    const std::optional<int32_t> days = add_months(days_of(local), interval.months);
    result = days ? move_to_day(micros, local, *days, zone) : std::nullopt;
  }
  if (result && interval.days != 0) {
    const int64_t local = zone.to_local(*result);
    result = move_to_day(*result, local, int64_t{days_of(local)} + interval.days, zone);
  }
  return result ? narrowed<int64_t>(Int128{*result} + interval.microseconds) : std::nullopt;
}

}  // namespace firesteel
