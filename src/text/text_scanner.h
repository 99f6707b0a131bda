#pragma once

#include <cstdint>
#include <string_view>

namespace firesteel {

constexpr bool is_ascii_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Reads letters and small numbers from the front of a text.
class TextScanner {
 public:
  explicit TextScanner(std::string_view text) : next_(text.data()), end_(text.data() + text.size()) {}

  bool at_end() const { return next_ == end_; }
  bool at(char letter) const { return !at_end() && *next_ == letter; }
  bool at_digit() const { return !at_end() && is_ascii_digit(*next_); }
  std::string_view rest() const { return {next_, end_}; }
  void skip(size_t count) { next_ += count; }

  bool accept(char letter) {
    if (!at(letter)) return false;
    ++next_;
    return true;
  }

  bool accept(std::string_view text) {
    if (!rest().starts_with(text)) return false;
    skip(text.size());
    return true;
  }

  /// Reads up to `most` digits, and says whether there were at least `least`.
  template <typename Integer>
  bool read_number(int least, int most, Integer& number) {
    int count = 0;
    Integer result = 0;
    for (; count < most && at_digit(); ++count) result = (result * 10) + (*next_++ - '0');
    number = result;
    return count >= least;
  }

  /// How many digits come next.
  int count_digits() const {
    const char* digit = next_;
    while (digit != end_ && is_ascii_digit(*digit)) ++digit;
    return static_cast<int>(digit - next_);
  }

  /// Reads `count` digits that follow a decimal point, as millionths.
  int32_t read_millionths(int count) {
    int32_t result = 0;
    for (int place = 0; place < 6; ++place) result = (result * 10) + (place < count ? next_[place] - '0' : 0);
    skip(count);
    return result;
  }

 private:
  const char* next_;
  const char* end_;
};

}  // namespace firesteel
