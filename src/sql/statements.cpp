#include <array>

#include "plan/commands.h"
#include "sql/grammar.h"

namespace firesteel {
namespace {

PlanRef try_read_explain(SqlCursor& cursor) {
  if (!cursor.accept("EXPLAIN")) return nullptr;
  Explain explain;
  if (cursor.accept("EXTENDED")) {
    explain.mode = ExplainMode::Extended;
  } else if (cursor.accept("FORMATTED")) {
    explain.mode = ExplainMode::Formatted;
  } else if (cursor.accept("COST")) {
    explain.mode = ExplainMode::Cost;
  } else if (cursor.accept("CODEGEN")) {
    explain.mode = ExplainMode::Codegen;
  }
  return make_plan(explain, {read_statement(cursor)});
}

/// Each family of statements has a reader here. It gives null, without moving, for any other statement.
constexpr std::array kStatementReaders = {
    try_read_explain,           try_read_setting_statement, try_read_view_statement, try_read_variable_statement,
    try_read_catalog_statement,
};

/// How Spark's statements other than queries begin, the longer phrases first.
constexpr auto kStatementPhrases = std::to_array<std::string_view>({
    "ADD ARCHIVE",
    "ADD FILE",
    "ADD JAR",
    "ALTER DATABASE",
    "ALTER NAMESPACE",
    "ALTER SCHEMA",
    "ALTER TABLE",
    "ALTER VIEW",
    "ANALYZE TABLE",
    "ANALYZE TABLES",
    "BEGIN",
    "CACHE LAZY TABLE",
    "CACHE TABLE",
    "CALL",
    "CLEAR CACHE",
    "COMMENT ON",
    "CREATE DATABASE",
    "CREATE EXTERNAL TABLE",
    "CREATE FUNCTION",
    "CREATE INDEX",
    "CREATE MATERIALIZED VIEW",
    "CREATE NAMESPACE",
    "CREATE OR REPLACE FUNCTION",
    "CREATE OR REPLACE TABLE",
    "CREATE OR REPLACE TEMP FUNCTION",
    "CREATE OR REPLACE TEMPORARY FUNCTION",
    "CREATE SCHEMA",
    "CREATE STREAMING TABLE",
    "CREATE TABLE",
    "CREATE TEMP FUNCTION",
    "CREATE TEMPORARY FUNCTION",
    "CREATE TEMP TABLE",
    "CREATE TEMPORARY TABLE",
    "DELETE FROM",
    "DROP DATABASE",
    "DROP FUNCTION",
    "DROP INDEX",
    "DROP NAMESPACE",
    "DROP SCHEMA",
    "DROP TEMP",
    "DROP TEMPORARY",
    "INSERT INTO",
    "INSERT OVERWRITE",
    "LIST",
    "LOAD DATA",
    "MERGE INTO",
    "MERGE WITH SCHEMA EVOLUTION",
    "MSCK REPAIR TABLE",
    "REFRESH FUNCTION",
    "REPAIR TABLE",
    "REPLACE TABLE",
    "SET ROLE",
    "SHOW",
    "TRUNCATE TABLE",
    "UNCACHE TABLE",
    "UPDATE",
});

void refuse_missing_statement(const SqlCursor& cursor) {
  for (const std::string_view phrase : kStatementPhrases) {
    if (!cursor.at(phrase)) continue;
    const std::string_view subject = phrase == "SHOW" ? cursor.keyword(1) : "";
    unsupported(fmt::format("the statement {}{}{}", phrase, subject.empty() ? "" : " ", subject));
  }
}

}  // namespace

PlanRef read_statement(SqlCursor& cursor) {
  const SqlCursor::Nesting nesting(cursor);
  for (const auto try_read : kStatementReaders) {
    if (PlanRef statement = try_read(cursor)) return statement;
  }
  if (!at_query(cursor)) refuse_missing_statement(cursor);
  return read_query(cursor);
}

}  // namespace firesteel
