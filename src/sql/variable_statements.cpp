#include "plan/variable_commands.h"
#include "sql/grammar.h"
#include "text/type_parser.h"

namespace firesteel {
namespace {

std::vector<NameParts> read_variable_names(SqlCursor& cursor) {
  return cursor.read_list([&] { return cursor.read_multipart_name(); });
}

PlanRef read_declare(SqlCursor& cursor) {
  const size_t start = cursor.position();
  DeclareVariables declare{.replace = cursor.accept("OR REPLACE")};
  if (cursor.at_any({"VAR", "VARIABLE"}) && cursor.at_name(1)) cursor.next();
  declare.names = read_variable_names(cursor);
  if (!cursor.at_end() && !cursor.at_any({"DEFAULT", "="})) declare.type = read_data_type(cursor);
  if (cursor.accept("DEFAULT") || cursor.accept("=")) declare.default_value = read_expression(cursor);
  if (!declare.type && !declare.default_value) {
    cursor.fail_at(start, "INVALID_SQL_SYNTAX.VARIABLE_TYPE_OR_DEFAULT_REQUIRED",
                   "A variable needs a type or a default.");
  }
  return make_plan(std::move(declare));
}

PlanRef read_assignments(SqlCursor& cursor) {
  SetVariables set;
  if (cursor.at("(")) {
    set.names = cursor.read_parenthesized([&] { return read_variable_names(cursor); });
    cursor.expect("=");
    return make_plan(std::move(set), {read_parenthesized_query(cursor)});
  }
  set.values = cursor.read_list([&] {
    set.names.push_back(cursor.read_multipart_name());
    cursor.expect("=");
    return cursor.at_item_end(1) && cursor.accept("DEFAULT") ? nullptr : read_expression(cursor);
  });
  return make_plan(std::move(set));
}

PlanRef read_execute_immediate(SqlCursor& cursor) {
  ExecuteImmediate execute{.text = read_expression(cursor)};
  if (cursor.accept("INTO")) execute.into = read_variable_names(cursor);
  if (cursor.accept("USING")) {
    const bool bracketed = cursor.at("(") && !at_query(cursor) && cursor.at_end(cursor.after_parentheses());
    if (bracketed) cursor.next();
    execute.arguments = read_select_items(cursor);
    if (bracketed) cursor.expect(")");
  }
  return make_plan(std::move(execute));
}

}  // namespace

PlanRef try_read_variable_statement(SqlCursor& cursor) {
  if (cursor.accept("DECLARE")) return read_declare(cursor);
  if (cursor.accept("SET VAR") || cursor.accept("SET VARIABLE")) return read_assignments(cursor);
  if (cursor.accept("EXECUTE IMMEDIATE")) return read_execute_immediate(cursor);
  if (!cursor.at_any({"DROP TEMPORARY", "DROP TEMP"}) || !cursor.at_any({"VARIABLE", "VAR"}, 2)) return nullptr;
  cursor.move_to(cursor.position() + 3);
  DropVariable drop{.if_exists = cursor.accept("IF EXISTS")};
  drop.name = cursor.read_multipart_name();
  return make_plan(std::move(drop));
}

}  // namespace firesteel
