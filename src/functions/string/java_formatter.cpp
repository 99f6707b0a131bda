#include "functions/string/java_formatter.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/ascii.h"
#include "base/error.h"
#include "functions/string/letter_case.h"
#include "functions/string/rounded_digits.h"
#include "text/number_text.h"
#include "text/utf8.h"
#include "text/value_text.h"

namespace firesteel {
namespace {

using Text = std::string_view;

constexpr int kDefaultPrecision = 6;
constexpr size_t kNoArgument = SIZE_MAX;

[[noreturn]] void fail_format(Text problem) {
  fail("INVALID_PARAMETER_VALUE.STRING", "The format string {}.", problem);
}

Text take_any_of(Text& rest, Text characters) {
  const Text taken = rest.substr(0, rest.find_first_not_of(characters));
  rest.remove_prefix(taken.size());
  return taken;
}

std::optional<int> take_number(Text& rest) {
  const Text digits = take_any_of(rest, "0123456789");
  if (digits.empty()) return std::nullopt;
  const int64_t number = parse_integer(digits).value_or(INT64_MAX);
  if (number > INT32_MAX) fail_format("has a width, precision or position that is too large");
  return static_cast<int>(number);
}

/// `2$`, counted from 0.
std::optional<size_t> take_position(Text& rest) {
  const size_t end = rest.find_first_not_of("0123456789");
  if (end == 0 || end == Text::npos || rest[end] != '$') return std::nullopt;
  const int position = take_number(rest).value_or(0);
  if (position == 0) fail("INVALID_PARAMETER_VALUE.ZERO_INDEX", "A format's arguments are numbered from %1$, not %0$.");
  rest.remove_prefix(1);
  return position - 1;
}

void check_specifier(const FormatSpecifier& specifier) {
  const char conversion = specifier.conversion;
  if (conversion == 't' || conversion == 'h') unsupported(fmt::format("%{} in a format string", conversion));
  const auto is_one_of = [&](Text conversions) { return conversions.find(conversion) != Text::npos; };
  if (!is_one_of("sbcdoxefga%n") || (specifier.is_upper_case && is_one_of("dofn")))
    fail_format("has an unknown conversion");
  Text allowed_flags = "-<";
  if (is_one_of("ox")) allowed_flags = "-<#0";
  if (is_one_of("dg")) allowed_flags = "-<+ 0,(";
  if (is_one_of("ea")) allowed_flags = "-<#+ 0(";
  if (is_one_of("f")) allowed_flags = "-<#+ 0,(";
  const bool has_clash = (specifier.has('-') && specifier.has('0')) || (specifier.has('+') && specifier.has(' '));
  if (has_clash || specifier.flags.find_first_not_of(allowed_flags) != Text::npos)
    fail_format("has flags that do not apply");
  if ((specifier.has('-') || specifier.has('0')) && specifier.width == 0) fail_format("has a flag that needs a width");
  if (specifier.precision && is_one_of("cdox%n")) fail_format("has a precision where none applies");
}

/// What follows a `%`, but for the position.
FormatSpecifier take_specifier(Text& rest) {
  FormatSpecifier specifier{.flags = std::string(take_any_of(rest, "-#+ 0,(<"))};
  specifier.width = take_number(rest).value_or(0);
  if (rest.starts_with('.')) {
    rest.remove_prefix(1);
    specifier.precision = take_number(rest);
    if (!specifier.precision) fail_format("has a point without a precision");
  }
  if (rest.empty()) fail_format("ends within a specifier");
  specifier.conversion = absl::ascii_tolower(rest.front());
  specifier.is_upper_case = absl::ascii_isupper(rest.front());
  rest.remove_prefix(1);
  check_specifier(specifier);
  return specifier;
}

/// Spark passes its own representation, so dates, timestamps and ANSI intervals are integers.
bool is_java_integer(const DataType& type) {
  return type.is_stored_as_integer() && !type.is(TypeKind::Boolean) && !type.is(TypeKind::Decimal);
}

std::string to_java_string(const Value& value, const DataType& type) {
  if (value.is_null()) return "null";
  if (is_java_integer(type)) return std::to_string(value.integer());
  if (value.form() != Value::Form::Items) return value_to_text(value, type);
  if (type.is(TypeKind::Map)) unsupported("a map as an argument of a format string");
  std::vector<std::string> items;
  for (const Value& item : value.items()) {
    items.push_back(to_java_string(item, type.fields()[type.is(TypeKind::Array) ? 0 : items.size()].type));
  }
  return fmt::format("[{}]", fmt::join(items, ","));
}

/// Puts the sign around the magnitude in `field`, and zeros between them.
void add_sign(std::string& field, const FormatSpecifier& specifier, bool is_negative, Text radix_mark = "") {
  std::string lead;
  if (is_negative) {
    lead = specifier.has('(') ? "(" : "-";
    if (specifier.has('(')) field += ')';
  } else if (specifier.has('+') || specifier.has(' ')) {
    lead = specifier.has('+') ? "+" : " ";
  }
  lead += radix_mark;
  const bool pads_with_zeros = specifier.has('0') && field.size() < specifier.width && !field.starts_with("Inf");
  if (pads_with_zeros) lead.resize(std::max(lead.size(), specifier.width - field.size()), '0');
  field.insert(0, lead);
}

void format_integer(std::string& field, const FormatSpecifier& specifier, int64_t value, size_t bytes) {
  if (specifier.conversion == 'c') {
    if (value < 0 || value > 0x10FFFF) fail_format("has %c for a number that is no character");
    append_code_point(field, static_cast<char32_t>(value));
  } else if (specifier.conversion == 'd') {
    RoundedDigits(value, 0).append_to(field, 0, specifier.has(','));
    add_sign(field, specifier, value < 0);
  } else {
    const uint64_t bits = static_cast<uint64_t>(value) & (UINT64_MAX >> (64 - (8 * bytes)));
    const bool is_octal = specifier.conversion == 'o';
    field = is_octal ? fmt::format("{:o}", bits) : fmt::format("{:x}", bits);
    add_sign(field, specifier, false, !specifier.has('#') ? "" : is_octal ? "0" : "0x");
  }
}

void append_fixed(std::string& field, RoundedDigits digits, int places, const FormatSpecifier& specifier) {
  digits.round_to_fraction(places, TieBreak::HalfUp);
  digits.append_to(field, places, specifier.has(','));
  if (places == 0 && specifier.has('#')) field += '.';
}

void append_scientific(std::string& field, RoundedDigits digits, int places, const FormatSpecifier& specifier) {
  digits.round_to_fraction(places - digits.exponent(), TieBreak::HalfUp);
  const int exponent = digits.exponent();
  digits.shift(exponent);
  append_fixed(field, digits, places, specifier);
  field += fmt::format("e{:+03}", exponent);
}

void append_magnitude(std::string& field, const FormatSpecifier& specifier, double magnitude) {
  RoundedDigits digits(magnitude);
  const int precision = specifier.precision.value_or(kDefaultPrecision);
  if (specifier.conversion == 'f') return append_fixed(field, digits, precision, specifier);
  if (specifier.conversion == 'e') return append_scientific(field, digits, precision, specifier);
  const int significant = std::max(precision, 1);
  digits.round_to_fraction(significant - 1 - digits.exponent(), TieBreak::HalfUp);
  if (digits.exponent() < -4 || digits.exponent() >= significant)
    return append_scientific(field, digits, significant - 1, specifier);
  append_fixed(field, digits, significant - 1 - digits.exponent(), specifier);
}

/// As in "1.8p1", without the "0x".
std::string hexadecimal_magnitude(double magnitude, std::optional<int> precision) {
  const std::string text =
      precision ? fmt::format("{:.{}a}", magnitude, std::max(*precision, 1)) : fmt::format("{:a}", magnitude);
  return replace_all(replace_all(text.substr(2), "p", text.find('.') == Text::npos ? ".0p" : "p"), "+", "");
}

void format_real(std::string& field, const FormatSpecifier& specifier, double value) {
  if (std::isnan(value)) {
    field = "NaN";
    return;
  }
  const bool is_hexadecimal = specifier.conversion == 'a' && std::isfinite(value);
  if (std::isinf(value)) {
    field = "Infinity";
  } else if (is_hexadecimal) {
    field = hexadecimal_magnitude(std::abs(value), specifier.precision);
  } else {
    append_magnitude(field, specifier, std::abs(value));
  }
  add_sign(field, specifier, std::signbit(value), is_hexadecimal ? "0x" : "");
}

void format_value(std::string& field, const FormatSpecifier& specifier, const Value& value, const DataType& type) {
  const char conversion = specifier.conversion;
  if (conversion == 's' || conversion == 'b' || value.is_null()) {
    const bool truth = !value.is_null() && (!type.is(TypeKind::Boolean) || value.boolean());
    field = conversion == 'b' ? std::string(boolean_to_text(truth)) : to_java_string(value, type);
    if (specifier.precision) field.resize(bytes_of_utf16_units(field, *specifier.precision));
  } else if (Text("cdox").find(conversion) != Text::npos && is_java_integer(type)) {
    format_integer(field, specifier, value.integer(), width_of(type.layout()));
  } else if (Text("efga").find(conversion) != Text::npos && type.is_floating()) {
    format_real(field, specifier, value.real());
  } else {
    fail_format(fmt::format("has %{} for a value of type {}", conversion, type.sql()));
  }
}

}  // namespace

JavaFormatter::JavaFormatter(std::string_view format) {
  size_t next_argument = 0;
  size_t last_argument = kNoArgument;
  for (size_t percent = format.find('%'); percent != Text::npos; percent = format.find('%')) {
    suffix_ += format.substr(0, percent);
    format.remove_prefix(percent + 1);
    const std::optional<size_t> position = take_position(format);
    FormatSpecifier specifier = take_specifier(format);
    if (specifier.conversion == '%' || specifier.conversion == 'n') {
      const size_t width = std::max<size_t>(specifier.width, 1);
      suffix_ += specifier.conversion == 'n' ? "\n"
                 : specifier.has('-')        ? fmt::format("{:<{}}", '%', width)
                                             : fmt::format("{:>{}}", '%', width);
      continue;
    }
    if (!specifier.has('<')) last_argument = position ? *position : next_argument++;
    specifier.argument = last_argument;
    specifier.prefix = std::exchange(suffix_, {});
    specifiers_.push_back(std::move(specifier));
  }
  suffix_ += format;
}

std::string_view JavaFormatter::format(std::span<const Vector> arguments, size_t row) {
  result_.clear();
  for (const FormatSpecifier& specifier : specifiers_) {
    if (specifier.argument >= arguments.size()) fail_format("has a specifier without a value");
    const Vector& argument = arguments[specifier.argument];
    field_.clear();
    format_value(field_, specifier, argument.value_at(row), argument.type());
    const size_t padding = specifier.width - std::min(specifier.width, count_utf16_units(field_));
    std::string scratch;
    result_ += specifier.prefix;
    result_.append(specifier.has('-') ? 0 : padding, ' ');
    result_ += specifier.is_upper_case ? to_upper_case(field_, scratch) : field_;
    result_.append(specifier.has('-') ? padding : 0, ' ');
  }
  return result_ += suffix_;
}

}  // namespace firesteel
