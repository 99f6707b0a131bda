#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "text/sql_lexer.h"

namespace firesteel {

/// The most parentheses, calls, subqueries or types that may lie inside one another in SQL text.
inline constexpr size_t kMaxSqlNesting = 1'000;

/// A position in SQL text, for recursive descent. Keywords are given in upper case, and match in any. A *phrase* is
/// one keyword or symbol, or several with single spaces between: "IF NOT EXISTS".
class TokenCursor {
 public:
  /// Borrows `sql`.
  explicit TokenCursor(std::string_view sql, const SqlDialect& dialect = {});
  TokenCursor(const TokenCursor&) = delete;
  TokenCursor& operator=(const TokenCursor&) = delete;
  virtual ~TokenCursor() = default;

  const SqlDialect& dialect() const { return dialect_; }
  size_t position() const { return position_; }
  void move_to(size_t position) { position_ = std::min(position, tokens_.size() - 1); }

  /// End, past the last token.
  const Token& peek(size_t ahead = 0) const;
  /// The token in upper case if it is a word or a symbol, else empty.
  std::string_view keyword(size_t ahead = 0) const;
  const Token& next();

  bool at(std::string_view phrase, size_t ahead = 0) const { return phrase_length(phrase, ahead) > 0; }
  bool at_any(std::initializer_list<std::string_view> phrases, size_t ahead = 0) const;
  bool at_kind(TokenKind kind, size_t ahead = 0) const { return peek(ahead).kind == kind; }
  bool at_name(size_t ahead = 0) const;
  /// At the end of the text, or at a semicolon.
  bool at_end(size_t ahead = 0) const { return at_kind(TokenKind::End, ahead) || at(";", ahead); }
  /// How far ahead the token after the parentheses that open at `ahead` is. End, if they do not close.
  size_t after_parentheses(size_t ahead = 0) const;

  /// Moves past the phrase if it is next.
  bool accept(std::string_view phrase);
  void expect(std::string_view phrase);
  /// Allows trailing semicolons.
  void expect_end();

  /// One name, unless a subclass knows a form that stands for several.
  virtual std::vector<std::string> read_name_parts();
  std::string read_name();
  /// As in "db.`my table`".
  std::vector<std::string> read_multipart_name();
  /// As in "(a, b)".
  std::vector<std::string> read_name_list();
  /// Adjacent strings are one.
  virtual std::string read_string();
  virtual int64_t read_integer();
  /// The text as it was written, from the current token to the end without trailing semicolons, which it moves past.
  std::string_view read_rest();
  /// The text as it was written, from the token at `start` to the last one read.
  std::string_view text_since(size_t start) const;

  /// One or more of what `read_item` reads, with commas between.
  template <typename Reader>
  auto read_list(const Reader& read_item) {
    std::vector<std::invoke_result_t<Reader>> items;
    items.push_back(read_item());
    while (accept(",")) items.push_back(read_item());
    return items;
  }

  /// What `read_inside` reads, in parentheses.
  template <typename Reader>
  auto read_parenthesized(const Reader& read_inside) {
    expect("(");
    auto inside = read_inside();
    expect(")");
    return inside;
  }

  /// PARSE_SYNTAX_ERROR at the current token. `wanted` reads like "an expression".
  [[noreturn]] void fail_expecting(std::string_view wanted) const;
  /// A parse error that points at the token at `position`.
  [[noreturn]] void fail_at(size_t position, std::string_view condition, std::string_view message) const;

  /// Held by each rule that can contain itself. It refuses text that nests deeper than kMaxSqlNesting.
  class Nesting {
   public:
    explicit Nesting(TokenCursor& cursor);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --cursor_.depth_; }

   private:
    TokenCursor& cursor_;
  };

 private:
  [[noreturn]] void fail_too_deep(size_t position) const;
  /// In tokens; 0 if the phrase is not there.
  size_t phrase_length(std::string_view phrase, size_t ahead) const;
  size_t offset_of(const Token& token) const { return static_cast<size_t>(token.text.data() - sql_.data()); }

  std::string_view sql_;
  std::string upper_case_sql_;
  SqlDialect dialect_;
  std::vector<Token> tokens_;
  size_t position_ = 0;
  size_t depth_ = 0;
};

}  // namespace firesteel
