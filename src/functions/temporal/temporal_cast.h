#pragma once

#include <optional>

#include "functions/cast.h"

namespace firesteel {

/// A cast from or to a date, timestamp, time or interval, other than to a string or a variant; nothing for
/// other pairs. It does not check `can_cast`, and leaves nullability to `bind_cast`.
std::optional<ScalarBinding> bind_temporal_cast(const DataType& from, const DataType& to, CastMode mode,
                                                const Settings& settings);

/// What a constant "epoch", "now", "today", "yesterday" or "tomorrow" is cast to, if `type` is a date or a timestamp.
std::optional<Value> special_datetime(std::string_view text, const DataType& type, const Settings& settings);

}  // namespace firesteel
