#include "base/ascii.h"
#include "plan/commands.h"
#include "sql/grammar.h"
#include "text/type_parser.h"

namespace firesteel {
namespace {

std::optional<CreateView::Scope> try_read_view_scope(SqlCursor& cursor) {
  using enum CreateView::Scope;
  if (cursor.accept("GLOBAL TEMPORARY VIEW") || cursor.accept("GLOBAL TEMP VIEW")) return GlobalTemporary;
  if (cursor.accept("TEMPORARY VIEW") || cursor.accept("TEMP VIEW")) return Temporary;
  if (cursor.accept("VIEW")) return Permanent;
  return std::nullopt;
}

std::vector<std::string> read_view_columns(SqlCursor& cursor) {
  const auto read_column = [&] {
    std::string name = cursor.read_name();
    if (cursor.accept("COMMENT")) cursor.read_string();
    return name;
  };
  return cursor.read_parenthesized([&] { return cursor.read_list(read_column); });
}

bool at_data_source(const SqlCursor& cursor) {
  return cursor.at("USING", cursor.at("(") ? cursor.after_parentheses() : 0);
}

/// `[(schema)] USING format [OPTIONS (...)]`.
PlanRef read_data_source(SqlCursor& cursor) {
  ReadFiles files;
  if (cursor.at("(")) {
    files.schema = cursor.read_parenthesized([&] { return cursor.read_list([&] { return read_field(cursor); }); });
  }
  cursor.expect("USING");
  files.format = ascii_lower(cursor.read_multipart_name().back());
  if (cursor.accept("OPTIONS (")) files.options = read_options(cursor);
  if (auto path = files.options.extract("path")) files.paths.push_back(std::move(path.mapped()));
  return make_plan(std::move(files));
}

PlanRef read_view_query(SqlCursor& cursor, CreateView& view) {
  if (at_data_source(cursor)) return read_data_source(cursor);
  if (cursor.at("(")) view.column_names = read_view_columns(cursor);
  if (cursor.accept("COMMENT")) cursor.read_string();
  if (cursor.at_any({"TBLPROPERTIES", "WITH SCHEMA", "PARTITIONED ON", "DEFAULT COLLATION"})) {
    unsupported(fmt::format("CREATE VIEW ... {}", cursor.keyword()));
  }
  cursor.expect("AS");
  return read_query(cursor);
}

PlanRef try_read_create_view(SqlCursor& cursor) {
  const size_t start = cursor.position();
  if (!cursor.accept("CREATE")) return nullptr;
  const bool replace = cursor.accept("OR REPLACE");
  const std::optional<CreateView::Scope> scope = try_read_view_scope(cursor);
  if (!scope) {
    cursor.move_to(start);
    return nullptr;
  }
  CreateView view{
      .scope = *scope, .replace = replace, .if_not_exists = cursor.accept("IF NOT EXISTS"), .from_sql = true};
  if (view.replace && view.if_not_exists) {
    cursor.fail_at(start, "PARSE_SYNTAX_ERROR", "A view cannot have both OR REPLACE and IF NOT EXISTS.");
  }
  view.name = cursor.read_multipart_name();
  PlanRef query = read_view_query(cursor, view);
  return make_plan(std::move(view), {std::move(query)});
}

}  // namespace

PlanRef try_read_view_statement(SqlCursor& cursor) {
  const bool drops_view = cursor.accept("DROP VIEW");
  if (!drops_view && !cursor.accept("DROP TABLE")) return try_read_create_view(cursor);
  DropRelation drop{.is_view = drops_view, .if_exists = cursor.accept("IF EXISTS")};
  drop.name = cursor.read_multipart_name();
  if (!drops_view) cursor.accept("PURGE");
  return make_plan(std::move(drop));
}

}  // namespace firesteel
