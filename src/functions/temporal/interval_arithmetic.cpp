#include "functions/temporal/interval_arithmetic.h"

#include <algorithm>
#include <cmath>

#include "functions/casts/saturate.h"
#include "functions/decimal/wide_arithmetic.h"
#include "functions/scalar.h"
#include "types/datetime.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

constexpr Fault kIntervalOverflow{"INTERVAL_ARITHMETIC_OVERFLOW.WITH_SUGGESTION",
                                  "The interval is out of range; the try_ functions give NULL instead"};
constexpr Fault kNegationOverflow{"INTERVAL_ARITHMETIC_OVERFLOW.WITHOUT_SUGGESTION", "The interval is out of range"};
constexpr Fault kOverflow{"ARITHMETIC_OVERFLOW", "The interval is out of range"};
constexpr Fault kZeroDivisor{"INTERVAL_DIVIDED_BY_ZERO", "The divisor is zero; try_divide gives NULL instead"};
constexpr Fault kZeroInterval{"DIVIDE_BY_ZERO", "The divisor is an interval of no length"};

/// Calls `body.template operator()<T>()` with the C++ type that stores an ANSI interval.
template <typename Body>
ScalarBinding with_storage(const DataType& type, Body body) {
  if (type.is(TypeKind::YearMonthInterval)) return body.template operator()<int32_t>();
  return body.template operator()<int64_t>();
}

DataType common_interval(const DataType& left, const DataType& right) {
  return DataType::interval(std::min(left.start_unit(), right.start_unit()),
                            std::max(left.end_unit(), right.end_unit()));
}

Checked<CalendarInterval> calendar_interval(int64_t months, int64_t days, Int128 micros) {
  const CalendarInterval wrapped{static_cast<int32_t>(months), static_cast<int32_t>(days),
                                 static_cast<int64_t>(micros)};
  if (wrapped.months == months && wrapped.days == days && wrapped.microseconds == micros) return wrapped;
  return {wrapped, kOverflow};
}

/// Drops a fraction of a month, and turns a fraction of a day into microseconds.
Checked<CalendarInterval> calendar_interval_of_reals(double months, double days, double micros) {
  const CalendarInterval whole{.months = saturate<int32_t>(months), .days = saturate<int32_t>(days)};
  const double all_micros = micros + (static_cast<double>(kMicrosPerDay) * (days - whole.days));
  const CalendarInterval result{whole.months, whole.days, saturate<int64_t>(std::floor(all_micros + 0.5))};
  if (whole.months == saturate<int64_t>(months) && whole.days == saturate<int64_t>(days)) return result;
  return {result, kOverflow};
}

OnFault wraps_unless(bool ansi) { return ansi ? OnFault::Raise : OnFault::KeepValue; }

template <typename Stored>
Checked<Stored> rounded(double value) {
  if (!(std::abs(value) < 0x1p100)) return kOverflow;
  return {narrowed<Stored>(static_cast<Int128>(std::round(value))), kOverflow};
}

template <typename Stored>
Checked<Stored> fitted(Checked<Int128> value) {
  return {value.fault == nullptr ? narrowed<Stored>(value.value) : std::nullopt, kOverflow};
}

DataType scaling_parameter(const DataType& given) {
  if (given.is(TypeKind::Decimal)) return DataType::decimal(DataType::kMaxPrecision, given.scale());
  return given.is_integral() ? TypeKind::Long : TypeKind::Double;
}

template <typename Stored>
ScalarBinding bind_product(const DataType& factor) {
  if (factor.is(TypeKind::Double)) {
    return scalar([](Stored interval, double by) { return rounded<Stored>(static_cast<double>(interval) * by); });
  }
  if (factor.is(TypeKind::Long)) {
    return scalar([](Stored interval, int64_t by) { return fitted<Stored>(Int128{interval} * by); });
  }
  return scalar([scale = factor.scale()](Stored interval, Int128 by) {
    return fitted<Stored>(multiply_decimals(interval, by, {.dropped = scale}));
  });
}

template <typename Stored>
ScalarBinding bind_quotient(const DataType& divisor) {
  if (divisor.is(TypeKind::Double)) {
    return scalar([](Stored interval, double by) {
      return by == 0 ? kZeroDivisor : rounded<Stored>(static_cast<double>(interval) / by);
    });
  }
  if (divisor.is(TypeKind::Long)) {
    return scalar([](Stored interval, int64_t by) -> Checked<Stored> {
      if (by == 0) return kZeroDivisor;
      const Int128 sign = by < 0 ? -1 : 1;
      return {narrowed<Stored>(divide_half_up(sign * interval, sign * by)), kIntervalOverflow};
    });
  }
  return scalar([scale = divisor.scale()](Stored interval, Int128 by) {
    return by == 0 ? kZeroDivisor : fitted<Stored>(divide_decimals(interval, by, {.left = scale}));
  });
}

}  // namespace

ScalarBinding bind_interval_sum(const DataType& left, const DataType& right, bool subtracts, bool ansi) {
  const int64_t sign = subtracts ? -1 : 1;
  if (left.is(TypeKind::CalendarInterval)) {
    const auto add = [sign](const CalendarInterval& first, const CalendarInterval& second) {
      return calendar_interval(first.months + (sign * second.months), first.days + (sign * second.days),
                               first.microseconds + (Int128{sign} * second.microseconds));
    };
    return scalar(add).on_fault(wraps_unless(ansi));
  }
  const auto bind = [sign]<typename Stored>() {
    return scalar([sign](Stored first, Stored second) -> Checked<Stored> {
      return {narrowed<Stored>(first + (Int128{sign} * second)), kIntervalOverflow};
    });
  };
  return with_storage(left, bind).takes({left, right}).returns(common_interval(left, right));
}

ScalarBinding bind_interval_product(const DataType& interval, const DataType& factor, bool ansi) {
  if (interval.is(TypeKind::CalendarInterval)) {
    const auto multiply = [](const CalendarInterval& value, double by) {
      return calendar_interval_of_reals(value.months * by, value.days * by,
                                        static_cast<double>(value.microseconds) * by);
    };
    return scalar(multiply).on_fault(wraps_unless(ansi)).nullable().shown_as("multiply_interval({0}, {1})");
  }
  const DataType parameter = scaling_parameter(factor);
  return with_storage(interval, [&]<typename Stored>() { return bind_product<Stored>(parameter); })
      .takes({interval, parameter})
      .returns(interval.kind())
      .shown_as("({0} * {1})");
}

ScalarBinding bind_interval_quotient(const DataType& interval, const DataType& divisor, bool ansi) {
  if (interval.is(TypeKind::CalendarInterval)) {
    const auto divide = [ansi](const CalendarInterval& value, double by) -> Checked<CalendarInterval> {
      if (by == 0) return ansi ? kZeroDivisor : kNullResult;
      return calendar_interval_of_reals(value.months / by, value.days / by,
                                        static_cast<double>(value.microseconds) / by);
    };
    return scalar(divide).on_fault(wraps_unless(ansi)).nullable().shown_as("divide_interval({0}, {1})");
  }
  const DataType parameter = scaling_parameter(divisor);
  return with_storage(interval, [&]<typename Stored>() { return bind_quotient<Stored>(parameter); })
      .takes({interval, parameter})
      .returns(interval.kind());
}

ScalarBinding bind_interval_ratio(const DataType& left, const DataType& right, bool ansi) {
  const auto bind = []<typename Stored>() {
    return scalar([](Stored dividend, Stored divisor) -> Checked<int64_t> {
      if (divisor == 0) return kZeroInterval;
      return static_cast<int64_t>(Int128{dividend} / divisor);
    });
  };
  return with_storage(left, bind).takes({left, right}).on_fault(ansi ? OnFault::Raise : OnFault::Null).nullable();
}

ScalarBinding bind_interval_negation(const DataType& type, bool ansi) {
  if (type.is(TypeKind::CalendarInterval)) {
    const auto negate = [](const CalendarInterval& value) {
      return calendar_interval(-int64_t{value.months}, -int64_t{value.days}, -Int128{value.microseconds});
    };
    return scalar(negate).on_fault(wraps_unless(ansi));
  }
  const auto bind = []<typename Stored>() {
    return scalar(
        [](Stored value) -> Checked<Stored> { return {narrowed<Stored>(-Int128{value}), kNegationOverflow}; });
  };
  return with_storage(type, bind).takes({type}).returns(type);
}

ScalarBinding bind_interval_magnitude(const DataType& type) {
  const auto bind = []<typename Stored>() {
    return scalar([](Stored value) { return fitted<Stored>(value < 0 ? -Int128{value} : value); });
  };
  return with_storage(type, bind).takes({type}).returns(type);
}

}  // namespace firesteel
