#pragma once

#include "functions/cast.h"
#include "functions/scalar.h"
#include "types/time_zone.h"

// What the binders of date and time functions share.

namespace firesteel {

inline constexpr Fault kDateTimeOverflow{"DATETIME_OVERFLOW", "The result is out of its type's range"};

inline bool has_date(const DataType& type) { return type.is(TypeKind::Date) || type.is_timestamp(); }

inline bool is_try(const CallSite& site) { return site.name.starts_with("try_"); }

/// Faults are raised only in ANSI mode, and never by a `try_` function.
inline OnFault fault_policy(const CallSite& site) {
  return site.ansi() && !is_try(site) ? OnFault::Raise : OnFault::Null;
}

TimeZone session_zone(const Settings& settings);

/// The zone whose wall clock a timestamp of this type is read on. For TIMESTAMP_NTZ that is UTC, which shifts nothing.
TimeZone zone_for(const DataType& type, const Settings& settings);

/// What TIMESTAMP means under spark.sql.timestampType.
DataType default_timestamp_type(const Settings& settings);

/// The argument's own type if it is a TIMESTAMP_NTZ, else TIMESTAMP.
DataType timestamp_parameter(const CallSite& site, size_t index);

/// The argument's own type if it is a TIME, else TIME(6).
DataType time_parameter(const CallSite& site, size_t index);

/// Fails with UNSUPPORTED_TIME_TYPE unless spark.sql.timeType.enabled is set, as Spark's functions of TIME do.
void require_time_type(const Settings& settings);

/// Microseconds as the seconds of a DECIMAL(`precision`, 6).
inline DataType seconds_type(int precision) { return DataType::decimal(precision, 6); }

/// A function of two arguments that takes them the other way round.
ScalarBinding with_swapped_arguments(ScalarBinding binding);

/// A function whose result is cast to `type`.
ScalarBinding followed_by_cast(ScalarBinding binding, const DataType& type, CastMode mode, const Settings& settings);

/// A strict function that is null in every row.
ScalarBinding always_null(std::vector<DataType> parameters, DataType result);

/// A function whose result is its argument's bytes, read as another type.
ScalarBinding reinterpreting(DataType parameter, DataType result);

}  // namespace firesteel
