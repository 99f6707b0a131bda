#include "text/number_text.h"

#include <fast_float/fast_float.h>
#include <fmt/compile.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <limits>
#include <string>

#include "base/ascii.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return equals_ignoring_case(text, word); });
}

template <typename IsBlank>
std::string_view trim(std::string_view text, IsBlank is_blank) {
  while (!text.empty() && is_blank(static_cast<uint8_t>(text.front()))) text.remove_prefix(1);
  while (!text.empty() && is_blank(static_cast<uint8_t>(text.back()))) text.remove_suffix(1);
  return text;
}

/// Removes a sign from the front, and says whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

std::string_view take_digits(std::string_view& text) {
  size_t count = 0;
  while (count < text.size() && is_digit(text[count])) ++count;
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

std::string_view magnitude_to_text(Int128 value, NumberBuffer& buffer) {
  const auto magnitude = static_cast<UInt128>(value < 0 ? -value : value);
  const char* end = magnitude <= UINT64_MAX
                        ? fmt::format_to(buffer.data(), FMT_COMPILE("{}"), static_cast<uint64_t>(magnitude))
                        : fmt::format_to(buffer.data(), FMT_COMPILE("{}"), magnitude);
  return {buffer.data(), end};
}

template <typename Real>
std::optional<Real> parse_hexadecimal(std::string_view text) {
  if (text.find_first_of("pP") == std::string_view::npos) return std::nullopt;
  const std::string terminated(text);
  char* end = nullptr;
  Real value = 0;
  if constexpr (std::is_same_v<Real, float>) {
    value = std::strtof(terminated.c_str(), &end);
  } else {
    value = std::strtod(terminated.c_str(), &end);
  }
  return end == terminated.c_str() + terminated.size() ? std::optional(value) : std::nullopt;
}

template <typename Real>
std::optional<Real> parse_magnitude(std::string_view text) {
  if (text.empty()) return std::nullopt;
  if (!is_digit(text.front()) && text.front() != '.') {
    if (text == "NaN") return std::numeric_limits<Real>::quiet_NaN();
    if (text == "Infinity") return std::numeric_limits<Real>::infinity();
    return std::nullopt;
  }
  if (const char last = text.back(); last == 'd' || last == 'D' || last == 'f' || last == 'F') text.remove_suffix(1);
  if (text.starts_with("0x") || text.starts_with("0X")) return parse_hexadecimal<Real>(text);
  Real value = 0;
  const auto parsed = fast_float::from_chars(text.begin(), text.end(), value);
  if (parsed.ec == std::errc::invalid_argument || parsed.ptr != text.end()) return std::nullopt;
  return value;
}

template <typename Real>
std::optional<Real> parse_real(std::string_view text) {
  text = trim_as_java(text);
  const bool negative = take_sign(text);
  const std::optional<Real> magnitude = parse_magnitude<Real>(text);
  if (!magnitude) return std::nullopt;
  return negative ? -*magnitude : *magnitude;
}

/// A decimal's text, taken apart. Its digits are those of `whole` and then `fraction`, without leading zeros.
struct WrittenDecimal {
  bool negative;
  std::string_view whole;
  std::string_view fraction;
  /// How many of the digits come after the point, once the exponent has moved it. It may be negative.
  int64_t scale;

  int64_t digit_count() const { return static_cast<int64_t>(whole.size() + fraction.size()); }
  int digit(int64_t index) const {
    const auto position = static_cast<size_t>(index);
    return (position < whole.size() ? whole[position] : fraction[position - whole.size()]) - '0';
  }
};

std::string_view without_leading_zeros(std::string_view digits) {
  while (digits.starts_with('0')) digits.remove_prefix(1);
  return digits;
}

std::optional<WrittenDecimal> split_decimal(std::string_view text) {
  WrittenDecimal written{.negative = take_sign(text), .whole = take_digits(text)};
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    written.fraction = take_digits(text);
  }
  if (written.digit_count() == 0) return std::nullopt;
  written.scale = static_cast<int64_t>(written.fraction.size());
  if (!text.empty()) {
    if (text.front() != 'e' && text.front() != 'E') return std::nullopt;
    const std::optional<int64_t> exponent = parse_integer(text.substr(1));
    if (!exponent || *exponent > INT32_MAX || *exponent < -INT32_MAX) return std::nullopt;
    written.scale -= *exponent;
  }
  written.whole = without_leading_zeros(written.whole);
  if (written.whole.empty()) written.fraction = without_leading_zeros(written.fraction);
  return written;
}

ParsedDecimal round_to_type(const WrittenDecimal& written, int precision, int scale) {
  using enum ParsedDecimal::Status;
  const int64_t count = written.digit_count();
  if (std::max<int64_t>(count, 1) - written.scale > DataType::kMaxPrecision) return {TooManyDigits};
  if (count == 0) return {Valid, 0, precision, scale};
  const int64_t kept = count - written.scale + scale;
  if (kept > precision) return {OutOfRange};
  Int128 magnitude = 0;
  for (int64_t index = 0; index < std::min(kept, count); ++index) magnitude = (magnitude * 10) + written.digit(index);
  if (kept > count) magnitude *= kPowersOfTen[kept - count];
  if (kept >= 0 && kept < count && written.digit(kept) >= 5) ++magnitude;
  if (!fits_precision(magnitude, precision)) return {OutOfRange};
  return {Valid, written.negative ? -magnitude : magnitude, precision, scale};
}

}  // namespace

std::string_view integer_to_text(int64_t value, NumberBuffer& buffer) {
  return {buffer.data(), fmt::format_to(buffer.data(), FMT_COMPILE("{}"), value)};
}

std::string_view decimal_to_text(Int128 unscaled, int scale, NumberBuffer& buffer) {
  NumberBuffer scratch;
  const std::string_view digits = magnitude_to_text(unscaled, scratch);
  const auto fraction_size = static_cast<size_t>(scale);
  const size_t whole_size = digits.size() - std::min(digits.size(), fraction_size);
  char* next = buffer.data();
  if (unscaled < 0) *next++ = '-';
  if (whole_size == 0) *next++ = '0';
  next = std::copy_n(digits.begin(), whole_size, next);
  if (scale > 0) {
    *next++ = '.';
    next = std::fill_n(next, fraction_size - (digits.size() - whole_size), '0');
    next = std::ranges::copy(digits.substr(whole_size), next).out;
  }
  return {buffer.data(), next};
}

std::string_view decimal_to_scientific_text(Int128 unscaled, int scale, NumberBuffer& buffer) {
  constexpr int kLeastPlainExponent = -6;
  if (scale <= -kLeastPlainExponent) return decimal_to_text(unscaled, scale, buffer);
  const int digits_after_first = static_cast<int>(magnitude_to_text(unscaled, buffer).size()) - 1;
  const int exponent = digits_after_first - scale;
  if (exponent >= kLeastPlainExponent) return decimal_to_text(unscaled, scale, buffer);
  char* end = buffer.data() + decimal_to_text(unscaled, digits_after_first, buffer).size();
  return {buffer.data(), fmt::format_to(end, FMT_COMPILE("E{}"), exponent)};
}

std::string_view trim_blanks(std::string_view text) {
  return trim(text, [](uint8_t letter) { return letter <= ' ' || letter == 0x7f; });
}

std::string_view trim_as_java(std::string_view text) {
  return trim(text, [](uint8_t letter) { return letter <= ' '; });
}

std::optional<int64_t> parse_integer(std::string_view text) {
  if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
  int64_t value = 0;
  const auto parsed = std::from_chars(text.begin(), text.end(), value);
  if (parsed.ec != std::errc{} || parsed.ptr != text.end()) return std::nullopt;
  return value;
}

std::optional<int64_t> parse_truncated_integer(std::string_view text) {
  if (const std::optional<int64_t> value = parse_integer(text)) return value;
  const size_t point = text.find('.');
  if (point == std::string_view::npos || !std::ranges::all_of(text.substr(point + 1), is_digit)) return std::nullopt;
  const std::string_view whole = text.substr(0, point);
  if (whole.empty() || whole == "+" || whole == "-") return 0;
  return parse_integer(whole);
}

std::optional<double> parse_double(std::string_view text) { return parse_real<double>(text); }

std::optional<float> parse_float(std::string_view text) { return parse_real<float>(text); }

std::optional<double> parse_special_real(std::string_view text) {
  text = trim_as_java(text);
  if (is_one_of(text, {"nan"})) return std::numeric_limits<double>::quiet_NaN();
  const double sign = take_sign(text) ? -1 : 1;
  if (is_one_of(text, {"inf", "infinity"})) return sign * std::numeric_limits<double>::infinity();
  return std::nullopt;
}

ParsedDecimal parse_decimal(std::string_view text, int precision, int scale) {
  const std::optional<WrittenDecimal> written = split_decimal(text);
  if (!written) return {ParsedDecimal::Status::Malformed};
  return round_to_type(*written, precision, scale);
}

ParsedDecimal parse_exact_decimal(std::string_view text) {
  const std::optional<WrittenDecimal> written = split_decimal(text);
  if (!written) return {ParsedDecimal::Status::Malformed};
  const int64_t scale = std::max<int64_t>(written->scale, 0);
  const int64_t precision = std::max(std::max<int64_t>(written->digit_count(), 1) - written->scale + scale, scale);
  if (precision > DataType::kMaxPrecision) return {ParsedDecimal::Status::TooManyDigits};
  return round_to_type(*written, static_cast<int>(precision), static_cast<int>(scale));
}

std::optional<bool> parse_boolean(std::string_view text) {
  text = trim_blanks(text);
  if (is_one_of(text, {"true", "t", "1", "y", "yes"})) return true;
  if (is_one_of(text, {"false", "f", "0", "n", "no"})) return false;
  return std::nullopt;
}

}  // namespace firesteel
