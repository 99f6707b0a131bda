#pragma once

#include <string_view>

#include "plan/unresolved_expr.h"

namespace firesteel {

/// Cuts a DataFrame's column name at its dots. Unlike in SQL, only a dot or a backtick needs backticks around it.
NameParts split_column_name(std::string_view name);

inline ExprRef column_named(std::string_view name) { return unresolved_column(split_column_name(name)); }

}  // namespace firesteel
