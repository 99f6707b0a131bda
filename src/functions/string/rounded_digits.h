#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "types/value.h"

namespace firesteel {

enum class TieBreak : uint8_t { HalfUp, HalfEven };

/// A number's magnitude as decimal digits, which is the form in which Java's formatters round it.
class RoundedDigits {
 public:
  RoundedDigits(Int128 unscaled, int scale);
  /// The digits that Java prints for a finite value.
  explicit RoundedDigits(double value);

  bool is_zero() const { return digits_.empty(); }
  /// The power of ten of the first digit.
  int exponent() const { return is_zero() ? 0 : whole_digits_ - 1; }
  int fraction_digits() const;

  void round_to_fraction(int places, TieBreak ties);
  /// Divides by a power of ten.
  void shift(int places) { whole_digits_ -= places; }

  /// With exactly `places` digits after the point, which is left out if there are none.
  void append_to(std::string& text, int places, bool groups_thousands) const;

 private:
  char digit_at(int64_t index) const { return index >= 0 && index < std::ssize(digits_) ? digits_[index] : '0'; }
  void drop_trailing_zeros() { digits_.erase(digits_.find_last_not_of('0') + 1); }

  /// Without zeros at either end.
  std::string digits_;
  /// How many places the first digit lies before the point; zero or less for a number below one.
  int whole_digits_ = 0;
};

}  // namespace firesteel
