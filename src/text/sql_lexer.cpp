#include "text/sql_lexer.h"

#include <absl/strings/ascii.h>
#include <unicode/uchar.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "base/ascii.h"
#include "text/utf8.h"

namespace firesteel {
namespace {

/// Longer ones first.
constexpr std::array<std::string_view, 14> kCompoundSymbols = {"<=>", "<=", ">=", "<>", "!=", "!>", "!<",
                                                               "==",  "<<", "||", "|>", "::", "->", "=>"};
constexpr std::array<std::string_view, 3> kIntegerSuffixes = {"L", "S", "Y"};
constexpr std::array<std::string_view, 3> kNumberSuffixes = {"BD", "D", "F"};

bool is_word_byte(char byte) { return absl::ascii_isalnum(byte) || byte == '_'; }
bool is_quote(char byte) { return byte == '\'' || byte == '"'; }

class Lexer {
 public:
  Lexer(std::string_view sql, const SqlDialect& dialect) : sql_(sql), dialect_(dialect) {}

  std::vector<Token> run() && {
    while (skip_blanks_and_comments()) {
      const size_t start = position_;
      const TokenKind kind = scan_token();
      add(kind, start);
    }
    add(TokenKind::End, position_);
    return std::move(tokens_);
  }

 private:
  char byte_at(size_t position) const { return position < sql_.size() ? sql_[position] : '\0'; }
  std::string_view rest() const { return sql_.substr(position_); }

  void add(TokenKind kind, size_t start) {
    const std::string_view text = sql_.substr(start, position_ - start);
    if (text == "(") open_parentheses_.push_back(tokens_.size());
    if (text == ")" && !open_parentheses_.empty()) {
      const size_t opening = open_parentheses_.back();
      open_parentheses_.pop_back();
      tokens_[opening].closing_distance = static_cast<uint32_t>(tokens_.size() - opening);
    }
    tokens_.push_back({.kind = kind, .text = text});
  }

  /// Whether a token follows.
  bool skip_blanks_and_comments() {
    while (position_ < sql_.size()) {
      size_t after = position_;
      if (u_isUWhiteSpace(static_cast<UChar32>(next_code_point(sql_, after))) != 0) {
        position_ = after;
      } else if (rest().starts_with("--")) {
        skip_line_comment();
      } else if (rest().starts_with("/*") && !rest().starts_with("/*+")) {
        skip_bracketed_comment();
      } else {
        return true;
      }
    }
    return false;
  }

  void skip_line_comment() {
    while (position_ < sql_.size() && sql_[position_] != '\n' && sql_[position_] != '\r') {
      position_ += rest().starts_with("\\\n") ? 2 : 1;
    }
  }

  void skip_bracketed_comment() {
    const size_t start = position_;
    size_t depth = 0;
    while (position_ < sql_.size()) {
      if (rest().starts_with("/*") && !rest().starts_with("/*+")) {
        ++depth;
        position_ += 2;
      } else if (rest().starts_with("*/")) {
        position_ += 2;
        if (--depth == 0) return;
      } else {
        ++position_;
      }
    }
    add(TokenKind::UnclosedComment, start);
  }

  TokenKind scan_token() {
    const char first = sql_[position_];
    const char second = byte_at(position_ + 1);
    if (absl::ascii_toupper(first) == 'R' && is_quote(second) && scan_raw_string()) return TokenKind::String;
    if (absl::ascii_isdigit(first) || (first == '.' && absl::ascii_isdigit(second))) {
      if (const std::optional<TokenKind> kind = scan_number()) return *kind;
    }
    if (first == '`' || (first == '"' && dialect_.double_quoted_names)) {
      if (scan_quoted(/*has_escapes=*/false)) return TokenKind::QuotedName;
    } else if (is_quote(first) && scan_quoted(/*has_escapes=*/true)) {
      return TokenKind::String;
    }
    if (scan_word()) return TokenKind::Word;
    scan_symbol();
    return TokenKind::Symbol;
  }

  bool scan_word() {
    const size_t start = position_;
    while (position_ < sql_.size()) {
      size_t after = position_;
      const char32_t character = next_code_point(sql_, after);
      if (!is_word_byte(sql_[position_]) && u_isalpha(static_cast<UChar32>(character)) == 0) break;
      position_ = after;
    }
    return position_ > start;
  }

  size_t after_digits(size_t position) const {
    while (absl::ascii_isdigit(byte_at(position))) ++position;
    return position;
  }

  size_t after_exponent(size_t position) const {
    if (absl::ascii_toupper(byte_at(position)) != 'E') return position;
    const bool has_sign = byte_at(position + 1) == '+' || byte_at(position + 1) == '-';
    const size_t digits = position + (has_sign ? 2 : 1);
    return absl::ascii_isdigit(byte_at(digits)) ? after_digits(digits) : position;
  }

  size_t after_suffix(size_t position, const std::array<std::string_view, 3>& suffixes) const {
    for (const std::string_view suffix : suffixes) {
      if (starts_with_ignoring_case(sql_.substr(position), suffix)) return position + suffix.size();
    }
    return position;
  }

  /// Nothing if the digits begin a name, as in `1st` and `t.2nd`.
  std::optional<TokenKind> scan_number() {
    const size_t whole_end = after_digits(position_);
    size_t end = after_suffix(whole_end, kIntegerSuffixes);
    if (end == whole_end) {
      if (byte_at(end) == '.') end = after_digits(end + 1);
      end = after_suffix(after_exponent(end), kNumberSuffixes);
    }
    if (is_word_byte(byte_at(end))) return std::nullopt;
    position_ = end;
    return end == whole_end ? TokenKind::Integer : TokenKind::Number;
  }

  bool scan_raw_string() {
    const size_t closing = sql_.find(sql_[position_ + 1], position_ + 2);
    if (closing == std::string_view::npos) return false;
    position_ = closing + 1;
    return true;
  }

  bool scan_quoted(bool has_escapes) {
    const char quote = sql_[position_];
    bool& never_closes = unclosed_quotes_[static_cast<uint8_t>(quote)];
    for (size_t next = position_ + 1; next < sql_.size() && !never_closes; ++next) {
      const bool is_pair = sql_[next] == quote ? byte_at(next + 1) == quote : has_escapes && sql_[next] == '\\';
      if (is_pair) {
        ++next;
      } else if (sql_[next] == quote) {
        position_ = next + 1;
        return true;
      }
    }
    never_closes = true;
    return false;
  }

  void scan_symbol() {
    if (const std::string_view hint_mark = in_hint_ ? "*/" : "/*+"; rest().starts_with(hint_mark)) {
      in_hint_ = !in_hint_;
      position_ += hint_mark.size();
      return;
    }
    const auto* compound = std::ranges::find_if(kCompoundSymbols, [&](auto text) { return rest().starts_with(text); });
    if (compound == kCompoundSymbols.end()) {
      next_code_point(sql_, position_);
    } else {
      position_ += compound->size();
    }
  }

  std::string_view sql_;
  SqlDialect dialect_;
  size_t position_ = 0;
  bool in_hint_ = false;
  /// Keeps a text that is full of stray quotes from being searched to its end for each.
  std::array<bool, 128> unclosed_quotes_{};
  std::vector<size_t> open_parentheses_;
  std::vector<Token> tokens_;
};

std::optional<char32_t> read_code(std::string_view text, size_t digits, int base) {
  if (text.size() < digits) return std::nullopt;
  uint32_t code = 0;
  const char* end = text.begin() + digits;
  if (std::from_chars(text.begin(), end, code, base).ptr != end) return std::nullopt;
  return code;
}

/// Appends the character that `\u0041`, `\U0001F600` or `\101` stands for and returns the escape's length, or 0.
size_t append_coded_escape(std::string_view escape, std::string& value) {
  std::optional<char32_t> code;
  size_t length = 0;
  if (escape[1] == 'u') {
    code = read_code(escape.substr(2), 4, 16);
    length = 6;
    if (code && U16_IS_LEAD(*code) && escape.substr(length).starts_with("\\u")) {
      if (const auto trail = read_code(escape.substr(length + 2), 4, 16); trail && U16_IS_TRAIL(*trail)) {
        code = U16_GET_SUPPLEMENTARY(*code, *trail);
        length *= 2;
      }
    }
  } else if (escape[1] == 'U') {
    code = read_code(escape.substr(2), 8, 16);
    length = 10;
  } else if (escape[1] == '0' || escape[1] == '1') {
    code = read_code(escape.substr(1), 3, 8);
    length = 4;
  }
  if (!code) return 0;
  append_code_point(value, U_IS_SURROGATE(*code) || *code > UCHAR_MAX_VALUE ? U'?' : *code);
  return length;
}

/// Returns the escape's length.
size_t append_escape(std::string_view escape, std::string& value) {
  if (const size_t length = append_coded_escape(escape, value); length > 0) return length;
  constexpr std::string_view kLetters = "0bnrtZ";
  constexpr std::array kMeanings = {'\0', '\b', '\n', '\r', '\t', '\x1A'};
  const char letter = escape[1];
  // These two keep their backslash, for LIKE.
  if (letter == '%' || letter == '_') value += '\\';
  const size_t index = kLetters.find(letter);
  value += index == std::string_view::npos ? letter : kMeanings[index];
  return 2;
}

}  // namespace

std::vector<Token> tokenize(std::string_view sql, const SqlDialect& dialect) { return Lexer(sql, dialect).run(); }

std::string string_token_value(std::string_view text, const SqlDialect& dialect) {
  if (!is_quote(text.front())) return std::string(text.substr(2, text.size() - 3));
  const std::string_view body = text.substr(1, text.size() - 2);
  std::string value;
  value.reserve(body.size());
  for (size_t position = 0; position < body.size();) {
    if (body[position] == '\\' && !dialect.raw_strings) {
      position += append_escape(body.substr(position), value);
    } else {
      value += body[position];
      const bool is_doubled = body[position] == text.front() && body.substr(position + 1).starts_with(text.front());
      position += is_doubled ? 2 : 1;
    }
  }
  return value;
}

std::string quoted_name_value(std::string_view text) {
  const std::string quote(1, text.front());
  return replace_all(text.substr(1, text.size() - 2), quote + quote, quote);
}

}  // namespace firesteel
