#pragma once

#include <vector>

#include "analyzer/scope.h"

namespace firesteel {

/// For each position, the type that holds the columns of both plans. Fails if there is none.
std::vector<DataType> common_column_types(const Plan& left, const Plan& right, const Settings& settings);

/// New columns, named like the left's, for the rows of both plans, whose types are the same.
Columns merged_columns(const Plan& left, const Plan& right);

Relation combine(const SetOperation& operation, const Relation& left, const Relation& right,
                 const SettingsRef& settings);

}  // namespace firesteel
