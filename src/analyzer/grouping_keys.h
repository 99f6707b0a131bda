#pragma once

#include <unordered_set>

#include "expr/expr.h"

namespace firesteel {

/// Whether two expressions over the columns `input` are the same key: `a + b` is `b + a`, and a subquery may be written
/// twice.
bool same_key(const ExprRef& left, const ExprRef& right, const std::unordered_set<ColumnId>& input);

/// The value with the entries of every map in it sorted, so that equal maps are stored alike.
ExprRef with_sorted_maps(const ExprRef& value, const SettingsRef& settings);

}  // namespace firesteel
