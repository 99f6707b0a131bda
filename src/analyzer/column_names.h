#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plan/unresolved_expr.h"

// The pieces of the name that Spark gives a column which has no alias.

namespace firesteel {

std::string literal_text(const Expr& literal, const Settings& settings);

/// Fills in a Signature's `display`. An empty pattern means `name(arguments)`.
std::string call_text(std::string_view name, std::string_view pattern, const std::vector<std::string>& arguments);

/// As in "x DESC NULLS LAST".
std::string order_text(std::string_view key, const SortOrder& order);

std::string subquery_text(SubqueryKind kind, const std::vector<std::string>& values,
                          const std::vector<std::string>& outer_columns);

}  // namespace firesteel
