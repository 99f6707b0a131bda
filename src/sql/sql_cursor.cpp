#include "sql/sql_cursor.h"

#include <algorithm>

#include "base/ascii.h"

namespace firesteel {
namespace {

SqlDialect dialect_of(const Settings& settings) {
  return {.double_quoted_names = settings.ansi() && settings.flag("spark.sql.ansi.doubleQuotedIdentifiers"),
          .raw_strings = settings.flag("spark.sql.parser.escapedStringLiterals"),
          .reserves_keywords = settings.ansi() && settings.flag("spark.sql.ansi.enforceReservedKeywords"),
          .timestamp_is_ntz = equals_ignoring_case(settings.text("spark.sql.timestampType"), "TIMESTAMP_NTZ"),
          .has_time_type = settings.flag("spark.sql.timeType.enabled")};
}

}  // namespace

SqlCursor::SqlCursor(std::string_view sql, const SettingsRef& settings, const SqlParameters& parameters)
    : TokenCursor(sql, dialect_of(*settings)), settings_(settings), parameters_(parameters) {
  for (size_t index = 0; !at_kind(TokenKind::End, index); ++index) {
    if (at("?", index)) markers_.push_back(index);
  }
}

ExprRef SqlCursor::read_parameter() {
  if (at("?")) {
    const auto index = static_cast<size_t>(std::ranges::lower_bound(markers_, position()) - markers_.begin());
    next();
    if (index < parameters_.positional.size()) return parameters_.positional[index];
    fail("UNBOUND_SQL_PARAMETER", "No value was given for parameter marker number {}.", index + 1);
  }
  expect(":");
  if (!markers_.empty()) {
    fail_at(markers_.front(), "INVALID_QUERY_MIXED_QUERY_PARAMETERS", "Use either :name or ? markers, not both.");
  }
  const std::string name = read_name();
  const auto found = parameters_.named.find(name);
  if (found == parameters_.named.end())
    fail("UNBOUND_SQL_PARAMETER", "No value was given for the parameter :{}.", name);
  return found->second;
}

bool SqlCursor::at_item_end(size_t ahead) const { return at_end(ahead) || at_any({",", ")", "|>", "FROM"}, ahead); }

}  // namespace firesteel
