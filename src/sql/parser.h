#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/settings.h"
#include "plan/unresolved_expr.h"

// Spark SQL to unresolved plans. Bad text fails with PARSE_SYNTAX_ERROR or a more exact condition, and its position.

namespace firesteel {

/// The unresolved expressions that stand for `:name` and `?`.
struct SqlParameters {
  std::map<std::string, ExprRef> named;
  Exprs positional;
  /// Gives the string that an unresolved constant, such as a variable, stands for in IDENTIFIER(). May be empty.
  std::function<std::string(const ExprRef&)> evaluate_name;
  /// Given to each table that a query reads.
  std::map<std::string, std::string> table_options;
};

/// A query, or one of plan/commands.h.
PlanRef parse_statement(std::string_view sql, const SettingsRef& settings, const SqlParameters& parameters = {});

/// One item of a select list, so it may be a star or have an alias.
ExprRef parse_expression(std::string_view sql, const SettingsRef& settings);

/// A table's name, as in "db.`my table`".
NameParts parse_multipart_name(std::string_view sql);

/// Cuts a script at the semicolons outside strings and comments, and drops empty statements.
std::vector<std::string> split_statements(std::string_view script);

}  // namespace firesteel
