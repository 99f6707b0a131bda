#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "vector/string_view.h"

namespace firesteel {

/// A compiled LIKE pattern. Matching never backtracks past a `%`.
class LikePattern {
 public:
  /// Fails with INVALID_FORMAT if the escape is misused.
  LikePattern(std::string_view pattern, std::string_view escape);

  static LikePattern prefix(std::string_view text);
  static LikePattern suffix(std::string_view text);
  static LikePattern infix(std::string_view text);

  bool matches(std::string_view text) const;
  /// Writes 0 or 1 for each string.
  void match_all(std::span<const StringView> strings, uint8_t* results) const;

 private:
  /// Some `_`, and the literal text after them.
  struct Piece {
    size_t wildcards = 0;
    std::string literal;
  };

  /// What lies between two `%`, or between one and an end of the pattern.
  struct Segment {
    std::vector<Piece> pieces{1};
    size_t characters = 0;

    bool is_literal() const { return pieces.size() == 1 && pieces.front().wildcards == 0; }
    const std::string& lead() const { return pieces.front().literal; }
    void add_wildcard();
    void add_character(std::string_view character);
    // These give the end of the match, or npos.
    size_t match_at(std::string_view text, size_t position) const;
    size_t find_from(std::string_view text, size_t position) const;
    bool ends(std::string_view text) const;
  };

  explicit LikePattern(std::initializer_list<std::string_view> literals);
  void match_by_prefix(std::span<const StringView> strings, uint8_t* results) const;
  void match_by_scan(std::span<const StringView> strings, uint8_t* results) const;

  std::vector<Segment> segments_;
};

}  // namespace firesteel
