// Functions that move a date or a timestamp, or measure from one to another.

#include <cmath>

#include "base/ascii.h"
#include "functions/registry.h"
#include "functions/specialised_by_text.h"
#include "functions/temporal/calendar_shift.h"
#include "functions/temporal/temporal_binding.h"
#include "functions/temporal/time_unit.h"
#include "text/calendar_names.h"
#include "text/number_text.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

/// Outside ANSI mode, only a constant string may stand for the number of days.
void check_day_count(const CallSite& site) {
  const Argument& count = site.arguments[1];
  if (count.type.is(Kind::Null) || (count.type.is_integral() && !count.type.is(Kind::Long))) return;
  if (!count.type.is(Kind::String) || !(site.ansi() || count.constant)) site.reject(1, "an INT, SMALLINT or TINYINT");
  if (site.ansi() || !count.constant || count.constant->is_null()) return;
  const std::optional<int64_t> days = parse_integer(trim_blanks(count.constant->bytes()));
  if (!days || !narrowed<int32_t>(*days)) {
    fail("SECOND_FUNCTION_ARGUMENT_NOT_INTEGER", "The second argument of `{}` must be a whole number of days.",
         site.name);
  }
}

template <int64_t kSign>
ScalarBinding bind_add_days(const CallSite& site) {
  site.expect_count(2);
  check_day_count(site);
  return scalar([](Date date, int32_t days) { return Date{add_days_wrapping(date.days, kSign * days)}; })
      .cheap()
      .shown_as(kSign > 0 ? "date_add({*})" : "");
}

int32_t days_between(Date end, Date start) { return add_days_wrapping(end.days, -int64_t{start.days}); }

Checked<int32_t> months_later(Date date, int32_t months) { return {add_months(date.days, months), kDateTimeOverflow}; }

Date last_day(Date date) {
  const CivilDate civil = civil_from_days(date.days);
  return {add_days_wrapping(date.days, days_in_month(civil.year, civil.month) - civil.day)};
}

ScalarBinding next_weekday(std::string_view name, bool ansi) {
  for (int32_t weekday = 0; const std::string_view full_name : kWeekdayNames) {
    const bool is_spelling = name.size() == 2 || name.size() == 3 || name.size() == full_name.size();
    if (is_spelling && starts_with_ignoring_case(full_name, name)) {
      return scalar([weekday](Date date) {
        return Date{add_days_wrapping(date.days, 1 + floor_modulo(weekday - 1 - weekday_of(date.days), 7))};
      });
    }
    ++weekday;
  }
  if (ansi) fail("ILLEGAL_DAY_OF_WEEK", "'{}' is not a day of the week.", name);
  return always_null({Kind::Date}, Kind::Date);
}

ScalarBinding bind_next_day(const CallSite& site) {
  const auto bind = [ansi = site.ansi()](std::string_view name) { return next_weekday(name, ansi); };
  return specialised_by_text(site, 1, {Kind::Date, Kind::String}, Kind::Date, bind).nullable();
}

struct PlaceInMonth {
  int64_t month;
  int64_t day;
  bool is_last_day;
  int64_t seconds_into_day;

  PlaceInMonth(int64_t micros, const TimeZone& zone) {
    const int32_t days = days_of(zone.to_local(micros));
    const CivilDate date = civil_from_days(days);
    month = (int64_t{date.year} * 12) + date.month;
    day = date.day;
    is_last_day = date.day == days_in_month(date.year, date.month);
    seconds_into_day = (micros - zone.to_utc(micros_of(days).value_or(micros))) / kMicrosPerSecond;
  }
};

/// Every month counts as 31 days.
double months_between(const PlaceInMonth& end, const PlaceInMonth& start, bool rounds) {
  constexpr int64_t kSecondsPerDay = kMicrosPerDay / kMicrosPerSecond;
  const auto whole = static_cast<double>(end.month - start.month);
  if (end.day == start.day || (end.is_last_day && start.is_last_day)) return whole;
  const int64_t seconds = ((end.day - start.day) * kSecondsPerDay) + end.seconds_into_day - start.seconds_into_day;
  const double months = whole + (static_cast<double>(seconds) / (31.0 * kSecondsPerDay));
  return rounds ? std::floor((months * 1e8) + 0.5) / 1e8 : months;
}

ScalarBinding bind_months_between(const CallSite& site) {
  const auto between = [end_zone = session_zone(site.settings), start_zone = session_zone(site.settings)](
                           Timestamp end, Timestamp start, bool rounds) {
    return months_between({end.micros, end_zone}, {start.micros, start_zone}, rounds);
  };
  const auto rounded = [between](Timestamp end, Timestamp start) { return between(end, start, true); };
  return choose_overload(site, {scalar(between), scalar(rounded).shown_as("months_between({*}, true)")});
}

TimeUnit named_unit(std::string_view name) {
  const std::optional<TimeUnit> unit = find_time_unit(equals_ignoring_case(name, "DAYOFYEAR") ? "DAY" : name);
  if (!unit) fail("INVALID_PARAMETER_VALUE.DATETIME_UNIT", "'{}' is not a unit from YEAR to MICROSECOND.", name);
  return *unit;
}

ScalarBinding add_units(TimeUnit unit, const TimeZone& zone) {
  return scalar([unit, zone](int64_t count, int64_t start) -> Checked<int64_t> {
    const std::optional<int32_t> months = narrowed<int32_t>(Int128{count} * unit.months);
    const std::optional<int32_t> days = narrowed<int32_t>(Int128{count} * unit.days);
    const std::optional<int64_t> micros = narrowed<int64_t>(Int128{count} * unit.micros);
    if (!months || !days || !micros) return kDateTimeOverflow;
    return {add_to_timestamp(start, {*months, *days, *micros}, zone), kDateTimeOverflow};
  });
}

ScalarBinding bind_timestampadd(const CallSite& site) {
  site.expect_count(3);
  const DataType type = timestamp_parameter(site, 2);
  const auto bind = [zone = zone_for(type, site.settings)](std::string_view name) {
    return add_units(named_unit(name), zone);
  };
  return specialised_by_text(site, 0, {Kind::String, Kind::Long, type}, type, bind);
}

int64_t whole_months_between(int64_t start_local, int64_t end_local) {
  const auto position = [](int32_t days) {
    const CivilDate date = civil_from_days(days);
    return (((int64_t{date.year} * 12) + date.month) * 32) + date.day;
  };
  const int32_t start = days_of(start_local);
  int32_t end = days_of(end_local);
  if (end > start && time_of_day(end_local) < time_of_day(start_local)) --end;
  if (end < start && time_of_day(end_local) > time_of_day(start_local)) ++end;
  return (position(end) - position(start)) / 32;
}

ScalarBinding count_units(TimeUnit unit, const TimeZone& zone) {
  return scalar([unit, start_zone = zone, end_zone = zone](int64_t start, int64_t end) -> Checked<int64_t> {
    start = start_zone.to_local(start);
    end = end_zone.to_local(end);
    if (unit.months != 0) return whole_months_between(start, end) / unit.months;
    const int64_t length = unit.micros + (unit.days * kMicrosPerDay);
    if (const std::optional<int64_t> elapsed = narrowed<int64_t>(Int128{end} - start)) return *elapsed / length;
    return {narrowed<int64_t>((Int128{end} - start) / length), kDateTimeOverflow};
  });
}

ScalarBinding bind_timestampdiff(const CallSite& site) {
  const auto bind = [zone = session_zone(site.settings)](std::string_view name) {
    return count_units(named_unit(name), zone);
  };
  return specialised_by_text(site, 0, {Kind::String, Kind::Timestamp, Kind::Timestamp}, Kind::Long, bind);
}

ScalarBinding bind_time_diff(const CallSite& site) {
  site.expect_count(3);
  require_time_type(site.settings);
  const auto bind = [](std::string_view name) {
    return scalar(
        [unit = clock_unit_micros(name) * kNanosPerMicro](int64_t start, int64_t end) { return (end - start) / unit; });
  };
  return specialised_by_text(site, 0, {Kind::String, time_parameter(site, 1), time_parameter(site, 2)}, Kind::Long,
                             bind)
      .nullable();
}

void add_functions(FunctionRegistry& registry) {
  registry.add("date_add", bind_add_days<1>);
  registry.alias("date_add", {"dateadd"});
  registry.add("date_sub", bind_add_days<-1>);
  registry.add("datediff", {scalar<days_between>().cheap()});
  registry.alias("datediff", {"date_diff"});
  registry.add("add_months", {scalar<months_later>().returns(Kind::Date)});
  registry.add("last_day", {scalar<last_day>()});
  registry.add("next_day", bind_next_day);
  registry.add("months_between", bind_months_between);
  registry.add("timestampadd", bind_timestampadd);
  registry.add("timestampdiff", bind_timestampdiff);
  registry.add("time_diff", bind_time_diff);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
