#include "plan/catalog_commands.h"
#include "sql/grammar.h"

namespace firesteel {
namespace {

/// Moves past one of these keywords, unless it is the statement's last word and so a name.
bool accept_modifier(SqlCursor& cursor, std::initializer_list<std::string_view> keywords) {
  if (!cursor.at_any(keywords) || cursor.at_end(1) || cursor.at(".", 1)) return false;
  cursor.next();
  return true;
}

NameParts read_container(SqlCursor& cursor) {
  return cursor.accept("IN") || cursor.accept("FROM") ? cursor.read_multipart_name() : NameParts();
}

NamePattern read_pattern(SqlCursor& cursor) {
  if (!cursor.accept("LIKE") && cursor.at_end()) return std::nullopt;
  return cursor.read_string();
}

PlanRef table_named(NameParts name) { return make_plan(UnresolvedTable{.name = std::move(name)}); }

PlanRef read_show_functions(SqlCursor& cursor, bool built_in) {
  ShowFunctions show{.built_in = built_in, .database = read_container(cursor)};
  const bool is_bare_name = cursor.at_name(cursor.at("LIKE") ? 1 : 0);
  if (is_bare_name) cursor.accept("LIKE");
  show.pattern = is_bare_name ? cursor.read_multipart_name().back() : read_pattern(cursor);
  return make_plan(std::move(show));
}

PlanRef read_show_columns(SqlCursor& cursor) {
  NameParts table = read_container(cursor);
  if (table.empty()) cursor.fail_expecting("IN or FROM");
  const NameParts database = read_container(cursor);
  if (table.size() == 1) table.insert(table.begin(), database.begin(), database.end());
  return make_plan(ShowColumns{}, {table_named(std::move(table))});
}

PlanRef try_read_show(SqlCursor& cursor) {
  const auto shows = [&](std::initializer_list<std::string_view> subjects) {
    return std::ranges::any_of(
        subjects, [&](std::string_view subject) { return cursor.accept(fmt::format("SHOW {}", subject)); });
  };
  const auto read_tables = [&] {
    return ShowTables{.database = read_container(cursor), .pattern = read_pattern(cursor)};
  };
  if (shows({"TABLES"})) return make_plan(read_tables());
  if (shows({"VIEWS"})) return make_plan(ShowViews{read_tables()});
  if (shows({"COLUMNS"})) return read_show_columns(cursor);
  if (shows({"DATABASES", "SCHEMAS", "NAMESPACES"})) return make_plan(ShowDatabases{read_pattern(cursor)});
  if (shows({"CATALOGS"})) return make_plan(ShowCatalogs{read_pattern(cursor)});
  if (shows({"CURRENT NAMESPACE", "CURRENT DATABASE", "CURRENT SCHEMA"})) return make_plan(ShowCurrentDatabase{});
  if (shows({"FUNCTIONS", "ALL FUNCTIONS", "SYSTEM FUNCTIONS"})) return read_show_functions(cursor, true);
  return shows({"USER FUNCTIONS"}) ? read_show_functions(cursor, false) : nullptr;
}

/// An operator, such as `+`, is a function too.
NameParts read_function_name(SqlCursor& cursor) {
  if (cursor.at_kind(TokenKind::String)) return {cursor.read_string()};
  return cursor.at_name() || cursor.at_end() ? cursor.read_multipart_name()
                                             : NameParts{std::string(cursor.next().text)};
}

PlanRef read_describe(SqlCursor& cursor) {
  if (accept_modifier(cursor, {"FUNCTION"})) {
    accept_modifier(cursor, {"EXTENDED"});
    return make_plan(DescribeFunction{read_function_name(cursor)});
  }
  if (accept_modifier(cursor, {"DATABASE", "SCHEMA", "NAMESPACE"})) {
    accept_modifier(cursor, {"EXTENDED"});
    return make_plan(DescribeDatabase{cursor.read_multipart_name()});
  }
  if (accept_modifier(cursor, {"QUERY"}) || (!cursor.at("TABLE") && at_query(cursor))) {
    return make_plan(DescribeColumns{}, {read_query(cursor)});
  }
  accept_modifier(cursor, {"TABLE"});
  accept_modifier(cursor, {"EXTENDED", "FORMATTED"});
  const PlanRef table = table_named(cursor.read_multipart_name());
  if (cursor.at_any({"AS JSON", "PARTITION ("})) unsupported("DESCRIBE with AS JSON or PARTITION");
  if (cursor.at_end()) return make_plan(DescribeColumns{}, {table});
  return make_plan(DescribeColumn{cursor.read_multipart_name()}, {table});
}

}  // namespace

PlanRef try_read_catalog_statement(SqlCursor& cursor) {
  if (cursor.at("SHOW")) return try_read_show(cursor);
  if (cursor.accept("DESCRIBE") || cursor.accept("DESC")) return read_describe(cursor);
  if (cursor.accept("USE")) {
    accept_modifier(cursor, {"DATABASE", "SCHEMA", "NAMESPACE"});
    return make_plan(UseDatabase{cursor.read_multipart_name()});
  }
  if (cursor.accept("SET CATALOG")) {
    return make_plan(UseCatalog{cursor.at_kind(TokenKind::String) ? cursor.read_string() : cursor.read_name()});
  }
  if (cursor.accept("REFRESH TABLE")) return make_plan(RefreshFiles{}, {table_named(cursor.read_multipart_name())});
  if (cursor.at("REFRESH FUNCTION") || !cursor.accept("REFRESH")) return nullptr;
  // Every listing is dropped, so the path does not matter.
  cursor.read_rest();
  return make_plan(RefreshFiles{});
}

}  // namespace firesteel
