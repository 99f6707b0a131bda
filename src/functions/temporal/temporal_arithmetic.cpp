#include "functions/temporal/temporal_arithmetic.h"

#include <algorithm>

#include "functions/casts/inner_casts.h"
#include "functions/temporal/calendar_shift.h"
#include "functions/temporal/interval_arithmetic.h"
#include "functions/temporal/temporal_binding.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

constexpr Fault kClockOnDate{"INVALID_INTERVAL_WITH_MICROSECONDS_ADDITION",
                             "A date cannot move by hours, minutes or seconds; cast it to a timestamp first"};
constexpr Fault kOutsideDay{"DATETIME_OVERFLOW", "The time would leave the day"};

bool is_temporal(const DataType& type) { return has_date(type) || type.is(Kind::Time) || is_interval(type); }

/// A date, timestamp or time that moves by an amount.
struct Shift {
  DataType start;
  DataType amount;
  /// 1 or -1.
  int32_t sign;
  const CallSite& site;

  std::string display() const { return sign > 0 ? "{0} + {1}" : "{0} - {1}"; }
};

CalendarInterval directed(const CalendarInterval& interval, int64_t sign) {
  return {static_cast<int32_t>(sign * interval.months), static_cast<int32_t>(sign * interval.days),
          static_cast<int64_t>(Int128{sign} * interval.microseconds)};
}

ScalarBinding shift_timestamp(const Shift& shift) {
  const TimeZone zone = zone_for(shift.start, shift.site.settings);
  const int32_t sign = shift.sign;
  ScalarBinding binding;
  if (shift.amount.is(Kind::YearMonthInterval)) {
    binding = scalar([zone, sign](int64_t micros, int32_t months) -> Checked<int64_t> {
      return {add_to_timestamp(micros, directed({.months = months}, sign), zone), kDateTimeOverflow};
    });
  } else if (shift.amount.is(Kind::DayTimeInterval)) {
    binding = scalar([zone, sign](int64_t micros, int64_t interval) -> Checked<int64_t> {
      const std::optional<int64_t> amount = narrowed<int64_t>(Int128{sign} * interval);
      return {amount ? add_day_time(micros, *amount, zone) : std::nullopt, kDateTimeOverflow};
    });
  } else {
    binding = scalar([zone, sign](int64_t micros, const CalendarInterval& interval) -> Checked<int64_t> {
      return {add_to_timestamp(micros, directed(interval, sign), zone), kDateTimeOverflow};
    });
  }
  return std::move(binding).takes({shift.start, shift.amount}).returns(shift.start).shown_as(shift.display());
}

/// The text is read as a timestamp, and the result is text again.
ScalarBinding shift_text(const Shift& shift) {
  const Settings& settings = shift.site.settings;
  const CastMode mode = is_try(shift.site) ? CastMode::Try : default_cast_mode(settings);
  const CallSite operands{.name = shift.site.name, .arguments = {{Kind::String}, {shift.amount}}, .settings = settings};
  ScalarBinding binding = shift_timestamp({default_timestamp_type(settings), shift.amount, shift.sign, shift.site});
  if (mode == CastMode::Try) binding.fault_policy = OnFault::Null;
  return followed_by_cast(with_inner_casts(std::move(binding), operands, mode), Kind::String, mode, settings)
      .nullable();
}

ScalarBinding shift_date_by_calendar_interval(const Shift& shift) {
  const auto add = [zone = session_zone(shift.site.settings), ansi = shift.site.ansi(), sign = shift.sign](
                       Date date, const CalendarInterval& given) -> Checked<int32_t> {
    const CalendarInterval interval = directed(given, sign);
    if (interval.microseconds == 0) {
      const std::optional<int32_t> days = add_months(date.days, interval.months);
      return {days ? narrowed<int32_t>(int64_t{*days} + interval.days) : std::nullopt, kDateTimeOverflow};
    }
    if (ansi) return kClockOnDate;
    const std::optional<int64_t> start = checked_to_utc(micros_of(date.days), zone);
    const std::optional<int64_t> end = start ? add_to_timestamp(*start, interval, zone) : std::nullopt;
    if (!end) return kDateTimeOverflow;
    return days_of(zone.to_local(*end));
  };
  return scalar(add).returns(Kind::Date).shown_as(shift.display());
}

ScalarBinding shift_date(const Shift& shift) {
  const int64_t sign = shift.sign;
  if (shift.amount.is(Kind::CalendarInterval)) return shift_date_by_calendar_interval(shift);
  if (shift.amount.is(Kind::YearMonthInterval)) {
    const auto add = [sign](Date date, int32_t months) -> Checked<int32_t> {
      return {add_months(date.days, sign * months), kDateTimeOverflow};
    };
    return scalar(add).takes({Kind::Date, shift.amount}).returns(Kind::Date).shown_as(shift.display());
  }
  if (shift.amount.end_unit() != IntervalUnit::Day) {
    return shift_timestamp({Kind::Timestamp, shift.amount, shift.sign, shift.site});
  }
  const auto add = [sign](Date date, int64_t micros) {
    return Date{add_days_wrapping(date.days, sign * (micros / kMicrosPerDay))};
  };
  return scalar(add)
      .takes({Kind::Date, shift.amount})
      .cheap()
      .shown_as(sign > 0 ? "date_add({0}, extractansiintervaldays({1}))"
                         : "date_add({0}, (- extractansiintervaldays({1})))");
}

ScalarBinding shift_date_by_days(const Shift& shift, size_t amount_index) {
  if (!shift.amount.is_integral() || shift.amount.is(Kind::Long))
    shift.site.reject(amount_index, "an INT or an interval");
  const auto add = [sign = int64_t{shift.sign}](Date date, int32_t days) {
    return Date{add_days_wrapping(date.days, sign * days)};
  };
  return scalar(add).cheap().shown_as(shift.sign > 0 ? "date_add({0}, {1})" : "date_sub({0}, {1})");
}

ScalarBinding shift_time(const Shift& shift) {
  const auto add = [sign = shift.sign](int64_t nanos, int64_t micros) -> Checked<int64_t> {
    const Int128 result = nanos + (Int128{sign} * micros * kNanosPerMicro);
    if (result < 0 || result >= kNanosPerDay) return kOutsideDay;
    return static_cast<int64_t>(result);
  };
  const DataType type = shift.amount.end_unit() == IntervalUnit::Second ? DataType(Kind::Time) : shift.start;
  return scalar(add).takes({shift.start, shift.amount}).returns(type).nullable().shown_as(shift.display());
}

std::optional<ScalarBinding> bind_shift(const CallSite& site, size_t start_index, int32_t sign) {
  const DataType& amount = site.type(1 - start_index);
  const Shift shift{site.type(start_index), amount.is(Kind::Null) ? Kind::DayTimeInterval : amount, sign, site};
  if (shift.start.is(Kind::Date)) {
    return is_interval(shift.amount) ? shift_date(shift) : shift_date_by_days(shift, 1 - start_index);
  }
  if (!is_interval(shift.amount)) return std::nullopt;
  if (shift.start.is_timestamp()) return shift_timestamp(shift);
  if (shift.amount.is(Kind::YearMonthInterval)) return std::nullopt;
  if (shift.start.is(Kind::Time) && shift.amount.is(Kind::DayTimeInterval)) return shift_time(shift);
  if (!shift.start.is(Kind::String)) site.reject(start_index, "a date or a timestamp");
  return shift_text(shift);
}

/// For two intervals of one kind, or one and a NULL.
std::optional<ScalarBinding> bind_sum_of_intervals(const CallSite& site, bool subtracts) {
  const DataType& left = site.type(site.type(0).is(Kind::Null) ? 1 : 0);
  const DataType& right = site.type(site.type(1).is(Kind::Null) ? 0 : 1);
  if (!is_interval(left) || left.kind() != right.kind()) return std::nullopt;
  return bind_interval_sum(left, right, subtracts, site.ansi());
}

std::optional<ScalarBinding> bind_addition(const CallSite& site) {
  if (std::optional<ScalarBinding> sum = bind_sum_of_intervals(site, false)) return sum;
  if (site.type(0).is(Kind::Date) || is_interval(site.type(1)) || site.type(1).is(Kind::Null)) {
    if (std::optional<ScalarBinding> shift = bind_shift(site, 0, 1)) return shift;
  }
  std::optional<ScalarBinding> shift = bind_shift(site, 1, 1);
  return shift ? std::optional(with_swapped_arguments(std::move(*shift))) : std::nullopt;
}

ScalarBinding bind_timestamp_difference(const CallSite& site) {
  for (size_t index = 0; index < 2; ++index) {
    const DataType& type = site.type(index);
    if (!has_date(type) && !type.is(Kind::Null) && !(type.is(Kind::String) && site.ansi())) {
      site.reject(index, "a timestamp");
    }
  }
  const bool has_zone = site.type(0).is(Kind::Timestamp) || site.type(1).is(Kind::Timestamp);
  const DataType type = has_zone ? Kind::Timestamp : Kind::TimestampNtz;
  const auto subtract = [end_zone = zone_for(type, site.settings), start_zone = zone_for(type, site.settings)](
                            int64_t end, int64_t start) -> Checked<int64_t> {
    return {narrowed<int64_t>(Int128{end_zone.to_local(end)} - start_zone.to_local(start)), kDateTimeOverflow};
  };
  return scalar(subtract).takes({type, type}).returns(Kind::DayTimeInterval);
}

ScalarBinding bind_date_difference() {
  const auto subtract = [](Date end, Date start) -> Checked<int64_t> {
    return {micros_of(int64_t{end.days} - start.days), kDateTimeOverflow};
  };
  return scalar(subtract).returns(DataType::interval(IntervalUnit::Day, IntervalUnit::Day));
}

ScalarBinding bind_time_difference(const DataType& end_type, const DataType& start_type) {
  return scalar([](int64_t end, int64_t start) { return (end - start) / kNanosPerMicro; })
      .takes({end_type, start_type})
      .nullable()
      .returns(DataType::interval(IntervalUnit::Hour, IntervalUnit::Second))
      .shown_as("{0} - {1}");
}

std::optional<ScalarBinding> bind_subtraction(const CallSite& site) {
  const DataType& left = site.type(0);
  const DataType& right = site.type(1);
  if (std::optional<ScalarBinding> difference = bind_sum_of_intervals(site, true)) return difference;
  if (is_interval(right)) return bind_shift(site, 0, -1);
  if (left.is_timestamp() || right.is_timestamp()) return bind_timestamp_difference(site);
  const bool reads_as_date = right.is(Kind::Null) || (right.is(Kind::String) && site.ansi());
  if (right.is(Kind::Date) || (left.is(Kind::Date) && reads_as_date)) return bind_date_difference();
  if (left.is(Kind::Date)) return bind_shift(site, 0, -1);
  if (!is_interval(left) && (left.is(Kind::Time) || right.is(Kind::Time))) {
    return bind_time_difference(time_parameter(site, 0), time_parameter(site, 1));
  }
  return std::nullopt;
}

std::optional<ScalarBinding> bind_multiplication(const CallSite& site) {
  if (is_interval(site.type(0))) return bind_interval_product(site.type(0), site.type(1), site.ansi());
  if (!is_interval(site.type(1))) return std::nullopt;
  return with_swapped_arguments(bind_interval_product(site.type(1), site.type(0), site.ansi()));
}

std::optional<ScalarBinding> bind_operator(const CallSite& site) {
  const std::string_view name = site.name;
  const DataType& first = site.type(0);
  if (name == "+" || name == "try_add") return bind_addition(site);
  if (name == "-" || name == "try_subtract") return bind_subtraction(site);
  if (name == "*" || name == "try_multiply") return bind_multiplication(site);
  if (!is_interval(first)) return std::nullopt;
  if (name == "/" || name == "try_divide") return bind_interval_quotient(first, site.type(1), site.ansi());
  if (name == "negative") return bind_interval_negation(first, site.ansi());
  if (!first.is_ansi_interval()) return std::nullopt;
  if (name == "abs") return bind_interval_magnitude(first);
  if (site.type(1).is(Kind::Null)) return bind_interval_ratio(first, first, site.ansi());
  if (first.kind() != site.type(1).kind()) return std::nullopt;
  return bind_interval_ratio(first, site.type(1), site.ansi());
}

}  // namespace

std::optional<ScalarBinding> bind_temporal_arithmetic(const CallSite& site) {
  if (std::ranges::none_of(site.arguments, is_temporal, &Argument::type)) return std::nullopt;
  std::optional<ScalarBinding> binding = bind_operator(site);
  if (!binding || !is_try(site)) return binding;
  return std::move(*binding).on_fault(OnFault::Null).shown_as("");
}

}  // namespace firesteel
