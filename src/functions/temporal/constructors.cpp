// make_date(), make_timestamp(), make_interval() and their kin.

#include <algorithm>

#include "functions/registry.h"
#include "functions/specialised_by_text.h"
#include "functions/temporal/temporal_binding.h"
#include "types/datetime.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

constexpr Fault kFieldOutOfBounds{"DATETIME_FIELD_OUT_OF_BOUNDS.WITH_SUGGESTION",
                                  "The calendar has no such date or time; outside ANSI mode it becomes NULL"};
constexpr Fault kClockOutOfBounds{"DATETIME_FIELD_OUT_OF_BOUNDS.WITHOUT_SUGGESTION", "The clock has no such time"};
constexpr Fault kFractionOfLeapSecond{"INVALID_FRACTION_OF_SECOND", "The 60th second cannot have a fraction"};
constexpr Fault kIntervalOverflow{"INTERVAL_ARITHMETIC_OVERFLOW.WITHOUT_SUGGESTION", "The interval is out of range"};
constexpr Fault kOverflow{"ARITHMETIC_OVERFLOW", "The result is out of its type's range"};

bool is_on_calendar(CivilDate date) { return std::abs(int64_t{date.year}) <= 999'999'999 && is_valid_date(date); }
bool is_on_clock(int32_t hour, int32_t minute) { return hour >= 0 && hour < 24 && minute >= 0 && minute < 60; }

Checked<int32_t> make_date(int32_t year, int32_t month, int32_t day) {
  if (!is_on_calendar({year, month, day})) return kFieldOutOfBounds;
  return {narrowed<int32_t>(days_from_civil({year, month, day})), kOverflow};
}

Checked<int64_t> make_time(int32_t hour, int32_t minute, int64_t micros) {
  if (!is_on_clock(hour, minute) || micros < 0 || micros >= kMicrosPerMinute) return kClockOutOfBounds;
  return (micros_of_clock(hour, minute, 0) + micros) * kNanosPerMicro;
}

/// Arguments that the call leaves out are zero.
ScalarBinding with_zero_defaults(ScalarBinding binding, const CallSite& site) {
  site.expect_count(0, binding.parameters.size());
  const std::vector<DataType> omitted(binding.parameters.begin() + std::ssize(site.arguments),
                                      binding.parameters.end());
  binding.parameters.resize(site.size());
  std::string shown = site.size() == 0 ? "" : "{*}";
  for (const DataType& type : omitted) {
    shown += fmt::format("{}{}", shown.empty() ? "" : ", ", type.is(Kind::Decimal) ? "0.000000" : "0");
  }
  binding.kernel = [kernel = std::move(binding.kernel), omitted](const KernelCall& call) {
    std::vector<Vector> arguments(call.arguments.begin(), call.arguments.end());
    for (const DataType& type : omitted) {
      arguments.push_back(Vector::constant(type, Value::of_integer(0), call.rows).flatten());
    }
    KernelCall complete = call;
    complete.arguments = arguments;
    return kernel(complete);
  };
  return std::move(binding).shown_as(fmt::format("{}({})", site.name, shown));
}

ScalarBinding timestamp_of_fields(const TimeZone& zone, OnFault policy) {
  const auto make = [zone](int32_t year, int32_t month, int32_t day, int32_t hour, int32_t minute,
                           int64_t micros) -> Checked<int64_t> {
    if (micros > kMicrosPerMinute && micros < kMicrosPerMinute + kMicrosPerSecond) return kFractionOfLeapSecond;
    if (!is_on_calendar({year, month, day}) || !is_on_clock(hour, minute) || micros < 0 || micros > kMicrosPerMinute) {
      return kFieldOutOfBounds;
    }
    const auto local = micros_of(days_from_civil({year, month, day}), micros_of_clock(hour, minute, 0) + micros);
    return {checked_to_utc(local, zone), kDateTimeOverflow};
  };
  return scalar(make).takes({Kind::Int, Kind::Int, Kind::Int, Kind::Int, Kind::Int, seconds_type(16)}).on_fault(policy);
}

ScalarBinding timestamp_of_date_and_time(const TimeZone& zone, const DataType& time) {
  const auto make = [zone](Date date, int64_t nanos) {
    return Checked(checked_to_utc(micros_of(date.days, nanos / kNanosPerMicro), zone), kDateTimeOverflow);
  };
  return scalar(make).takes({Kind::Date, time});
}

/// A zone's name may follow the `count` arguments that `bind` takes.
ScalarBinding with_optional_zone(const CallSite& site, size_t count, const DataType& type,
                                 const std::function<ScalarBinding(const TimeZone&)>& bind) {
  ScalarBinding plain = bind(zone_for(type, site.settings)).returns(type);
  site.expect_count(count, site.name.ends_with("_ntz") ? count : count + 1);
  if (site.size() == count) return plain;
  plain.parameters.emplace_back(Kind::String);
  const auto bind_named = [bind, is_ntz = type.is(Kind::TimestampNtz)](std::string_view name) {
    const TimeZone zone = TimeZone::named(name);
    return bind(is_ntz ? TimeZone() : zone);
  };
  return specialised_by_text(site, count, plain.parameters, type, bind_named).nullable(plain.nullability);
}

ScalarBinding bind_timestamp_of_date(const CallSite& site) {
  const bool is_ntz = site.name.ends_with("_ntz");
  const DataType type = is_ntz ? Kind::TimestampNtz : Kind::Timestamp;
  if (site.size() > 0 && site.type(0).is_timestamp() && !is_ntz) site.reject(0, "a date");
  if (site.size() == 1 && !is_ntz && !site.name.ends_with("_ltz")) {
    return bind_cast(Kind::Date, type, CastMode::Ansi, site.settings);
  }
  site.expect_count(2, 7);
  const auto bind = [time = time_parameter(site, 1)](const TimeZone& zone) {
    return timestamp_of_date_and_time(zone, time);
  };
  ScalarBinding binding = with_optional_zone(site, 2, type, bind);
  if (site.name.ends_with("_ltz")) return std::move(binding).shown_as("make_timestamp({*})");
  if (!is_ntz) return binding;
  return std::move(binding).nullable().shown_as(is_try(site) ? "try_make_timestamp_ntz(make_timestamp_ntz({*}))" : "");
}

ScalarBinding bind_make_timestamp(const CallSite& site) {
  if (site.size() <= 3) return bind_timestamp_of_date(site);
  DataType type = default_timestamp_type(site.settings);
  if (site.name.ends_with("_ltz")) type = Kind::Timestamp;
  if (site.name.ends_with("_ntz")) type = Kind::TimestampNtz;

  const auto bind = [policy = fault_policy(site)](const TimeZone& zone) { return timestamp_of_fields(zone, policy); };
  const bool hides_zone = site.name == "try_make_timestamp";
  return with_optional_zone(site, 6, type, bind)
      .shown_as(hides_zone ? "try_make_timestamp({0}, {1}, {2}, {3}, {4}, {5})" : "");
}

Checked<int32_t> make_year_month_interval(int32_t years, int32_t months) {
  return {narrowed<int32_t>((int64_t{years} * 12) + months), kIntervalOverflow};
}

Checked<int64_t> make_day_time_interval(int32_t days, int32_t hours, int32_t minutes, int64_t micros) {
  const Int128 total = (Int128{days} * kMicrosPerDay) + micros_of_clock(hours, minutes, 0) + micros;
  return {narrowed<int64_t>(total), kIntervalOverflow};
}

Checked<CalendarInterval> make_calendar_interval(int32_t years, int32_t months, int32_t weeks, int32_t days,
                                                 int32_t hours, int32_t minutes, int64_t micros) {
  const Checked<int32_t> all_months = make_year_month_interval(years, months);
  const std::optional<int32_t> all_days = narrowed<int32_t>((int64_t{weeks} * 7) + days);
  const Checked<int64_t> all_micros = make_day_time_interval(0, hours, minutes, micros);
  if (all_months.fault != nullptr || !all_days || all_micros.fault != nullptr) return kOverflow;
  return CalendarInterval{all_months.value, *all_days, all_micros.value};
}

ScalarBinding bind_make_interval(const CallSite& site) {
  if (is_try(site)) site.expect_count(1, 7);
  ScalarBinding binding = scalar<make_calendar_interval>().on_fault(fault_policy(site));
  binding.parameters.back() = seconds_type(18);
  return with_zero_defaults(std::move(binding), site);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("make_date",
               [](const CallSite& site) { return scalar<make_date>().returns(Kind::Date).null_unless_ansi(site); });
  registry.add("make_time", [](const CallSite& site) {
    require_time_type(site.settings);
    return scalar<make_time>().takes({Kind::Int, Kind::Int, seconds_type(16)}).returns(Kind::Time).nullable();
  });
  registry.add("make_timestamp", bind_make_timestamp);
  registry.alias("make_timestamp", {"make_timestamp_ltz", "make_timestamp_ntz", "try_make_timestamp",
                                    "try_make_timestamp_ltz", "try_make_timestamp_ntz"});
  registry.add("make_interval", bind_make_interval);
  registry.alias("make_interval", {"try_make_interval"});
  registry.add("make_ym_interval", [](const CallSite& site) {
    return with_zero_defaults(scalar<make_year_month_interval>().returns(Kind::YearMonthInterval), site);
  });
  registry.add("make_dt_interval", [](const CallSite& site) {
    return with_zero_defaults(scalar<make_day_time_interval>()
                                  .takes({Kind::Int, Kind::Int, Kind::Int, seconds_type(18)})
                                  .returns(Kind::DayTimeInterval),
                              site);
  });
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
