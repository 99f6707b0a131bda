#include "functions/string/charsets.h"

#include <fmt/format.h>
#include <unicode/ucnv.h>

#include <algorithm>
#include <array>

#include "base/ascii.h"
#include "functions/operators/conditional.h"
#include "functions/string/string_binding.h"
#include "text/utf8.h"

// Strings to and from other character sets, and the validity of their own UTF-8.

namespace firesteel {
namespace {

using Text = std::string_view;

constexpr Fault kUncodable{"MALFORMED_CHARACTER_CODING", "The value cannot be converted with this character set"};
constexpr Fault kInvalidUtf8{"INVALID_UTF8_STRING", "The string is not valid UTF-8"};

constexpr std::array<Text, 7> kStandardCharsets = {"iso-8859-1", "us-ascii", "utf-16", "utf-16be",
                                                   "utf-16le",   "utf-32",   "utf-8"};

enum class Direction : bool { Encode, Decode };

struct CodingRules {
  Direction direction;
  bool allows_any_charset;
  bool replaces_errors;
};

/// ICU's name for what Java means, which for these two is big-endian on any machine.
std::string converter_name(const std::string& charset, Direction direction) {
  if (charset == "utf-16") return "UTF-16,version=2";
  return charset == "utf-32" && direction == Direction::Encode ? "UTF-32BE" : charset;
}

class Converter {
 public:
  Converter(Text charset, const CodingRules& rules) : direction_(rules.direction) {
    const std::string name = ascii_lower(charset);
    UErrorCode status = U_ZERO_ERROR;
    if (std::ranges::count(kStandardCharsets, name) > 0 || (rules.allows_any_charset && !name.empty())) {
      converter_.adoptInstead(ucnv_open(converter_name(name, direction_).c_str(), &status));
    }
    if (converter_.isNull() != 0) {
      fail("INVALID_PARAMETER_VALUE.CHARSET", "The character set is one of {}, not '{}'.",
           fmt::join(kStandardCharsets, ", "), charset);
    }
    keeps_ascii_ = name == "utf-8" || name == "us-ascii" || name == "iso-8859-1";
    if (rules.replaces_errors) {
      ucnv_setSubstString(converter_.getAlias(), u"?", 1, &status);
    } else {
      ucnv_setFromUCallBack(converter_.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
      ucnv_setToUCallBack(converter_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    }
  }

  Checked<Text> convert(Text input) {
    if (input.empty() || (keeps_ascii_ && is_ascii(input))) return input;
    // No character grows more than fourfold, and a byte order mark takes four bytes at most.
    result_.resize(std::min((4 * input.size()) + 4, kMaxStringBytes));
    const auto capacity = static_cast<int32_t>(result_.size());
    const auto length = static_cast<int32_t>(input.size());
    UErrorCode status = U_ZERO_ERROR;
    const int32_t size = direction_ == Direction::Encode
                             ? ucnv_fromAlgorithmic(converter_.getAlias(), UCNV_UTF8, result_.data(), capacity,
                                                    input.begin(), length, &status)
                             : ucnv_toAlgorithmic(UCNV_UTF8, converter_.getAlias(), result_.data(), capacity,
                                                  input.begin(), length, &status);
    if (U_FAILURE(status) != 0) return status == U_BUFFER_OVERFLOW_ERROR ? kStringTooLong : kUncodable;
    return Text(result_).substr(0, size);
  }

 private:
  Direction direction_;
  bool keeps_ascii_ = false;
  icu::LocalUConverterPointer converter_;
  std::string result_;
};

ScalarBinding converting(Direction direction, const Settings& settings) {
  const CodingRules rules{.direction = direction,
                          .allows_any_charset = settings.flag("spark.sql.legacy.javaCharsets"),
                          .replaces_errors = settings.flag("spark.sql.legacy.codingErrorAction")};
  const auto convert = [rules, converter = LastCompiled<Converter>()](Text input, Text charset) mutable {
    return converter.of(charset, rules).convert(input);
  };
  return scalar(convert).nullable();
}

Checked<Slice> validate(Text text) {
  if (!is_valid_utf8(text)) return kInvalidUtf8;
  return Slice{text};
}

Text repair(std::string& result, Text text) { return is_valid_utf8(text) ? text : result = make_valid_utf8(text); }

void add_functions(FunctionRegistry& registry) {
  registry.add("encode", [](const CallSite& site) {
    return accept_only(site, converting(Direction::Encode, site.settings).returns(TypeKind::Binary));
  });
  registry.add("decode", [](const CallSite& site) {
    return site.size() > 2 ? bind_decode_cases(site) : bind_charset_decode(site);
  });
  registry.add("is_valid_utf8", {scalar<is_valid_utf8>().nullable()});
  registry.add("make_valid_utf8", {building<repair>().nullable()});
  registry.add("validate_utf8", {slicing(scalar<validate>()).nullable()});
  registry.add("try_validate_utf8", {slicing(scalar<validate>()).on_fault(OnFault::Null)});
}

const FunctionFamily kFamily(add_functions);

}  // namespace

ScalarBinding bind_charset_decode(const CallSite& site) {
  return accept_only(site, converting(Direction::Decode, site.settings).takes({TypeKind::Binary, TypeKind::String}));
}

}  // namespace firesteel
