#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plan/unresolved_plan.h"
#include "sql/sql_cursor.h"

// The rules of Spark's grammar that more than one file uses. `read_x` moves past an x or fails. `try_read_x` gives null
// or nothing, without moving, if none starts here. `at_x` only looks.

namespace firesteel {

// aliases.cpp

/// Whether a clause of a query starts here: WHERE, ORDER BY, UNION and so on.
bool at_clause(const SqlCursor& cursor, size_t ahead = 0);
/// `[AS] name` after an expression.
std::optional<std::string> try_read_column_alias(SqlCursor& cursor);
/// `[AS] name [(columns)]` after a relation. Gives `input` itself if there is none.
PlanRef read_table_alias(SqlCursor& cursor, PlanRef input);

// literals.cpp, interval_literals.cpp

ExprRef try_read_literal(SqlCursor& cursor);
/// `INTERVAL 1 DAY`, `INTERVAL '1-2' YEAR TO MONTH` or `INTERVAL '1 day'`.
ExprRef try_read_interval(SqlCursor& cursor);
/// The text of a string literal, or null for any other expression.
const std::string* string_literal_value(const Expr& expr);

// expressions.cpp, primaries.cpp

ExprRef read_expression(SqlCursor& cursor);
/// One or more, with commas between.
Exprs read_expressions(SqlCursor& cursor);
/// An expression without AND, OR, NOT or a predicate such as IN at its top.
ExprRef read_value(SqlCursor& cursor);
/// A literal, name, call or bracketed expression, with any subscripts, fields and casts after it.
ExprRef read_primary(SqlCursor& cursor);
/// An expression with perhaps an alias.
ExprRef read_select_item(SqlCursor& cursor);
Exprs read_select_items(SqlCursor& cursor);
/// The items of a SELECT, which also names those that are paths into a variant.
Exprs read_select_list(SqlCursor& cursor);
/// The fields of `(a, b)`, or `row` alone if it is any other expression.
Exprs row_fields(const ExprRef& row);

// calls.cpp, windows.cpp

/// The arguments in parentheses, and the clauses after them.
ExprRef read_call(SqlCursor& cursor, const NameParts& name);
/// In parentheses; there may be none.
Exprs read_arguments(SqlCursor& cursor);
/// CASE, CAST and the calls that have keywords among their arguments.
ExprRef try_read_special_form(SqlCursor& cursor);
/// What follows OVER.
UnresolvedWindow read_window(SqlCursor& cursor);
bool at_window_clause(const SqlCursor& cursor, size_t ahead = 0);
/// Checks and passes a WINDOW clause, if there is one: `read_window` has already looked ahead to it.
void skip_window_clause(SqlCursor& cursor);
/// `ASC`, `DESC` and `NULLS FIRST` after `expr`.
SortOrder read_sort_direction(SqlCursor& cursor, ExprRef expr);
std::vector<SortOrder> read_sort_orders(SqlCursor& cursor);

// queries.cpp, grouping.cpp, pipes.cpp

/// Tells `(SELECT 1) UNION ...` from `(SELECT 1) + 1` and `(SELECT 1) t JOIN ...`.
bool at_query(const SqlCursor& cursor, size_t ahead = 0);
PlanRef read_query(SqlCursor& cursor);
PlanRef read_parenthesized_query(SqlCursor& cursor);
/// A SELECT, VALUES, TABLE or bracketed query, without set operations after it.
PlanRef read_query_primary(SqlCursor& cursor);
std::optional<SetOperation> try_read_set_operator(SqlCursor& cursor);
/// The hints after SELECT, and then the select list.
struct SelectClause {
  std::vector<UnresolvedHint> hints;
  Select select;

  PlanRef over(PlanRef input) &&;
};
SelectClause read_select_clause(SqlCursor& cursor);
/// ORDER BY, LIMIT and their kin. Gives `input` itself if there are none.
PlanRef read_result_clauses(SqlCursor& cursor, PlanRef input);
/// What follows GROUP BY.
void read_grouping(SqlCursor& cursor, Select& select);
/// What follows `|>`.
PlanRef read_pipe_operator(SqlCursor& cursor, PlanRef input);

// relations.cpp, pivots.cpp

/// What follows FROM.
PlanRef read_from_clause(SqlCursor& cursor);
PlanRef read_inline_table(SqlCursor& cursor);
PlanRef read_lateral_views(SqlCursor& cursor, PlanRef input);
/// `key = value, ...` and the closing parenthesis.
Options read_options(SqlCursor& cursor);
PlanRef try_read_join(SqlCursor& cursor, const PlanRef& left);
PlanRef try_read_sample(SqlCursor& cursor, const PlanRef& input);
bool at_pivot(const SqlCursor& cursor, size_t ahead = 0);
/// PIVOT or UNPIVOT.
PlanRef try_read_pivot(SqlCursor& cursor, const PlanRef& input);

// statements.cpp, and a file for each family of statements

PlanRef read_statement(SqlCursor& cursor);
PlanRef try_read_setting_statement(SqlCursor& cursor);
PlanRef try_read_view_statement(SqlCursor& cursor);
PlanRef try_read_variable_statement(SqlCursor& cursor);
PlanRef try_read_catalog_statement(SqlCursor& cursor);

}  // namespace firesteel
