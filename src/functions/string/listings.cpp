#include <array>

#include "functions/registry.h"
#include "text/sql_keywords.h"

// Table functions that list what the engine knows.

namespace firesteel {
namespace {

ScalarBinding bind_listing(const CallSite& site, Schema columns, std::vector<Value> rows) {
  site.expect_count(0);
  const auto kernel = [table = Value::of_items(std::move(rows))](const KernelCall& call) {
    return Vector::constant(call.type, table, call.rows);
  };
  ScalarBinding binding({}, DataType::array(DataType::structure(std::move(columns)), false), kernel);
  binding.is_generator = true;
  return binding;
}

ScalarBinding bind_keywords(const CallSite& site) {
  const bool reserves = site.ansi() && site.settings.flag("spark.sql.ansi.enforceReservedKeywords");
  std::vector<Value> rows;
  for (const auto& [keyword, is_reserved] : sql_keywords()) {
    rows.push_back(
        Value::of_items({Value::of_bytes(std::string(keyword)), Value::of_integer(reserves && is_reserved ? 1 : 0)}));
  }
  return bind_listing(site, {{"keyword", TypeKind::String, false}, {"reserved", TypeKind::Boolean, false}},
                      std::move(rows));
}

ScalarBinding bind_collations(const CallSite& site) {
  constexpr auto kDefaultCollation = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"CATALOG", "SYSTEM"},
      {"SCHEMA", "BUILTIN"},
      {"NAME", "UTF8_BINARY"},
      {"LANGUAGE", ""},
      {"COUNTRY", ""},
      {"ACCENT_SENSITIVITY", "ACCENT_SENSITIVE"},
      {"CASE_SENSITIVITY", "CASE_SENSITIVE"},
      {"PAD_ATTRIBUTE", "NO_PAD"},
      {"ICU_VERSION", ""},
  });
  Schema columns;
  std::vector<Value> row;
  for (const auto& [column, value] : kDefaultCollation) {
    columns.push_back({.name = std::string(column), .type = TypeKind::String, .nullable = value.empty()});
    row.push_back(value.empty() ? Value() : Value::of_bytes(std::string(value)));
  }
  return bind_listing(site, std::move(columns), {Value::of_items(std::move(row))});
}

void add_functions(FunctionRegistry& registry) {
  registry.add("sql_keywords", bind_keywords);
  registry.add("collations", bind_collations);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
