#include "sql/grammar.h"

namespace firesteel {
namespace {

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
  return cursor.read_name();
}

PlanRef read_table_alias(SqlCursor& cursor, PlanRef input) {
  const bool has_keyword = cursor.at("AS") && at_table_alias(cursor, 1) && cursor.accept("AS");
  if (!has_keyword && (!at_table_alias(cursor, 0) || at_clause(cursor) || at_pivot(cursor))) return input;
  TableAlias alias{.name = {cursor.read_name()}};
  if (cursor.at("(")) alias.column_names = cursor.read_name_list();
  return make_plan(std::move(alias), {std::move(input)});
}

}  // namespace firesteel
