#pragma once

#include "functions/cast.h"
#include "functions/scalar.h"
#include "types/time_zone.h"

// What the binders of date and time functions share.

namespace firesteel {

inline constexpr Fault kDateTimeOverflow{"DATETIME_OVERFLOW", "The result is out of its type's range"};

TimeZone session_zone(const Settings& settings);

/// The zone whose wall clock a timestamp of this type is read on. For TIMESTAMP_NTZ that is UTC, which shifts nothing.
TimeZone zone_for(const DataType& type, const Settings& settings);

/// What TIMESTAMP means under spark.sql.timestampType.
DataType default_timestamp_type(const Settings& settings);

/// The argument's own type if it is a TIMESTAMP_NTZ, else TIMESTAMP.
DataType timestamp_parameter(const CallSite& site, size_t index);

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

inline constexpr Fault kUnknownZone{"INVALID_TIMEZONE",
                                    "A time zone is a region, as in 'Europe/Oslo', or an offset, as in '+01:00'"};

}  // namespace firesteel
