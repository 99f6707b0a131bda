#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "types/value.h"

// Numbers and booleans to and from text, as Spark on Java 17 reads and writes them.

namespace firesteel {

/// Room for any number's text. Each `*_to_text` returns a view that is valid until the buffer is used again.
using NumberBuffer = std::array<char, 48>;

std::string_view integer_to_text(int64_t value, NumberBuffer& buffer);
/// As in "1.0", "1.0E7", "NaN" and "-Infinity".
std::string_view double_to_text(double value, NumberBuffer& buffer);
std::string_view float_to_text(float value, NumberBuffer& buffer);
/// Always without an exponent, as in "0.00000001".
std::string_view decimal_to_text(Int128 unscaled, int scale, NumberBuffer& buffer);
/// As Java's BigDecimal.toString, which gives tiny values an exponent, as in "1E-8".
std::string_view decimal_to_scientific_text(Int128 unscaled, int scale, NumberBuffer& buffer);
inline std::string_view boolean_to_text(bool value) { return value ? "true" : "false"; }

/// The number `significand * 10^exponent`.
struct DecimalDigits {
  uint64_t significand;
  int exponent;
};

/// The digits that Java prints for the magnitude of a finite value, without trailing zeros. Spark rounds a double, and
/// turns it into a decimal, by way of these.
DecimalDigits printed_digits(double value);
DecimalDigits printed_digits(float value);

/// Without the ASCII spaces and control characters at both ends, which casts ignore.
std::string_view trim_blanks(std::string_view text);
/// The same, but DEL stays: for the casts to floats and decimals.
std::string_view trim_as_java(std::string_view text);

/// A sign and digits, and nothing else. Nothing if that is not so or the number is out of range.
std::optional<int64_t> parse_integer(std::string_view text);
/// Also accepts, and drops, a fraction, as a cast does outside ANSI mode.
std::optional<int64_t> parse_truncated_integer(std::string_view text);

/// As Java's parseDouble and parseFloat: blanks around, hexadecimal, a final `d` or `f`, "NaN" and "Infinity".
std::optional<double> parse_double(std::string_view text);
std::optional<float> parse_float(std::string_view text);
/// The further spellings that a cast accepts, in any case: "inf", "-infinity", "nan" and so on.
std::optional<double> parse_special_real(std::string_view text);

struct ParsedDecimal {
  enum class Status : uint8_t {
    Valid,
    Malformed,
    /// It does not fit the precision asked for.
    OutOfRange,
    /// It has more digits before the point than any decimal type.
    TooManyDigits,
  };

  Status status;
  Int128 unscaled = 0;
  int precision = 0;
  int scale = 0;

  bool valid() const { return status == Status::Valid; }
};

/// A sign, digits with an optional point, and an optional exponent, rounded half up to `scale`. No blanks.
ParsedDecimal parse_decimal(std::string_view text, int precision, int scale);
/// The same text in the smallest type that keeps every digit, as a literal is typed: "0.010" is decimal(3,3).
ParsedDecimal parse_exact_decimal(std::string_view text);

/// As a cast does: t, true, y, yes, 1 and their opposites, in any case, with blanks around.
std::optional<bool> parse_boolean(std::string_view text);

}  // namespace firesteel
