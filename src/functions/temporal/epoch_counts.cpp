// Dates and timestamps to and from counts of days, seconds, milliseconds and microseconds since 1970.

#include <cmath>

#include "functions/casts/saturate.h"
#include "functions/registry.h"
#include "functions/temporal/temporal_binding.h"
#include "types/datetime.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

constexpr Fault kFinerThanMicros{"ARITHMETIC_OVERFLOW", "A timestamp cannot hold a fraction of a microsecond"};

/// These functions take no string, nor any other kind of value, in place of their own.
void add_exact(FunctionRegistry& registry, std::string_view name, const ScalarBinding& binding) {
  registry.add(name, [binding](const CallSite& site) {
    site.expect_count(1);
    const DataType& given = site.type(0);
    const DataType& wanted = binding.parameters[0];
    const bool fits = given == wanted || given.is(Kind::Null) || (given.is_integral() && wanted.is_integral());
    if (!fits) site.reject(0, wanted.sql());
    return binding;
  });
}

template <int64_t kUnit>
int64_t units_since_epoch(Timestamp instant) {
  return floor_divide(instant.micros, kUnit);
}

template <int64_t kUnit>
ScalarBinding bind_timestamp_of_units() {
  return scalar([](int64_t count) { return Checked(narrowed<int64_t>(Int128{count} * kUnit), kDateTimeOverflow); })
      .returns(Kind::Timestamp);
}

Checked<int64_t> timestamp_of_real_seconds(double seconds) {
  if (!std::isfinite(seconds)) return kNullResult;
  return saturate<int64_t>(seconds * kMicrosPerSecond);
}

ScalarBinding bind_timestamp_of_decimal(int scale) {
  const auto to_micros = [scale](Int128 unscaled) -> Checked<int64_t> {
    if (scale <= 6) {
      if (!narrowed<int64_t>(unscaled)) return kDateTimeOverflow;
      return {narrowed<int64_t>(unscaled * kPowersOfTen[6 - scale]), kDateTimeOverflow};
    }
    if (unscaled % kPowersOfTen[scale - 6] != 0) return kFinerThanMicros;
    return {narrowed<int64_t>(unscaled / kPowersOfTen[scale - 6]), kDateTimeOverflow};
  };
  return scalar(to_micros).takes({DataType::decimal(DataType::kMaxPrecision, scale)}).returns(Kind::Timestamp);
}

ScalarBinding bind_timestamp_seconds(const CallSite& site) {
  site.expect_count(1);
  const DataType& type = site.type(0);
  if (type.is(Kind::Decimal)) return bind_timestamp_of_decimal(type.scale());
  if (type.is_integral()) return bind_timestamp_of_units<kMicrosPerSecond>();
  if (!type.is_floating() && !type.is(Kind::Null)) site.reject(0, "a number");
  return scalar<timestamp_of_real_seconds>().returns(Kind::Timestamp).nullable().never_fails();
}

void add_functions(FunctionRegistry& registry) {
  add_exact(registry, "unix_date", reinterpreting(Kind::Date, Kind::Int));
  add_exact(registry, "unix_seconds", scalar<units_since_epoch<kMicrosPerSecond>>());
  add_exact(registry, "unix_millis", scalar<units_since_epoch<1000>>());
  add_exact(registry, "unix_micros", reinterpreting(Kind::Timestamp, Kind::Long));
  registry.add("date_from_unix_date", {reinterpreting(Kind::Int, Kind::Date)});
  registry.add("timestamp_seconds", bind_timestamp_seconds);
  add_exact(registry, "timestamp_millis", bind_timestamp_of_units<1000>());
  add_exact(registry, "timestamp_micros", reinterpreting(Kind::Long, Kind::Timestamp));
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
