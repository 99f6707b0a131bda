#include "functions/temporal/temporal_cast.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "functions/casts/atomic_casts.h"
#include "functions/casts/inner_casts.h"
#include "functions/casts/saturate.h"
#include "functions/decimal/wide_arithmetic.h"
#include "functions/temporal/temporal_binding.h"
#include "text/datetime_text.h"
#include "text/interval_text.h"
#include "types/datetime.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

constexpr Fault kMalformed{"CAST_INVALID_INPUT", "It is not a value of the target type; try_cast gives NULL instead"};

/// Months or microseconds in one of the interval's smallest unit.
int64_t unit_size(const DataType& interval) {
  constexpr std::array<int64_t, 6> kSizes{12, 1, kMicrosPerDay, kMicrosPerHour, kMicrosPerMinute, kMicrosPerSecond};
  return kSizes[static_cast<size_t>(interval.end_unit())];
}

int64_t time_resolution(const DataType& time) { return static_cast<int64_t>(kPowersOfTen[9 - time.precision()]); }

/// Spark raises it as a DateTimeException, where a malformed number is a NumberFormatException.
ScalarBinding raising_datetime_errors(ScalarBinding binding) {
  binding.kernel = [kernel = std::move(binding.kernel)](const KernelCall& call) {
    try {
      return kernel(call);
    } catch (const Error& error) {
      throw error.condition() == kMalformed.condition ? error.with_kind(ErrorKind::DateTime) : error;
    }
  };
  return binding;
}

class TemporalCast {
 public:
  TemporalCast(const DataType& from, const DataType& to, CastMode mode, const Settings& settings)
      : from_(from), to_(to), mode_(mode), settings_(settings) {}

  std::optional<ScalarBinding> bind() const {
    if (to_.is(Kind::String)) return std::nullopt;
    if (from_.is(Kind::String)) return from_text();
    if (from_.is_ansi_interval()) return from_interval();
    if (to_.is_ansi_interval()) return number_to_interval();
    if (from_.is(Kind::Time)) return from_time();
    if (from_.is(Kind::Date)) return from_date();
    if (from_.is_timestamp()) return from_timestamp();
    if (to_.is(Kind::Timestamp)) return number_to_timestamp();
    return std::nullopt;
  }

 private:
  /// For faults that only ANSI mode raises.
  ScalarBinding lenient(ScalarBinding binding) const {
    if (mode_ == CastMode::Ansi) return raising_datetime_errors(std::move(binding));
    return std::move(binding).on_fault(OnFault::Null);
  }

  /// For faults that only try_cast forgives.
  ScalarBinding strict(ScalarBinding binding) const {
    return mode_ == CastMode::Try ? std::move(binding).on_fault(OnFault::Null) : std::move(binding);
  }
  CastMode strict_mode() const { return mode_ == CastMode::Try ? CastMode::Try : CastMode::Ansi; }

  /// For a function that takes a wider type than `from_`.
  ScalarBinding widening(ScalarBinding binding) const {
    const CallSite site{.name = "cast", .arguments = {{from_}}, .settings = settings_};
    return with_inner_casts(std::move(binding).returns(to_), site, CastMode::Legacy);
  }

  std::optional<ScalarBinding> from_text() const {
    switch (to_.kind()) {
      case Kind::Date:
        return lenient(scalar([](std::string_view text) { return Checked(parse_date(text), kMalformed); }));
      case Kind::Timestamp:
        return lenient(scalar([zone = session_zone(settings_)](std::string_view text) {
          return Checked(parse_timestamp(text, zone), kMalformed);
        }));
      case Kind::TimestampNtz:
        return lenient(scalar([](std::string_view text) { return Checked(parse_timestamp_ntz(text), kMalformed); }));
      case Kind::Time:
        return lenient(scalar([unit = time_resolution(to_)](std::string_view text) -> Checked<int64_t> {
          const std::optional<int64_t> nanos = parse_time(text);
          if (!nanos) return kMalformed;
          return *nanos / unit * unit;
        }));
      case Kind::YearMonthInterval:
        return text_to_interval<int32_t>(parse_year_month_interval);
      case Kind::DayTimeInterval:
        return text_to_interval<int64_t>(parse_day_time_interval);
      case Kind::CalendarInterval:
        return scalar([](std::string_view text) { return Checked(parse_calendar_interval(text), kNullResult); })
            .never_fails();
      default:
        return std::nullopt;
    }
  }

  template <typename Stored>
  ScalarBinding text_to_interval(ParsedInterval (*parse)(std::string_view, const DataType&)) const {
    Fault fault{.message = "The text is not an interval of the target type"};
    return strict(scalar([parse, type = to_, fault](std::string_view text) mutable -> Checked<Stored> {
      const ParsedInterval parsed = parse(text, type);
      if (parsed.ok()) return static_cast<Stored>(parsed.value);
      fault.condition = parsed.condition;
      return fault;
    }));
  }

  ScalarBinding from_date() const {
    if (!to_.is_timestamp()) return always_null({from_}, to_);
    return strict(scalar([zone = zone_for(to_, settings_)](Date date) {
      return Checked(checked_to_utc(micros_of(date.days), zone), kDateTimeOverflow);
    }));
  }

  ScalarBinding from_timestamp() const {
    const TimeZone zone = session_zone(settings_);
    switch (to_.kind()) {
      case Kind::Date:
        return scalar([zone = zone_for(from_, settings_)](int64_t micros) { return days_of(zone.to_local(micros)); });
      case Kind::Timestamp:
        return scalar([zone](int64_t micros) { return zone.to_utc(micros); });
      case Kind::TimestampNtz:
        return scalar([zone](int64_t micros) { return zone.to_local(micros); });
      case Kind::Boolean:
        return scalar([](int64_t micros) { return micros != 0; });
      default:
        return to_number(to_.is_integral()
                             ? scalar([](int64_t micros) { return floor_divide(micros, kMicrosPerSecond); })
                             : scalar([](int64_t micros) { return static_cast<double>(micros) / kMicrosPerSecond; }));
    }
  }

  /// A number that does not fit becomes null outside ANSI mode, rather than wrapping around.
  ScalarBinding to_number(ScalarBinding seconds) const {
    return followed_by_cast(std::move(seconds), to_, mode_ == CastMode::Ansi ? mode_ : CastMode::Try, settings_);
  }

  ScalarBinding from_time() const {
    if (to_.is(Kind::Time)) return scalar([unit = time_resolution(to_)](int64_t nanos) { return nanos / unit * unit; });
    if (to_.is_integral()) return to_number(scalar([](int64_t nanos) { return nanos / kNanosPerSecond; }));
    return to_number(scalar([](int64_t nanos) { return nanos; }).returns(DataType::decimal(14, 9)));
  }

  template <typename Stored>
  ScalarBinding from_stored_interval() const {
    if (to_.is_ansi_interval()) {
      const int64_t unit = to_.end_unit() == IntervalUnit::Second ? 1 : unit_size(to_);
      return scalar([unit](Stored value) { return static_cast<Stored>(value / unit * unit); });
    }
    const bool keeps_fraction = to_.is(Kind::Decimal) && from_.end_unit() == IntervalUnit::Second;
    ScalarBinding count = keeps_fraction ? scalar([](Stored value) { return Int128{value}; }).returns(seconds_type(19))
                                         : scalar([unit = unit_size(from_)](Stored value) { return value / unit; });
    return followed_by_cast(std::move(count), to_, strict_mode(), settings_);
  }

  ScalarBinding from_interval() const {
    return from_.is(Kind::YearMonthInterval) ? from_stored_interval<int32_t>() : from_stored_interval<int64_t>();
  }

  int source_scale() const { return from_.is(Kind::Decimal) ? from_.scale() : 0; }
  DataType long_decimal() const { return DataType::decimal(DataType::kMaxPrecision, source_scale()); }

  template <typename Stored>
  ScalarBinding decimal_to_interval() const {
    return scalar([unit = unit_size(to_), scale = source_scale()](Int128 unscaled) {
      const Checked<Int128> value = multiply_decimals(unscaled, unit, {.dropped = scale});
      return Checked(value.fault == nullptr ? narrowed<Stored>(value.value) : std::nullopt, kCastOverflow);
    });
  }

  ScalarBinding number_to_interval() const {
    ScalarBinding binding =
        to_.is(Kind::YearMonthInterval) ? decimal_to_interval<int32_t>() : decimal_to_interval<int64_t>();
    return widening(strict(std::move(binding).takes({long_decimal()})));
  }

  ScalarBinding real_to_timestamp() const {
    return lenient(scalar([saturates = mode_ == CastMode::Legacy](double seconds) -> Checked<int64_t> {
      if (!std::isfinite(seconds)) return kMalformed;
      const double micros = seconds * kMicrosPerSecond;
      if (!saturates && std::abs(micros) > 0x1p63) return kCastOverflow;
      return saturate<int64_t>(micros);
    }));
  }

  ScalarBinding number_to_timestamp() const {
    if (from_.is(Kind::Boolean)) return scalar([](bool value) { return static_cast<int64_t>(value); });
    if (from_.is_floating()) return widening(real_to_timestamp());
    if (from_.is_integral()) {
      return widening(scalar([](int64_t seconds) {
        using Limits = std::numeric_limits<int64_t>;
        return static_cast<int64_t>(
            std::clamp<Int128>(Int128{seconds} * kMicrosPerSecond, Limits::min(), Limits::max()));
      }));
    }
    const auto to_micros = [scale = source_scale()](Int128 unscaled) {
      if (scale > 6) return static_cast<int64_t>(unscaled / kPowersOfTen[scale - 6]);
      return static_cast<int64_t>(static_cast<UInt128>(unscaled) * static_cast<UInt128>(kPowersOfTen[6 - scale]));
    };
    return widening(scalar(to_micros).takes({long_decimal()}));
  }

  const DataType& from_;
  const DataType& to_;
  CastMode mode_;
  const Settings& settings_;
};

}  // namespace

std::optional<Value> special_datetime(std::string_view text, const DataType& type, const Settings& settings) {
  std::optional<int64_t> value;
  if (type.is(Kind::Date)) value = parse_special_date(text, session_zone(settings));
  if (type.is(Kind::Timestamp)) value = parse_special_timestamp(text, session_zone(settings));
  if (type.is(Kind::TimestampNtz)) value = parse_special_timestamp_ntz(text, session_zone(settings));
  return value ? std::optional(Value::of_integer(*value)) : std::nullopt;
}

std::optional<ScalarBinding> bind_temporal_cast(const DataType& from, const DataType& to, CastMode mode,
                                                const Settings& settings) {
  std::optional<ScalarBinding> binding = TemporalCast(from, to, mode, settings).bind();
  return binding ? std::optional(std::move(*binding).takes({from}).returns(to)) : std::nullopt;
}

}  // namespace firesteel
