// Prints floats and doubles as Java 17 does. It generates digits until they single the value out (Steele and White),
// which is nearly the shortest text. It differs on large numbers, powers of two and subnormals, as in
// 1.9999999999999998E23 for 2e23, and where its machine integers wrap around.

#include <double-conversion/bignum.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

#include "text/number_text.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

using double_conversion::Bignum;

/// The number `5^fives * 2^twos`.
struct Power {
  int fives;
  int twos;
};

constexpr auto kPowersOfFive = [] {
  std::array<uint64_t, 27> powers{1};
  for (size_t index = 1; index < powers.size(); ++index) powers[index] = powers[index - 1] * 5;
  return powers;
}();

int bits_of(Power power) {
  if (power.fives == 0) return power.twos;
  const auto fives = static_cast<size_t>(power.fives);
  return power.twos + static_cast<int>(fives < kPowersOfFive.size() ? std::bit_width(kPowersOfFive[fives]) : 3 * fives);
}

/// A positive value as `odd * 2^low_exponent`.
struct BinaryNumber {
  uint64_t odd;
  int low_exponent;
  /// The exponent of its highest bit.
  int high_exponent;
  /// How many bits its type keeps of it: fewer than usual for a subnormal.
  int precision;
  /// The decimal exponent of its first digit, or one more.
  int estimated_exponent;
};

template <typename Real>
BinaryNumber take_apart(Real value) {
  using Limits = std::numeric_limits<Real>;
  int exponent = 0;
  const double fraction = std::frexp(static_cast<double>(value), &exponent);
  const auto bits = static_cast<uint64_t>(fraction * 0x1p53);
  const int zeros = std::countr_zero(bits);
  const double logarithm = (((2 * fraction) - 1.5) * 0.289529654) + 0.176091259 + ((exponent - 1) * 0.301029995663981);
  return {.odd = bits >> zeros,
          .low_exponent = exponent - 53 + zeros,
          .high_exponent = exponent - 1,
          .precision = Limits::digits - std::max(0, Limits::min_exponent - exponent),
          .estimated_exponent = static_cast<int>(std::floor(logarithm))};
}

/// In units of its first digit, a value is `odd * numerator / denominator`, give or take `margin / denominator`.
struct Ratio {
  Power numerator;
  Power denominator;
  Power margin;
};

Ratio ratio_of(const BinaryNumber& number) {
  const int up = std::max(0, -number.estimated_exponent);
  const int down = std::max(0, number.estimated_exponent);
  const int numerator_twos = up + number.low_exponent;
  // The gap below a power of two is half as wide.
  const int margin_twos = up + number.high_exponent - number.precision - static_cast<int>(number.odd == 1);
  const int common = std::min({numerator_twos, down, margin_twos});
  return {{up, numerator_twos - common}, {down, down - common}, {up, margin_twos - common}};
}

struct Step {
  uint64_t digit;
  /// Whether the digits so far, as they are or rounded up, are within the margin.
  bool may_round_down;
  bool may_round_up;
};

/// Long division in an integer that wraps around as Java's does.
template <typename Unsigned>
class MachineDivision {
 public:
  MachineDivision(uint64_t odd, const Ratio& ratio)
      : rest_(static_cast<Unsigned>(odd) * value_of(ratio.numerator)),
        divisor_(value_of(ratio.denominator)),
        margin_(value_of(ratio.margin)) {}

  Step next() {
    const Unsigned digit = rest_ / divisor_;
    rest_ = 10 * (rest_ % divisor_);
    margin_ *= 10;
    if (as_signed(margin_) <= 0) return {digit, true, true};
    return {digit, as_signed(rest_) < as_signed(margin_), as_signed(rest_ + margin_) > as_signed(10 * divisor_)};
  }
  int64_t compare_rest_with_half() const { return as_signed((2 * rest_) - (10 * divisor_)); }

 private:
  static Unsigned value_of(Power power) { return static_cast<Unsigned>(kPowersOfFive[power.fives] << power.twos); }
  static auto as_signed(Unsigned value) { return static_cast<std::make_signed_t<Unsigned>>(value); }

  Unsigned rest_;
  Unsigned divisor_;
  Unsigned margin_;
};

class BigDivision {
 public:
  BigDivision(uint64_t odd, const Ratio& ratio) {
    assign(rest_, ratio.numerator);
    rest_.MultiplyByUInt64(odd);
    assign(divisor_, ratio.denominator);
    assign(ten_divisors_, {ratio.denominator.fives + 1, ratio.denominator.twos + 1});
    assign(margin_, ratio.margin);
  }

  Step next() {
    uint64_t digit = 0;
    for (; Bignum::LessEqual(divisor_, rest_); ++digit) rest_.SubtractBignum(divisor_);
    rest_.Times10();
    margin_.Times10();
    return {digit, Bignum::Less(rest_, margin_), Bignum::PlusCompare(rest_, margin_, ten_divisors_) >= 0};
  }
  int64_t compare_rest_with_half() const { return Bignum::PlusCompare(rest_, rest_, ten_divisors_); }

 private:
  static void assign(Bignum& target, Power power) {
    target.AssignPowerUInt16(5, power.fives);
    target.ShiftLeft(power.twos);
  }

  Bignum rest_;
  Bignum divisor_;
  Bignum ten_divisors_;
  Bignum margin_;
};

template <typename Division>
DecimalDigits generate_digits(const BinaryNumber& number, const Ratio& ratio) {
  Division division(number.odd, ratio);
  Step step = division.next();
  DecimalDigits digits{step.digit, number.estimated_exponent};
  const int first_exponent = digits.exponent - static_cast<int>(step.digit == 0 && !step.may_round_up);
  // Scientific notation always gets another digit.
  if (first_exponent < -3 || first_exponent >= 8) step = {};
  while (!step.may_round_down && !step.may_round_up) {
    step = division.next();
    digits = {(digits.significand * 10) + step.digit, digits.exponent - 1};
  }
  if (step.may_round_up) {
    const int64_t side = step.may_round_down ? division.compare_rest_with_half() : 1;
    if (side > 0 || (side == 0 && digits.significand % 2 == 1)) ++digits.significand;
  }
  return digits;
}

/// A whole number that fits in 63 bits loses only the digits that are smaller than a quarter of its last bit.
DecimalDigits whole_number_digits(const BinaryNumber& number) {
  const uint64_t value = number.odd << number.low_exponent;
  const int lost_bits = number.high_exponent - number.precision - 1;
  int dropped = 0;
  while (lost_bits > 0 && kPowersOfTen[dropped + 1] <= (Int128{1} << lost_bits)) ++dropped;
  const auto unit = static_cast<uint64_t>(kPowersOfTen[dropped]);
  return {(value + (unit / 2)) / unit, dropped};
}

template <typename Real>
DecimalDigits shortest_digits(Real value) {
  NumberBuffer buffer;
  const char* end = std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::scientific).ptr;
  DecimalDigits digits{0, 1};
  const char* next = buffer.data();
  for (; *next != 'e'; ++next) {
    if (*next != '.') digits = {(digits.significand * 10) + static_cast<uint64_t>(*next - '0'), digits.exponent - 1};
  }
  digits.exponent += static_cast<int>(parse_integer({next + 1, end}).value_or(0));
  return digits;
}

template <typename Real>
DecimalDigits positive_digits(Real value) {
  const BinaryNumber number = take_apart(value);
  if (number.low_exponent >= 0 && number.high_exponent < 63) return whole_number_digits(number);
  const Ratio ratio = ratio_of(number);
  const int bits = std::max(static_cast<int>(std::bit_width(number.odd)) + bits_of(ratio.numerator),
                            bits_of({ratio.denominator.fives + 1, ratio.denominator.twos + 1}));
  if (bits < 32) return generate_digits<MachineDivision<uint32_t>>(number, ratio);
  if (bits < 64) return generate_digits<MachineDivision<uint64_t>>(number, ratio);
  const bool prints_shortest = number.low_exponent < 0 && number.odd != 1 && std::isnormal(value);
  return prints_shortest ? shortest_digits(value) : generate_digits<BigDivision>(number, ratio);
}

template <typename Real>
DecimalDigits magnitude_digits(Real value) {
  if (value == 0) return {0, 0};
  DecimalDigits digits = positive_digits(std::abs(value));
  while (digits.significand % 10 == 0) digits = {digits.significand / 10, digits.exponent + 1};
  return digits;
}

/// Writes `digits` with a point after the first `whole_size`, and at least one digit on each side of it.
char* write_with_point(std::string_view digits, int whole_size, char* next) {
  const auto count = static_cast<int>(digits.size());
  const int before = std::clamp(whole_size, 0, count);
  next = std::copy_n(digits.begin(), before, next);
  next = std::fill_n(next, before == 0 ? 1 : whole_size - before, '0');
  *next++ = '.';
  next = std::fill_n(next, before == count ? 1 : std::max(0, -whole_size), '0');
  return std::copy_n(digits.begin() + before, count - before, next);
}

template <typename Real>
std::string_view real_to_text(Real value, NumberBuffer& buffer) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value < 0 ? "-Infinity" : "Infinity";
  const DecimalDigits number = magnitude_digits(value);
  NumberBuffer scratch;
  const std::string_view digits = integer_to_text(static_cast<int64_t>(number.significand), scratch);
  const int whole_size = static_cast<int>(digits.size()) + number.exponent;
  char* next = buffer.data();
  if (std::signbit(value)) *next++ = '-';
  if (whole_size > -3 && whole_size <= 7) return {buffer.data(), write_with_point(digits, whole_size, next)};
  next = write_with_point(digits, 1, next);
  *next++ = 'E';
  return {buffer.data(), std::to_chars(next, buffer.end(), whole_size - 1).ptr};
}

}  // namespace

DecimalDigits printed_digits(double value) { return magnitude_digits(value); }

DecimalDigits printed_digits(float value) { return magnitude_digits(value); }

std::string_view double_to_text(double value, NumberBuffer& buffer) { return real_to_text(value, buffer); }

std::string_view float_to_text(float value, NumberBuffer& buffer) { return real_to_text(value, buffer); }

}  // namespace firesteel
