#include "plan/catalog_commands.h"

#include <absl/strings/str_split.h>
#include <simdjson.h>

#include <algorithm>
#include <set>

#include "analyzer/function_names.h"
#include "analyzer/suggestions.h"
#include "base/ascii.h"
#include "functions/string/regex.h"
#include "session/command.h"
#include "text/number_text.h"

namespace firesteel {
namespace {

Value text(std::string_view value) { return Value::of_bytes(std::string(value)); }

std::vector<std::string> matching(std::vector<std::string> names, const NamePattern& pattern) {
  if (!pattern) return names;
  std::set<std::string> matched;
  const std::vector<std::string> alternatives = absl::StrSplit(std::string(trim_blanks(*pattern)), '|');
  for (const std::string& alternative : alternatives) {
    try {
      Regex regex(fmt::format("(?i)^(?:{})$", replace_all(alternative, "*", ".*")));
      for (const std::string& name : names) {
        regex.search(name);
        if (regex.next()) matched.insert(name);
      }
    } catch (const Error& error) {
      // As in Spark, an alternative that is not a pattern matches nothing.
      if (error.condition() != "INVALID_PARAMETER_VALUE.PATTERN") throw;
    }
  }
  return {matched.begin(), matched.end()};
}

ResultRows one_column(const std::vector<std::string>& values) {
  ResultRows rows;
  for (const std::string& value : values) rows.push_back({text(value)});
  return rows;
}

/// The only one is `default`, which its catalog may qualify or stand for.
void require_database(const NameParts& name) {
  std::span<const std::string> rest = name;
  if (!rest.empty() && equals_ignoring_case(rest.front(), kCatalogName)) rest = rest.subspan(1);
  if (!rest.empty() && (rest.size() > 1 || !equals_ignoring_case(rest.front(), kDefaultDatabase))) {
    fail("SCHEMA_NOT_FOUND", "There is no database {}.", quoted_name(name));
  }
}

template <typename Show>
ResultRows show_views(const Show& show, const Plans& /*inputs*/, Statement& statement) {
  ResultRows rows;
  const auto add_views = [&](const NamedObjects<View>& views, std::string_view database) {
    std::vector<std::string> names;
    for (const auto& [name, view] : views.all()) names.push_back(name);
    for (const std::string& name : matching(names, show.pattern)) {
      rows.push_back({text(database), text(name), Value::of_integer(1)});
    }
  };
  const std::string global = global_view_database(statement.settings());
  if (show.database.size() == 1 && equals_ignoring_case(show.database.front(), global)) {
    add_views(statement.objects().shared->global_views, global);
  } else {
    require_database(show.database);
  }
  add_views(statement.objects().views, "");
  return rows;
}

Schema view_list_schema(std::string name_column) {
  return {text_field("namespace"), text_field(std::move(name_column)), {"isTemporary", TypeKind::Boolean, false}};
}

ResultRows show_databases(const ShowDatabases& show, const Plans& /*inputs*/, Statement& /*statement*/) {
  return one_column(matching({std::string(kDefaultDatabase)}, show.pattern));
}

ResultRows show_catalogs(const ShowCatalogs& show, const Plans& /*inputs*/, Statement& /*statement*/) {
  return one_column(matching({std::string(kCatalogName)}, show.pattern));
}

ResultRows show_current(const ShowCurrentDatabase& /*show*/, const Plans& /*inputs*/, Statement& statement) {
  return {{text(kCatalogName), text(statement.catalog().current_database())}};
}

ResultRows show_functions(const ShowFunctions& show, const Plans& /*inputs*/, Statement& /*statement*/) {
  require_database(show.database);
  return show.built_in ? one_column(matching(all_function_names(), show.pattern)) : ResultRows();
}

ResultRows show_columns(const ShowColumns& /*show*/, const Plans& inputs, Statement& statement) {
  ResultRows rows;
  for (const Field& field : statement.schema(inputs.front())) rows.push_back({text(field.name)});
  return rows;
}

Value comment_of(const Field& field) {
  simdjson::dom::parser parser;
  std::string_view comment;
  return parser.parse(field.metadata)["comment"].get(comment) == simdjson::SUCCESS ? text(comment) : Value();
}

ResultRows describe_columns(const DescribeColumns& /*describe*/, const Plans& inputs, Statement& statement) {
  ResultRows rows;
  for (const Field& field : statement.schema(inputs.front())) {
    rows.push_back({text(field.name), text(field.type.simple_string()), comment_of(field)});
  }
  return rows;
}

ResultRows describe_column(const DescribeColumn& describe, const Plans& inputs, Statement& statement) {
  const Schema schema = statement.schema(inputs.front());
  const auto field = std::ranges::find_if(schema, [&](const Field& candidate) {
    return same_name(candidate.name, describe.column.back(), statement.settings().case_sensitive());
  });
  if (field == schema.end()) fail("COLUMN_NOT_FOUND", "There is no column {}.", quoted_name(describe.column));
  const Value comment = comment_of(*field);
  return {{text("col_name"), text(field->name)},
          {text("data_type"), text(field->type.simple_string())},
          {text("comment"), comment.is_null() ? text("NULL") : comment}};
}

ResultRows describe_function(const DescribeFunction& describe, const Plans& /*inputs*/, Statement& /*statement*/) {
  const std::string name = ascii_lower(describe.name.back());
  const std::vector<std::string> names = all_function_names();
  if (describe.name.size() > 1 || !std::ranges::binary_search(names, name)) {
    fail("UNRESOLVED_ROUTINE", "There is no function named {}.{}", quoted_name(describe.name), suggest(name, names));
  }
  return one_column({"Function: " + name, "Usage: N/A."});
}

ResultRows describe_database(const DescribeDatabase& describe, const Plans& /*inputs*/, Statement& statement) {
  require_database(describe.name);
  return {{text("Catalog Name"), text(kCatalogName)},
          {text("Namespace Name"), text(statement.catalog().current_database())},
          {text("Comment"), text("default database")}};
}

void use_database(const UseDatabase& use, const Plans& /*inputs*/, Statement& /*statement*/) {
  require_database(use.name);
}

void use_catalog(const UseCatalog& use, const Plans& /*inputs*/, Statement& /*statement*/) {
  if (!equals_ignoring_case(use.name, kCatalogName)) fail("CATALOG_NOT_FOUND", "There is no catalog `{}`.", use.name);
}

void refresh_files(const RefreshFiles& /*refresh*/, const Plans& inputs, Statement& statement) {
  ++statement.objects().shared->file_generation;
  for (const PlanRef& table : inputs) statement.analyze(table);
}

}  // namespace

Commands catalog_commands() {
  return {
      report(view_list_schema("tableName"), show_views<ShowTables>),
      report(view_list_schema("viewName"), show_views<ShowViews>),
      report({text_field("namespace")}, show_databases),
      report({text_field("catalog")}, show_catalogs),
      report({text_field("catalog"), text_field("namespace")}, show_current),
      report({text_field("function")}, show_functions),
      report({text_field("col_name")}, show_columns),
      report({text_field("col_name"), text_field("data_type"), text_field("comment", true)}, describe_columns),
      report({text_field("info_name"), text_field("info_value")}, describe_column),
      report({text_field("function_desc")}, describe_function),
      report({text_field("info_name"), text_field("info_value", true)}, describe_database),
      action(use_database),
      action(use_catalog),
      action(refresh_files),
  };
}

}  // namespace firesteel
