#pragma once

#include <optional>

#include "text/token_cursor.h"
#include "types/data_type.h"

// Types as SQL spells them.

namespace firesteel {

DataType read_data_type(TokenCursor& cursor);

/// As in "a INT NOT NULL COMMENT 'text'".
Field read_field(TokenCursor& cursor);

/// The unit that YEAR, MONTH... SECOND names.
std::optional<IntervalUnit> find_interval_unit(std::string_view keyword);

/// Whether "start TO end" is an interval type.
bool is_interval_range(IntervalUnit start, IntervalUnit end);

/// Fails with UNSUPPORTED_TIME_TYPE unless the dialect has it.
DataType time_type(const SqlDialect& dialect, int precision);

}  // namespace firesteel
