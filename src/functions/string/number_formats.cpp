#include <unicode/decimfmt.h>
#include <unicode/locid.h>

#include <cmath>

#include "functions/string/binary_text.h"
#include "functions/string/number_picture.h"
#include "functions/string/rounded_digits.h"
#include "functions/string/string_binding.h"
#include "text/number_text.h"

// Numbers to and from text in a given format.

namespace firesteel {
namespace {

using Text = std::string_view;

constexpr Fault kMismatch{"INVALID_FORMAT.MISMATCH_INPUT", "The text does not fit the number format"};

/// A null format makes every row null, so any picture will do for it.
NumberPicture picture_of(const CallSite& site) {
  const Value& format = site.constant(1);
  if (format.form() == Value::Form::Bytes) return NumberPicture(format.bytes());
  const bool is_number = !format.is_null() && site.type(1).is_integral();
  return NumberPicture(is_number ? std::to_string(format.integer()) : "9999999999");
}

template <typename Stored>
ScalarBinding parsing(const NumberPicture& picture) {
  return scalar([picture](Text text, Text /*format*/) -> Checked<Stored> {
    const std::optional<Int128> unscaled = picture.parse(text);
    if (!unscaled) return kMismatch;
    return static_cast<Stored>(*unscaled);
  });
}

ScalarBinding bind_to_number(const CallSite& site) {
  site.expect_count(2);
  const NumberPicture picture = picture_of(site);
  const DataType type = picture.type();
  return accept_only(site, type.layout() == Layout::Int128 ? parsing<Int128>(picture) : parsing<int64_t>(picture))
      .returns(type)
      .on_fault(site.name == "try_to_number" ? OnFault::Null : OnFault::Raise);
}

template <typename Stored>
ScalarBinding picturing(const NumberPicture& picture, int scale) {
  return scalar([picture, scale, result = std::string()](Stored unscaled, Text /*format*/) mutable {
    NumberBuffer buffer;
    picture.format(decimal_to_text(unscaled, scale, buffer), result);
    return Text(result);
  });
}

/// The decimal that Spark casts to when a function wants any.
DataType as_decimal(const DataType& type) {
  if (type.is(TypeKind::Decimal)) return type;
  if (type.is_integral()) return DataType::decimal(type.is(TypeKind::Long) ? 20 : 10, 0);
  if (type.is_floating()) return type.is(TypeKind::Float) ? DataType::decimal(14, 7) : DataType::decimal(30, 15);
  return DataType::decimal(DataType::kMaxPrecision, 18);
}

ScalarBinding bind_to_char(const CallSite& site) {
  site.expect_count(2);
  const DataType& input = site.type(0);
  if (input.is(TypeKind::Binary)) return bind_binary_to_text(site);
  if (input.is(TypeKind::Date) || input.is(TypeKind::Time) || input.is_timestamp()) {
    const CallSite as_date{.name = "date_format", .arguments = site.arguments, .settings = site.settings};
    return FunctionRegistry::builtins().at(as_date.name).scalar(as_date).shown_as("date_format({*})");
  }
  const NumberPicture picture = picture_of(site);
  const DataType type = as_decimal(input);
  ScalarBinding binding = type.layout() == Layout::Int128 ? picturing<Int128>(picture, type.scale())
                                                          : picturing<int64_t>(picture, type.scale());
  return accept_only(site, std::move(binding).takes({type, TypeKind::String})).shown_as("to_char({*})");
}

/// Java rounds a double by its exact value, but never prints more digits than it would without a format.
bool needs_exact_digits(const RoundedDigits& printed, int places) { return printed.fraction_digits() == places + 1; }

RoundedDigits digits_of(double value, int places) {
  constexpr int kExactDigits = 36;
  const RoundedDigits printed(value);
  if (!needs_exact_digits(printed, places)) return printed;
  const std::string text = fmt::format("{:.{}e}", std::abs(value), kExactDigits);
  const size_t marker = text.find('e');
  const auto exponent = static_cast<int>(parse_integer(Text(text).substr(marker + 1)).value_or(0));
  return {parse_exact_decimal(Text(text).substr(0, marker)).unscaled, kExactDigits - exponent};
}

/// A number of any type, for `format_number`.
struct Number {
  /// Used if the value is finite.
  RoundedDigits digits;
  double approximation;
};

template <typename Stored>
Number to_number(Stored value, int scale, int places) {
  if constexpr (std::is_floating_point_v<Stored>) {
    return {std::isfinite(value) ? digits_of(value, places) : RoundedDigits(0, 0), value};
  } else {
    return {RoundedDigits(value, scale), static_cast<double>(value)};
  }
}

Text format_with_places(std::string& result, Number number, int places) {
  if (std::isnan(number.approximation)) return "NaN";
  result = std::signbit(number.approximation) ? "-" : "";
  if (std::isinf(number.approximation)) return result += "∞";
  number.digits.round_to_fraction(places, TieBreak::HalfEven);
  number.digits.append_to(result, places, /*groups_thousands=*/true);
  return result;
}

/// A pattern of Java's DecimalFormat, which ICU's reads.
class DecimalPattern {
 public:
  explicit DecimalPattern(Text pattern) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::DecimalFormatSymbols symbols(icu::Locale::getUS(), status);
    format_ = std::make_unique<icu::DecimalFormat>(icu::UnicodeString::fromUTF8(pattern.empty() ? "#,##0" : pattern),
                                                   symbols, status);
    if (U_FAILURE(status) != 0) fail("INVALID_PARAMETER_VALUE.STRING", "'{}' is not a valid number pattern.", pattern);
    // Java's groups are all as long as the last.
    format_->setSecondaryGroupingSize(0);
    // A double is multiplied as a double, so that is done before its digits are taken.
    multiplier_ = format_->getMultiplier();
    format_->setMultiplier(1);
  }

  template <typename Stored>
  Text format(Stored value, int scale) {
    if constexpr (std::is_floating_point_v<Stored>) value *= multiplier_;
    return format(
        to_number(value, scale - static_cast<int>(std::log10(multiplier_)), format_->getMaximumFractionDigits()));
  }

 private:
  Text format(const Number& number) {
    if (std::isnan(number.approximation)) return "NaN";
    icu::UnicodeString formatted;
    if (std::isfinite(number.approximation)) {
      result_ = std::signbit(number.approximation) ? "-" : "";
      number.digits.append_to(result_, number.digits.fraction_digits(), /*groups_thousands=*/false);
      UErrorCode status = U_ZERO_ERROR;
      format_->format(result_, formatted, nullptr, status);
    } else {
      format_->format(number.approximation, formatted);
    }
    result_.clear();
    return formatted.toUTF8String(result_);
  }

  std::unique_ptr<icu::DecimalFormat> format_;
  /// 100 for a percentage.
  int multiplier_ = 1;
  std::string result_;
};

template <typename Stored>
ScalarBinding formatting(int scale, bool has_pattern) {
  static constexpr int kMostPlaces = 340;
  if (has_pattern) {
    return scalar([scale, compiled = LastCompiled<DecimalPattern>()](Stored value, Text text) mutable {
      return Checked(compiled.of(text).format(value, scale));
    });
  }
  return scalar([scale, result = std::string()](Stored value, int32_t places) mutable -> Checked<Text> {
           if (places < 0) return kNullResult;
           places = std::min(places, kMostPlaces);
           return format_with_places(result, to_number(value, scale, places), places);
         })
      .never_fails();
}

ScalarBinding bind_format_number(const CallSite& site) {
  site.expect_count(2);
  const DataType& type = site.type(0);
  const bool has_pattern = site.type(1).is(TypeKind::String);
  if (!type.is_numeric() && !type.is(TypeKind::Null)) site.reject(0, "a number");
  if (!has_pattern && !site.type(1).is(TypeKind::Int) && !site.type(1).is(TypeKind::Null))
    site.reject(1, "an INT or a STRING");
  if (!type.is(TypeKind::Decimal)) {
    return (type.is_integral() ? formatting<int64_t>(0, has_pattern) : formatting<double>(0, has_pattern)).nullable();
  }
  ScalarBinding binding = type.layout() == Layout::Int128 ? formatting<Int128>(type.scale(), has_pattern)
                                                          : formatting<int64_t>(type.scale(), has_pattern);
  binding.parameters.front() = type;
  return std::move(binding).nullable();
}

void add_functions(FunctionRegistry& registry) {
  registry.add("to_number", bind_to_number);
  registry.alias("to_number", {"try_to_number"});
  registry.add("to_char", bind_to_char);
  registry.alias("to_char", {"to_varchar"});
  registry.add("format_number", bind_format_number);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
