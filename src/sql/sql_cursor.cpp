#include "sql/sql_cursor.h"

#include <algorithm>

#include "base/ascii.h"
#include "sql/grammar.h"

namespace firesteel {
namespace {

SqlDialect dialect_of(const Settings& settings) {
  return {.double_quoted_names = settings.ansi() && settings.flag("spark.sql.ansi.doubleQuotedIdentifiers"),
          .raw_strings = settings.flag("spark.sql.parser.escapedStringLiterals"),
          .reserves_keywords = settings.ansi() && settings.flag("spark.sql.ansi.enforceReservedKeywords"),
          .timestamp_is_ntz = equals_ignoring_case(settings.text("spark.sql.timestampType"), "TIMESTAMP_NTZ"),
          .has_time_type = settings.flag("spark.sql.timeType.enabled")};
}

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

}  // namespace

SqlCursor::SqlCursor(std::string_view sql, const SettingsRef& settings, const SqlParameters& parameters)
    : TokenCursor(sql, dialect_of(*settings)), settings_(settings), parameters_(parameters) {
  for (size_t index = 0; !at_kind(TokenKind::End, index); ++index) {
    if (at("?", index)) markers_.push_back(index);
  }
}

ExprRef SqlCursor::parameter_at(size_t ahead) const {
  if (!at_parameter(ahead)) return nullptr;
  if (at("?", ahead)) {
    const auto index = static_cast<size_t>(std::ranges::lower_bound(markers_, position() + ahead) - markers_.begin());
    return index < parameters_.positional.size() ? parameters_.positional[index] : nullptr;
  }
  const Token& name = peek(ahead + 1);
  const auto found =
      parameters_.named.find(name.kind == TokenKind::Word ? std::string(name.text) : quoted_name_value(name.text));
  return found == parameters_.named.end() ? nullptr : found->second;
}

ExprRef SqlCursor::read_parameter() {
  const size_t start = position();
  ExprRef value = parameter_at(0);
  if (accept(":") && !markers_.empty()) {
    fail_at(markers_.front(), "INVALID_QUERY_MIXED_QUERY_PARAMETERS", "Use either :name or ? markers, not both.");
  }
  next();
  if (!value) fail("UNBOUND_SQL_PARAMETER", "No value was given for the parameter {}.", text_since(start));
  return value;
}

bool SqlCursor::at_string(size_t ahead) const {
  const ExprRef parameter = parameter_at(ahead);
  return parameter ? string_literal_value(*parameter) != nullptr : at_kind(TokenKind::String, ahead);
}

NameParts SqlCursor::read_name_parts() {
  if (!accept("IDENTIFIER (")) return TokenCursor::read_name_parts();
  const ExprRef text = read_expression(*this);
  expect(")");
  if (const std::optional<std::string> folded = fold_string(*text)) return parse_multipart_name(*folded);
  if (!parameters_.evaluate_name || text->is<Subquery>()) {
    fail("NOT_A_CONSTANT_STRING.NOT_CONSTANT", "The argument of IDENTIFIER must be a constant string.");
  }
  return parse_multipart_name(parameters_.evaluate_name(text));
}

std::string SqlCursor::read_string() {
  if (!at_string()) {
    if (at_parameter() && !parameter_at(0)) read_parameter();
    fail_expecting("a string");
  }
  std::string text;
  while (at_string()) text += at_parameter() ? *string_literal_value(*read_parameter()) : TokenCursor::read_string();
  return text;
}

int64_t SqlCursor::read_integer() {
  if (!at_parameter()) return TokenCursor::read_integer();
  const size_t start = position();
  const ExprRef parameter = read_parameter();
  const auto* literal = parameter->try_as<Literal>();
  if (literal == nullptr || !parameter->type.is_integral() || literal->value.is_null() ||
      literal->value.integer() < 0) {
    fail_at(start, "PARSE_SYNTAX_ERROR", "This parameter must be a whole number.");
  }
  return literal->value.integer();
}

bool SqlCursor::at_item_end(size_t ahead) const { return at_end(ahead) || at_any({",", ")", "|>", "FROM"}, ahead); }

}  // namespace firesteel
