#pragma once

#include "analyzer/environment.h"

// `window`, `session_window` and `window_time`, which group rows by stretches of time.

namespace firesteel {

/// If the unresolved `items` or `keys` call `window` or `session_window`, adds the column that the call stands for,
/// with a row for each window that a row of the input falls in.
Relation add_time_window(Relation input, const Exprs& items, const Exprs& keys, const Environment& environment);

ExprRef last_instant_of_window(const ExprRef& window, const SettingsRef& settings);

}  // namespace firesteel
