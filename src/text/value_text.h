#pragma once

#include <string>

#include "types/data_type.h"
#include "types/time_zone.h"
#include "types/value.h"

namespace firesteel {

/// A value as CAST(... AS STRING) gives it, and "NULL" for null. For column names, plans and messages.
std::string value_to_text(const Value& value, const DataType& type, const TimeZone& zone = {});

/// A value as a SQL literal, as in `'it\'s'`, `1L` and `DATE '2024-01-01'`.
std::string value_to_sql(const Value& value, const DataType& type, const TimeZone& zone = {});

}  // namespace firesteel
