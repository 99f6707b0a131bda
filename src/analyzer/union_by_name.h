#pragma once

#include "analyzer/scope.h"

namespace firesteel {

/// Puts the columns and nested fields of two materialized relations in one order: the left's, then those that only the
/// right has. What a side lacks is null if `allow_missing`, and an error if not.
void align_by_name(Relation& left, Relation& right, bool allow_missing, const SettingsRef& settings);

}  // namespace firesteel
