#include "functions/string/number_picture.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/ascii.h"
#include "base/error.h"
#include "text/number_text.h"

namespace firesteel {
namespace {

using Text = std::string_view;

constexpr Text kDigitSymbols = "09,";

bool accept(Text& rest, Text symbol) {
  if (!rest.starts_with(symbol)) return false;
  rest.remove_prefix(symbol.size());
  return true;
}

Text take_digit_symbols(Text& rest) {
  const Text taken = rest.substr(0, rest.find_first_not_of(kDigitSymbols));
  rest.remove_prefix(taken.size());
  return taken;
}

bool has_stray_comma(Text whole_part) {
  const auto is_digit_at = [&](size_t position) {
    return position < whole_part.size() && absl::ascii_isdigit(whole_part[position]);
  };
  for (size_t comma = whole_part.find(','); comma != Text::npos; comma = whole_part.find(',', comma + 1)) {
    if (!is_digit_at(comma - 1) || !is_digit_at(comma + 1)) return true;
  }
  return false;
}

/// The faults that have conditions of their own, in the order that Spark looks for them.
void check_symbols(Text symbols, Text picture) {
  const auto refuse_if = [&](bool is_wrong, Text condition, Text problem) {
    if (is_wrong) fail(condition, "The number format '{}' {}.", picture, problem);
  };
  const size_t dollar = symbols.find('$');
  const size_t point = symbols.find('.');
  const size_t first_digit = symbols.find_first_of(kDigitSymbols);
  refuse_if(symbols.empty(), "INVALID_FORMAT.EMPTY", "is empty");
  refuse_if(first_digit == Text::npos, "INVALID_FORMAT.WRONG_NUM_DIGIT", "needs a 0 or a 9");
  refuse_if(dollar != Text::npos && first_digit < dollar, "INVALID_FORMAT.CUR_MUST_BEFORE_DIGIT",
            "has $ after a digit");
  refuse_if(dollar != Text::npos && point < dollar, "INVALID_FORMAT.CUR_MUST_BEFORE_DEC", "has $ after the point");
  refuse_if(has_stray_comma(symbols.substr(0, point)), "INVALID_FORMAT.CONT_THOUSANDS_SEPS",
            "has a separator that is not between digits");
  refuse_if(symbols.find(',', point) != Text::npos, "INVALID_FORMAT.THOUSANDS_SEPS_MUST_BEFORE_DEC",
            "has a separator after the point");
  for (const Text symbol : {".", "S", "MI", "$", "PR"}) {
    refuse_if(symbols.find(symbol) != symbols.rfind(symbol), "INVALID_FORMAT.WRONG_NUM_TOKEN", "repeats a symbol");
  }
}

/// Puts `symbol` before the spaces at the end.
void append_before_spaces(std::string& result, char symbol) {
  result.insert(result.find_last_not_of(' ') + 1, 1, symbol);
}

/// Puts a space before the signs at the end, which so stay next to the number.
void append_space(std::string& result) { result.insert(result.find_last_not_of("+-<") + 1, 1, ' '); }

/// A point with no digits after it becomes a space.
void blank_lone_point(std::string& result) {
  const size_t point = result.find('.');
  if (point != std::string::npos && (point + 1 == result.size() || result[point + 1] == ' ')) result[point] = ' ';
}

}  // namespace

struct NumberPicture::Reading {
  Text rest;
  bool is_negative = false;
};

NumberPicture::NumberPicture(std::string_view picture) {
  const std::string symbols = replace_all(replace_all(ascii_upper(picture), "G", ","), "D", ".");
  check_symbols(symbols, picture);
  Text rest = symbols;
  if (!rest.starts_with("PR")) leading_sign_ = take_sign(rest);
  leading_dollar_ = accept(rest, "$");
  whole_groups_ = read_groups(take_digit_symbols(rest));
  for (const Group& group : whole_groups_) whole_digits_ += group.digits;
  has_point_ = accept(rest, ".");
  scale_ = take_digit_symbols(rest).size();
  trailing_sign_ = take_sign(rest);
  if (!rest.empty()) {
    fail("INVALID_FORMAT.UNEXPECTED_TOKEN", "The number format '{}' cannot go on with '{}'.", picture, rest);
  }
}

NumberPicture::Sign NumberPicture::take_sign(std::string_view& rest) {
  if (accept(rest, "S")) return Sign::PlusOrMinus;
  if (accept(rest, "MI")) return Sign::Minus;
  return accept(rest, "PR") ? Sign::Brackets : Sign::None;
}

std::vector<NumberPicture::Group> NumberPicture::read_groups(std::string_view digits) {
  std::vector<Group> groups;
  while (!digits.empty()) {
    groups.push_back({.digits = std::min(digits.find(','), digits.size()), .is_exact = digits.starts_with('0')});
    digits.remove_prefix(groups.back().digits);
    accept(digits, ",");
  }
  return groups;
}

DataType NumberPicture::type() const {
  const size_t precision = whole_digits_ + scale_;
  if (precision > DataType::kMaxPrecision) {
    fail("DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION", "The number format has {} digits, more than a decimal.", precision);
  }
  return DataType::decimal(static_cast<int>(precision), static_cast<int>(scale_));
}

/// Groups are matched from the last, so that a short number may leave out the first ones. Blanks are skipped.
bool NumberPicture::read_digits(Reading& reading, const std::vector<Group>& groups, std::string& digits) {
  if (groups.empty()) return true;
  const Text run = reading.rest.substr(0, reading.rest.find_first_not_of("0123456789, \t\n\r"));
  reading.rest.remove_prefix(run.size());
  std::ranges::copy_if(run, std::back_inserter(digits), absl::ascii_isdigit);
  if (std::ranges::count(run, ',') >= std::ssize(groups)) return false;
  Text unmatched = run;
  return std::all_of(groups.rbegin(), groups.rend(), [&](const Group& group) {
    const size_t comma = unmatched.rfind(',');
    const auto count = static_cast<size_t>(std::ranges::count_if(unmatched.substr(comma + 1), absl::ascii_isdigit));
    unmatched = unmatched.substr(0, comma == Text::npos ? 0 : comma);
    return group.is_exact ? count == group.digits : count <= group.digits;
  });
}

void NumberPicture::read_sign(Reading& reading, Sign sign) {
  if (sign == Sign::PlusOrMinus && accept(reading.rest, "+")) return;
  if ((sign == Sign::PlusOrMinus || sign == Sign::Minus) && accept(reading.rest, "-"))
    reading.is_negative = !reading.is_negative;
}

std::optional<Int128> NumberPicture::parse(std::string_view text) const {
  Reading reading{.rest = text};
  if (trailing_sign_ == Sign::Brackets && text.starts_with('<') && text.ends_with('>')) {
    reading = {.rest = text.substr(1, text.size() - 2), .is_negative = true};
  }
  read_sign(reading, leading_sign_);
  if (leading_dollar_ && !accept(reading.rest, "$")) return std::nullopt;
  std::string number;
  if (!read_digits(reading, whole_groups_, number)) return std::nullopt;
  if (has_point_ && accept(reading.rest, ".")) {
    number += '.';
    if (scale_ > 0 && !read_digits(reading, {{.digits = scale_}}, number)) return std::nullopt;
  }
  read_sign(reading, trailing_sign_);
  const ParsedDecimal parsed = parse_decimal(number, DataType::kMaxPrecision, static_cast<int>(scale_));
  if (!reading.rest.empty() || !parsed.valid()) return std::nullopt;
  return reading.is_negative ? -parsed.unscaled : parsed.unscaled;
}

void NumberPicture::append_sign(std::string& result, Sign sign, bool is_negative) {
  if (sign == Sign::None) return;
  blank_lone_point(result);
  if (is_negative) {
    append_before_spaces(result, sign == Sign::Brackets ? '>' : '-');
  } else if (sign == Sign::PlusOrMinus) {
    append_before_spaces(result, '+');
  } else {
    result += sign == Sign::Brackets ? "  " : " ";
  }
}

void NumberPicture::append_whole_digits(std::string& result, std::string_view digits) const {
  size_t missing = whole_digits_ - digits.size();
  for (const Group& group : whole_groups_) {
    if (&group != &whole_groups_.front()) {
      absl::ascii_isdigit(result.back()) ? result.push_back(',') : append_space(result);
    }
    for (size_t place = 0; place < group.digits; ++place) {
      if (missing == 0) {
        result += digits.front();
        digits.remove_prefix(1);
      } else {
        --missing;
        group.is_exact ? result.push_back('0') : append_space(result);
      }
    }
  }
}

void NumberPicture::format(std::string_view number, std::string& result) const {
  const bool is_negative = accept(number, "-");
  const size_t point = std::min(number.find('.'), number.size());
  std::string whole(number.substr(0, point));
  std::string fraction(number.substr(std::min(point + 1, number.size())));
  whole.erase(0, whole.find_first_not_of('0'));
  fraction.erase(fraction.find_last_not_of('0') + 1);
  if (whole.size() > whole_digits_ || fraction.size() > scale_) {
    whole.assign(whole_digits_, '#');
    fraction.assign(scale_, '#');
  }
  fraction.resize(scale_, '0');

  result.clear();
  if (trailing_sign_ == Sign::Brackets && is_negative) result += '<';
  append_sign(result, leading_sign_, is_negative);
  if (leading_dollar_) result += '$';
  append_whole_digits(result, whole);
  if (has_point_) {
    if (result.ends_with(' ')) result.back() = '0';
    result.append(1, '.').append(fraction);
  }
  append_sign(result, trailing_sign_, is_negative);
  blank_lone_point(result);
}

}  // namespace firesteel
