// year(), hour(), extract() and the other functions that read one field of a date, timestamp, time or interval.

#include <algorithm>

#include "base/ascii.h"
#include "functions/registry.h"
#include "functions/specialised_by_text.h"
#include "functions/temporal/temporal_binding.h"
#include "text/calendar_names.h"
#include "types/datetime.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

enum class Part : uint8_t {
  Year,
  Month,
  Day,
  Hour,
  Minute,
  Second,  // As in IntervalUnit.
  YearOfWeek,
  Quarter,
  Week,
  DayFromSunday,
  DayFromMonday,
  DayOfYear,
};

/// Each name is between spaces.
constexpr auto kPartNames = std::to_array<std::pair<Part, std::string_view>>({
    {Part::Year, " YEAR Y YEARS YR YRS "},
    {Part::Month, " MONTH MON MONS MONTHS "},
    {Part::Day, " DAY D DAYS "},
    {Part::Hour, " HOUR H HOURS HR HRS "},
    {Part::Minute, " MINUTE M MIN MINS MINUTES "},
    {Part::Second, " SECOND S SEC SECONDS SECS "},
    {Part::YearOfWeek, " YEAROFWEEK "},
    {Part::Quarter, " QUARTER QTR "},
    {Part::Week, " WEEK W WEEKS "},
    {Part::DayFromSunday, " DAYOFWEEK DOW "},
    {Part::DayFromMonday, " DAYOFWEEK_ISO DOW_ISO "},
    {Part::DayOfYear, " DOY "},
});

std::optional<Part> find_part(std::string_view name) {
  if (name.find(' ') != std::string_view::npos) return std::nullopt;
  const std::string wanted = fmt::format(" {} ", ascii_upper(name));
  for (const auto& [part, names] : kPartNames) {
    if (names.find(wanted) != std::string_view::npos) return part;
  }
  return std::nullopt;
}

bool is_on_clock(Part part) { return part >= Part::Hour && part <= Part::Second; }

ScalarBinding bind_date_part(Part part) {
  switch (part) {
    case Part::Year:
      return scalar([](Date date) { return civil_from_days(date.days).year; });
    case Part::Month:
      return scalar([](Date date) { return civil_from_days(date.days).month; });
    case Part::Day:
      return scalar([](Date date) { return civil_from_days(date.days).day; });
    case Part::YearOfWeek:
      return scalar([](Date date) { return civil_from_days(thursday_of_week(date.days)).year; });
    case Part::Quarter:
      return scalar([](Date date) { return (civil_from_days(date.days).month + 2) / 3; });
    case Part::Week:
      return scalar([](Date date) { return (day_of_year(thursday_of_week(date.days)) + 6) / 7; });
    case Part::DayFromSunday:
      return scalar([](Date date) { return weekday_of(int64_t{date.days} + 1) + 1; });
    case Part::DayFromMonday:
      return scalar([](Date date) { return weekday_of(date.days) + 1; });
    default:
      return scalar([](Date date) { return day_of_year(date.days); });
  }
}

/// `read` takes microseconds since midnight.
template <typename Read>
ScalarBinding bind_clock_reader(const CallSite& site, size_t index, Read read) {
  if (site.type(index).is(Kind::Time)) {
    require_time_type(site.settings);
    return scalar([read](int64_t nanos) { return read(nanos / kNanosPerMicro); }).takes({site.type(index)}).nullable();
  }
  const DataType type = timestamp_parameter(site, index);
  const auto read_local = [read, zone = zone_for(type, site.settings)](int64_t micros) {
    return read(time_of_day(zone.to_local(micros)));
  };
  return scalar(read_local).takes({type});
}

template <int64_t kUnit>
ScalarBinding bind_clock_part(const CallSite& site, size_t index) {
  return bind_clock_reader(site, index, [](int64_t micros) { return static_cast<int32_t>(micros / kUnit % 60); });
}

ScalarBinding bind_datetime_part(const CallSite& site, Part part) {
  if (part == Part::Hour) return bind_clock_part<kMicrosPerHour>(site, 1);
  if (part == Part::Minute) return bind_clock_part<kMicrosPerMinute>(site, 1);
  if (part != Part::Second) return bind_date_part(part);
  return bind_clock_reader(site, 1, [](int64_t micros) { return micros % kMicrosPerMinute; }).returns(seconds_type(8));
}

CalendarInterval as_calendar_interval(int32_t months) { return {.months = months}; }
CalendarInterval as_calendar_interval(const CalendarInterval& interval) { return interval; }
CalendarInterval as_calendar_interval(int64_t micros) { return {.microseconds = micros}; }

template <typename Stored>
ScalarBinding bind_interval_part(Part part) {
  const auto reading = [](auto read) {
    return scalar([read](Stored value) { return read(as_calendar_interval(value)); });
  };
  using Interval = const CalendarInterval&;
  switch (part) {
    case Part::Year:
      return reading([](Interval value) { return value.months / 12; });
    case Part::Month:
      return reading([](Interval value) { return static_cast<int8_t>(value.months % 12); });
    case Part::Day:
      return reading(
          [](Interval value) { return static_cast<int32_t>(value.days + (value.microseconds / kMicrosPerDay)); });
    case Part::Hour:
      return reading([](Interval value) { return static_cast<int8_t>(value.microseconds / kMicrosPerHour % 24); });
    case Part::Minute:
      return reading([](Interval value) { return static_cast<int8_t>(value.microseconds / kMicrosPerMinute % 60); });
    default:
      return reading([](Interval value) { return value.microseconds % kMicrosPerMinute; }).returns(seconds_type(8));
  }
}

bool has_part(const DataType& type, Part part) {
  const auto unit = static_cast<IntervalUnit>(part);
  if (type.is_ansi_interval()) return unit >= type.start_unit() && unit <= type.end_unit();
  if (type.is(Kind::CalendarInterval)) return part <= Part::Second;
  return !type.is(Kind::Time) || is_on_clock(part);
}

ScalarBinding bind_named_part(const CallSite& site, std::string_view name) {
  const DataType& type = site.type(1);
  const std::optional<Part> part = find_part(name);
  if (!part || !has_part(type, *part)) {
    fail("INVALID_EXTRACT_FIELD", "A value of type {} has no field `{}`.", type.sql(), name);
  }
  if (type.is(Kind::YearMonthInterval)) return bind_interval_part<int32_t>(*part).takes({type});
  if (type.is(Kind::DayTimeInterval)) return bind_interval_part<int64_t>(*part).takes({type});
  if (type.is(Kind::CalendarInterval)) return bind_interval_part<CalendarInterval>(*part);
  return bind_datetime_part(site, *part);
}

ScalarBinding bind_extract(const CallSite& site) {
  site.expect_count(2);
  const std::optional<Value>& name = site.arguments[0].constant;
  if (!name || !(name->is_null() || site.type(0).is(Kind::String))) {
    fail("NON_FOLDABLE_ARGUMENT", "The field that `{}` reads must be a constant string.", site.name);
  }
  ScalarBinding binding = name->is_null() ? always_null(site.types(), Kind::Double)
                                          : with_unused_argument(bind_named_part(site, name->bytes()), 0, Kind::String);
  return std::move(binding).shown_as(site.name == "date_part" ? "" : fmt::format("{}({{0}} FROM {{1}})", site.name));
}

template <int64_t kUnit>
ScalarBinding bind_clock_function(const CallSite& site) {
  site.expect_count(1);
  return bind_clock_part<kUnit>(site, 0);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("year", {bind_date_part(Part::Year)});
  registry.add("quarter", {bind_date_part(Part::Quarter)});
  registry.add("month", {bind_date_part(Part::Month)});
  registry.add("weekofyear", {bind_date_part(Part::Week)});
  registry.add("day", {bind_date_part(Part::Day)});
  registry.alias("day", {"dayofmonth"});
  registry.add("dayofyear", {bind_date_part(Part::DayOfYear)});
  registry.add("dayofweek", {bind_date_part(Part::DayFromSunday)});
  registry.add("weekday", {scalar([](Date date) { return weekday_of(date.days); })});
  registry.add("dayname", {scalar([](Date date) { return kWeekdayNames[weekday_of(date.days)].substr(0, 3); })});
  registry.add("monthname",
               {scalar([](Date date) { return kMonthNames[civil_from_days(date.days).month - 1].substr(0, 3); })});
  registry.add("hour", bind_clock_function<kMicrosPerHour>);
  registry.add("minute", bind_clock_function<kMicrosPerMinute>);
  registry.add("second", bind_clock_function<kMicrosPerSecond>);
  registry.add("extract", bind_extract);
  registry.alias("extract", {"date_part", "datepart"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
