#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace firesteel {

/// A pattern in Java's dialect, with its place in the text that it is searching. For one thread.
class Regex {
 public:
  /// Fails with INVALID_PARAMETER_VALUE.PATTERN.
  explicit Regex(std::string_view pattern);
  Regex(const Regex&) = delete;
  Regex& operator=(const Regex&) = delete;
  ~Regex();

  /// Without group 0, the whole match.
  size_t group_count() const;
  std::optional<size_t> find_group(const std::string& name) const;

  /// Starts on a text, which it borrows.
  void search(std::string_view text);
  /// Moves to the next match, as Java's `Matcher.find` does.
  bool next();
  /// What is being searched: the text itself, or a repaired copy if it is not valid UTF-8.
  std::string_view subject() const { return subject_; }
  size_t match_start() const { return bounds_[0]; }
  size_t match_end() const { return bounds_[1]; }
  /// Empty if the group took no part in the match.
  std::string_view group(size_t index) const;

  /// As Java's `split` with a limit: at most that many parts if it is positive. The parts are views of `subject()`.
  const std::vector<std::string_view>& split(std::string_view text, int limit = -1);

 private:
  class Program;

  bool is_empty_;
  std::optional<std::string> literal_;
  std::unique_ptr<Program> unicode_program_;
  /// For ASCII text, which most is. Null if the pattern itself needs more.
  std::unique_ptr<Program> ascii_program_;
  Program* program_ = nullptr;

  std::string_view subject_;
  std::string repaired_;
  size_t next_start_ = 0;
  /// The start and end of each group.
  const size_t* bounds_ = nullptr;
  std::array<size_t, 2> literal_bounds_{};
  std::vector<std::string_view> parts_;
};

}  // namespace firesteel
