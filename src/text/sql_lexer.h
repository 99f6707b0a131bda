#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace firesteel {

enum class TokenKind : uint8_t {
  /// A keyword or a plain name: nearly every keyword can also be a name.
  Word,
  /// In backticks, or in double quotes where the dialect says so.
  QuotedName,
  String,
  /// Digits alone.
  Integer,
  /// With a point, an exponent or a suffix.
  Number,
  /// Punctuation, an operator, or any character that belongs to no other token.
  Symbol,
  /// The start of a comment that never ends.
  UnclosedComment,
  End,
};

struct Token {
  TokenKind kind = TokenKind::End;
  /// As written, quotes included.
  std::string_view text;
  /// How many tokens ahead a "(" finds its ")"; 0 if it has none.
  uint32_t closing_distance = 0;
};

/// The settings that change how SQL text is read.
struct SqlDialect {
  bool double_quoted_names = false;
  /// Backslashes in strings stand for themselves.
  bool raw_strings = false;
  /// The SQL standard's reserved words cannot be names.
  bool reserves_keywords = false;
  /// What TIMESTAMP means.
  bool timestamp_is_ntz = false;
  bool has_time_type = true;
};

/// Never fails, since SET takes any text. The last token is End. `>>` comes as two tokens, as nested types need.
std::vector<Token> tokenize(std::string_view sql, const SqlDialect& dialect = {});

/// The value of a String token.
std::string string_token_value(std::string_view text, const SqlDialect& dialect);

/// The value of a QuotedName token.
std::string quoted_name_value(std::string_view text);

}  // namespace firesteel
