#include "functions/string/rounded_digits.h"

#include <algorithm>

#include "text/number_text.h"

namespace firesteel {

RoundedDigits::RoundedDigits(Int128 unscaled, int scale) {
  NumberBuffer buffer;
  digits_ = decimal_to_text(unscaled < 0 ? -unscaled : unscaled, 0, buffer);
  whole_digits_ = unscaled == 0 ? 0 : static_cast<int>(digits_.size()) - scale;
  drop_trailing_zeros();
}

RoundedDigits::RoundedDigits(double value) : RoundedDigits(0, 0) {
  if (value == 0) return;
  const DecimalDigits printed = printed_digits(value);
  *this = RoundedDigits(printed.significand, -printed.exponent);
}

int RoundedDigits::fraction_digits() const { return std::max(static_cast<int>(digits_.size()) - whole_digits_, 0); }

void RoundedDigits::round_to_fraction(int places, TieBreak ties) {
  const int64_t kept = int64_t{whole_digits_} + places;
  if (kept >= std::ssize(digits_)) return;
  const bool is_tie = digit_at(kept) == '5' && kept + 1 == std::ssize(digits_);
  const bool rounds_up = is_tie && ties == TieBreak::HalfEven ? digit_at(kept - 1) % 2 == 1 : digit_at(kept) >= '5';
  digits_.resize(std::max<int64_t>(kept, 0));
  if (!rounds_up) {
    drop_trailing_zeros();
    return;
  }
  digits_.erase(digits_.find_last_not_of('9') + 1);
  if (digits_.empty()) {
    digits_ = "1";
    ++whole_digits_;
  } else {
    ++digits_.back();
  }
}

void RoundedDigits::append_to(std::string& text, int places, bool groups_thousands) const {
  if (whole_digits_ <= 0 || is_zero()) text += '0';
  for (int index = 0; index < whole_digits_ && !is_zero(); ++index) {
    if (groups_thousands && index > 0 && (whole_digits_ - index) % 3 == 0) text += ',';
    text += digit_at(index);
  }
  if (places > 0) text += '.';
  for (int64_t place = 0; place < places; ++place) text += digit_at(whole_digits_ + place);
}

}  // namespace firesteel
