#include "sql/grammar.h"

namespace firesteel {
namespace {

/// Literals and their concatenations, which need no session to compute.
std::optional<std::string> fold_string(const Expr& expr) {
  if (const std::string* text = string_literal_value(expr)) return *text;
  const auto* call = expr.try_as<UnresolvedCall>();
  if (call == nullptr || call->name != "concat") return std::nullopt;
  std::string joined;
  for (const ExprRef& child : expr.children) {
    const std::optional<std::string> part = fold_string(*child);
    if (!part) return std::nullopt;
    joined += *part;
  }
  return joined;
}

NameParts read_identifier_clause(SqlCursor& cursor) {
  cursor.expect("IDENTIFIER");
  const ExprRef text = cursor.read_parenthesized([&] { return read_expression(cursor); });
  if (const std::optional<std::string> folded = fold_string(*text)) return parse_multipart_name(*folded);
  if (!cursor.parameters().evaluate_name) {
    fail("NOT_A_CONSTANT_STRING.NOT_CONSTANT", "The argument of IDENTIFIER must be a constant string.");
  }
  return parse_multipart_name(cursor.parameters().evaluate_name(text));
}

bool at_join_word(const SqlCursor& cursor, size_t ahead) {
  return cursor.at_any(
      {"JOIN", "INNER", "CROSS", "LEFT", "RIGHT", "FULL", "SEMI", "ANTI", "NATURAL", "LATERAL", "ON", "USING"}, ahead);
}

bool at_set_operator(const SqlCursor& cursor, size_t ahead) {
  return cursor.at_any({"UNION", "INTERSECT", "EXCEPT", "MINUS"}, ahead);
}

/// A table's alias, unlike a column's, is never a word of a join or a set operation.
bool at_table_alias(const SqlCursor& cursor, size_t ahead) {
  return cursor.at_name(ahead) && !at_join_word(cursor, ahead) && !at_set_operator(cursor, ahead);
}

}  // namespace

NameParts read_object_name(SqlCursor& cursor) {
  NameParts parts = cursor.at("IDENTIFIER (") ? read_identifier_clause(cursor) : cursor.read_multipart_name();
  while (cursor.accept(".")) parts.push_back(read_single_name(cursor));
  return parts;
}

std::string read_single_name(SqlCursor& cursor) {
  if (!cursor.at("IDENTIFIER (")) return cursor.read_name();
  const size_t start = cursor.position();
  NameParts parts = read_identifier_clause(cursor);
  if (parts.size() > 1) cursor.fail_at(start, "IDENTIFIER_TOO_MANY_NAME_PARTS", "This name must have a single part.");
  return std::move(parts.front());
}

std::string read_string_constant(SqlCursor& cursor) {
  if (!cursor.at_parameter()) return cursor.read_string();
  const size_t start = cursor.position();
  const ExprRef value = cursor.read_parameter();
  if (const std::string* text = string_literal_value(*value)) return *text;
  cursor.fail_at(start, "PARSE_SYNTAX_ERROR", "This parameter must be a string.");
}

bool at_clause(const SqlCursor& cursor, size_t ahead) {
  if (cursor.at_any({"GROUP BY", "ORDER BY", "SORT BY", "CLUSTER BY", "DISTRIBUTE BY", "LATERAL VIEW", "INSERT INTO",
                     "INSERT OVERWRITE"},
                    ahead)) {
    return true;
  }
  if (at_set_operator(cursor, ahead)) return cursor.at("FROM", ahead + 1) || !cursor.at_item_end(ahead + 1);
  if (cursor.at_any({"FROM", "WHERE", "HAVING", "LIMIT", "OFFSET", "SELECT"}, ahead)) {
    return !cursor.at_item_end(ahead + 1);
  }
  return at_window_clause(cursor, ahead);
}

std::optional<std::string> try_read_column_alias(SqlCursor& cursor) {
  const bool has_keyword = cursor.at("AS") && cursor.at_name(1) && cursor.accept("AS");
  // FOR follows the aggregates of a PIVOT.
  if (!has_keyword && (!cursor.at_name() || at_clause(cursor) || cursor.at_keyword("FOR"))) return std::nullopt;
  return read_single_name(cursor);
}

PlanRef read_table_alias(SqlCursor& cursor, PlanRef input) {
  const bool has_keyword = cursor.at("AS") && at_table_alias(cursor, 1) && cursor.accept("AS");
  if (!has_keyword && (!at_table_alias(cursor, 0) || at_clause(cursor) || at_pivot(cursor))) return input;
  TableAlias alias{.name = {read_single_name(cursor)}};
  if (cursor.at("(")) alias.column_names = cursor.read_name_list();
  return make_plan(std::move(alias), {std::move(input)});
}

}  // namespace firesteel
