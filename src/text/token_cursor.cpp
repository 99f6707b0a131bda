#include "text/token_cursor.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <optional>

#include "base/ascii.h"
#include "base/error.h"
#include "text/number_text.h"
#include "text/sql_keywords.h"
#include "text/utf8.h"

namespace firesteel {
namespace {

/// How many characters of a long line an error shows on each side of its position.
constexpr size_t kExcerptReach = 100;
constexpr size_t kLongestQuotedToken = 40;

/// The line and position of `offset`, then that line with a caret under it.
std::string describe_position(std::string_view sql, size_t offset) {
  const std::string_view earlier = sql.substr(0, offset);
  const std::string_view line_before = earlier.substr(earlier.rfind('\n') + 1);
  const std::string_view line_after = sql.substr(offset, sql.find_first_of("\r\n", offset) - offset);
  const size_t column = count_characters(line_before);
  const size_t shown = std::min(column, kExcerptReach);
  std::string excerpt(line_before.substr(bytes_of_characters(line_before, column - shown)));
  excerpt += line_after.substr(0, bytes_of_characters(line_after, kExcerptReach));
  std::ranges::replace(excerpt, '\t', ' ');
  return fmt::format("(line {}, pos {})\n\n{}\n{}^^^\n", std::ranges::count(earlier, '\n') + 1, column, excerpt,
                     std::string(shown, '-'));
}

}  // namespace

TokenCursor::TokenCursor(std::string_view sql, const SqlDialect& dialect)
    : sql_(sql), upper_case_sql_(ascii_upper(sql)), dialect_(dialect), tokens_(tokenize(sql, dialect)) {
  if (tokens_.size() == 1) fail_at(0, "PARSE_EMPTY_STATEMENT", "There is nothing to parse.");
  // Rules look ahead through parentheses, so too many are refused before any rule runs.
  size_t open = 0;
  for (size_t index = 0; index < tokens_.size(); ++index) {
    if (tokens_[index].text == "(" && ++open > kMaxSqlNesting) fail_too_deep(index);
    if (tokens_[index].text == ")" && open > 0) --open;
  }
}

const Token& TokenCursor::peek(size_t ahead) const { return tokens_[std::min(position_ + ahead, tokens_.size() - 1)]; }

std::string_view TokenCursor::keyword(size_t ahead) const {
  const Token& token = peek(ahead);
  if (token.kind != TokenKind::Word && token.kind != TokenKind::Symbol) return {};
  return {upper_case_sql_.data() + offset_of(token), token.text.size()};
}

const Token& TokenCursor::next() {
  const Token& token = peek();
  if (token.kind != TokenKind::End) ++position_;
  return token;
}

size_t TokenCursor::phrase_length(std::string_view phrase, size_t ahead) const {
  for (size_t length = 1;; ++length) {
    const std::string_view word = keyword(ahead + length - 1);
    if (word.empty() || !phrase.starts_with(word)) return 0;
    if (phrase.size() == word.size()) return length;
    if (phrase[word.size()] != ' ') return 0;
    phrase.remove_prefix(word.size() + 1);
  }
}

bool TokenCursor::at_any(std::initializer_list<std::string_view> phrases, size_t ahead) const {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) { return at(phrase, ahead); });
}

bool TokenCursor::at_name(size_t ahead) const {
  if (!at_kind(TokenKind::Word, ahead)) return at_kind(TokenKind::QuotedName, ahead);
  if (!dialect_.reserves_keywords) return true;
  const auto found = sql_keywords().find(keyword(ahead));
  return found == sql_keywords().end() || !found->second;
}

size_t TokenCursor::after_parentheses(size_t ahead) const {
  const uint32_t distance = peek(ahead).closing_distance;
  return distance == 0 ? tokens_.size() : ahead + distance + 1;
}

bool TokenCursor::accept(std::string_view phrase) {
  const size_t length = phrase_length(phrase, 0);
  position_ += length;
  return length > 0;
}

void TokenCursor::expect(std::string_view phrase) {
  if (!accept(phrase)) fail_expecting(fmt::format("'{}'", phrase));
}

void TokenCursor::expect_end() {
  while (at(";")) next();
  if (!at_kind(TokenKind::End)) fail_expecting("the end of the input");
}

std::vector<std::string> TokenCursor::read_name_parts() {
  if (!at_name()) fail_expecting("a name");
  const Token& token = next();
  if (token.kind == TokenKind::QuotedName) return {quoted_name_value(token.text)};
  if (!is_ascii(token.text)) {
    fail_at(position_ - 1, "INVALID_IDENTIFIER", fmt::format("Write this name in backticks: `{}`.", token.text));
  }
  return {std::string(token.text)};
}

std::string TokenCursor::read_name() {
  const size_t start = position_;
  std::vector<std::string> parts = read_name_parts();
  if (parts.size() > 1) fail_at(start, "IDENTIFIER_TOO_MANY_NAME_PARTS", "This name must have a single part.");
  return std::move(parts.front());
}

std::vector<std::string> TokenCursor::read_multipart_name() {
  const size_t start = position_;
  std::vector<std::string> parts = read_name_parts();
  while (accept(".")) std::ranges::move(read_name_parts(), std::back_inserter(parts));
  if (at("-") && at_name(1)) fail_at(start, "INVALID_IDENTIFIER", "A name with a hyphen must be in backticks.");
  return parts;
}

std::vector<std::string> TokenCursor::read_name_list() {
  return read_parenthesized([&] { return read_list([&] { return read_name(); }); });
}

std::string TokenCursor::read_string() {
  if (!at_kind(TokenKind::String)) fail_expecting("a string");
  std::string value;
  while (at_kind(TokenKind::String)) value += string_token_value(next().text, dialect_);
  return value;
}

int64_t TokenCursor::read_integer() {
  const std::optional<int64_t> value = at_kind(TokenKind::Integer) ? parse_integer(peek().text) : std::nullopt;
  if (!value) fail_expecting("a whole number");
  next();
  return *value;
}

std::string_view TokenCursor::read_rest() {
  const size_t start = position_;
  position_ = tokens_.size() - 1;
  const std::string_view rest = text_since(start);
  return rest.substr(0, rest.find_last_not_of("; \t\r\n") + 1);
}

std::string_view TokenCursor::text_since(size_t start) const {
  if (position_ <= start) return {};
  const Token& last = tokens_[position_ - 1];
  return sql_.substr(offset_of(tokens_[start]), offset_of(last) + last.text.size() - offset_of(tokens_[start]));
}

void TokenCursor::fail_too_deep(size_t position) const {
  fail_at(position, "FAILED_TO_PARSE_TOO_COMPLEX",
          fmt::format("The text nests more than {} levels deep.", kMaxSqlNesting));
}

void TokenCursor::fail_expecting(std::string_view wanted) const {
  if (at_kind(TokenKind::UnclosedComment))
    fail_at(position_, "UNCLOSED_BRACKETED_COMMENT", "This comment needs a closing */.");
  const std::string_view text = peek().text.substr(0, bytes_of_characters(peek().text, kLongestQuotedToken));
  const std::string found = at_kind(TokenKind::End) ? "end of input" : fmt::format("'{}'", text);
  fail_at(position_, "PARSE_SYNTAX_ERROR", fmt::format("Syntax error at or near {}: expected {}.", found, wanted));
}

void TokenCursor::fail_at(size_t position, std::string_view condition, std::string_view message) const {
  const std::string place = describe_position(sql_, offset_of(tokens_[position]));
  throw Error(condition, fmt::format("{} {}", message, place)).with_kind(ErrorKind::Parse);
}

TokenCursor::Nesting::Nesting(TokenCursor& cursor) : cursor_(cursor) {
  if (cursor.depth_ == kMaxSqlNesting) cursor.fail_too_deep(cursor.position_);
  ++cursor.depth_;
}

}  // namespace firesteel
