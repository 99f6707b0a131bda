// trunc(), date_trunc() and time_trunc().

#include "base/ascii.h"
#include "functions/registry.h"
#include "functions/specialised_by_text.h"
#include "functions/temporal/calendar_shift.h"
#include "functions/temporal/temporal_binding.h"
#include "functions/temporal/time_unit.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

std::optional<TimeUnit> find_truncation_unit(std::string_view text) {
  const std::string name = ascii_upper(text);
  if (name == "DD") return find_time_unit("DAY");
  if (name == "MM" || name == "MON") return find_time_unit("MONTH");
  if (name == "YY" || name == "YYYY") return find_time_unit("YEAR");
  return find_time_unit(name);
}

bool is_longer_than_day(TimeUnit unit) { return unit.days > 1 || unit.months > 0; }

/// For a week or more.
int32_t first_day(int32_t days, TimeUnit unit) {
  if (unit.months == 0) return add_days_wrapping(days, -weekday_of(days));
  const CivilDate date = civil_from_days(days);
  if (unit.months == 1) return add_days_wrapping(days, 1 - date.day);
  const int32_t month = unit.months == 12 ? 1 : date.month - ((date.month - 1) % 3);
  return static_cast<int32_t>(days_from_civil({date.year, month, 1}));
}

ScalarBinding truncate_date(std::string_view name) {
  const std::optional<TimeUnit> unit = find_truncation_unit(name);
  if (!unit || !is_longer_than_day(*unit)) return always_null({Kind::Date}, Kind::Date);
  return scalar([unit = *unit](Date date) { return Date{first_day(date.days, unit)}; });
}

/// The unit is a constant so that the division becomes a multiplication.
template <int64_t kUnit>
ScalarBinding truncate_clock(const TimeZone& zone) {
  return scalar([zone](int64_t micros) -> Checked<int64_t> {
    const int64_t local = zone.to_local(micros);
    const int64_t excess = floor_modulo(local, kUnit);
    int64_t result = 0;
    if (__builtin_sub_overflow(micros, excess, &result)) return kDateTimeOverflow;
    if (zone.offset_at(micros) == zone.offset_at(result)) return result;
    return {to_utc_near(local - excess, micros, zone), kDateTimeOverflow};
  });
}

ScalarBinding truncate_timestamp(std::string_view name, const TimeZone& zone) {
  const std::optional<TimeUnit> unit = find_truncation_unit(name);
  if (!unit) return always_null({Kind::Timestamp}, Kind::Timestamp);
  if (is_longer_than_day(*unit)) {
    return scalar([zone, result_zone = zone, unit = *unit](int64_t micros) {
      return Checked(checked_to_utc(micros_of(first_day(days_of(zone.to_local(micros)), unit)), result_zone),
                     kDateTimeOverflow);
    });
  }
  switch (unit->micros) {
    case 1:
      return reinterpreting(Kind::Timestamp, Kind::Timestamp);
    case 1000:
      return truncate_clock<1000>({});
    case kMicrosPerSecond:
      return truncate_clock<kMicrosPerSecond>({});
    case kMicrosPerMinute:
      return truncate_clock<kMicrosPerMinute>(zone);
    case kMicrosPerHour:
      return truncate_clock<kMicrosPerHour>(zone);
    default:
      return truncate_clock<kMicrosPerDay>(zone);
  }
}

ScalarBinding truncate_time(std::string_view name) {
  return scalar([unit = clock_unit_micros(name) * kNanosPerMicro](int64_t nanos) { return nanos - (nanos % unit); });
}

void add_functions(FunctionRegistry& registry) {
  registry.add("trunc", [](const CallSite& site) {
    return specialised_by_text(site, 1, {Kind::Date, Kind::String}, Kind::Date, truncate_date).nullable();
  });
  registry.add("date_trunc", [](const CallSite& site) {
    const auto bind = [zone = session_zone(site.settings)](std::string_view name) {
      return truncate_timestamp(name, zone);
    };
    return specialised_by_text(site, 0, {Kind::String, Kind::Timestamp}, Kind::Timestamp, bind).nullable();
  });
  registry.add("time_trunc", [](const CallSite& site) {
    site.expect_count(2);
    require_time_type(site.settings);
    const DataType type = time_parameter(site, 1);
    return specialised_by_text(site, 0, {Kind::String, type}, type, truncate_time).nullable();
  });
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
