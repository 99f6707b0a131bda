#include "functions/string/letter_case.h"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/stringoptions.h>

#include <algorithm>

#include "functions/string/string_binding.h"
#include "text/utf8.h"

namespace firesteel {
namespace {

/// Swaps the case of the 26 letters from `kFirst`, without a branch, so that the loop is vectorised.
template <char kFirst>
char flip_letter(char byte) {
  return static_cast<char>(byte ^ (static_cast<uint8_t>(byte - kFirst) < 26 ? 0x20 : 0));
}

template <char kFirst, auto kMapUnicode>
std::string_view change_case(std::string_view text, std::string& scratch) {
  if (is_ascii(text)) {
    if (scratch.size() < text.size()) scratch.resize(text.size());
    std::ranges::transform(text, scratch.begin(), [](char byte) { return flip_letter<kFirst>(byte); });
    return {scratch.data(), text.size()};
  }
  scratch.clear();
  icu::StringByteSink sink(&scratch);
  UErrorCode status = U_ZERO_ERROR;
  kMapUnicode("", 0, make_valid_utf8(text), sink, nullptr, status);
  return scratch;
}

constexpr auto kIcuLower = [](auto&&... arguments) { icu::CaseMap::utf8ToLower(arguments...); };
constexpr auto kIcuUpper = [](auto&&... arguments) { icu::CaseMap::utf8ToUpper(arguments...); };

void append_title_case(std::string& text, std::string_view character) {
  if (character.size() == 1) {
    text += flip_letter<'a'>(character.front());
    return;
  }
  icu::StringByteSink sink(&text);
  UErrorCode status = U_ZERO_ERROR;
  icu::CaseMap::utf8ToTitle("", U_TITLECASE_WHOLE_STRING, nullptr, character, sink, nullptr, status);
}

/// With the space that ends it, since only a space starts a word.
std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, std::min(text.find(' '), text.size() - 1) + 1);
  text.remove_prefix(word.size());
  return word;
}

class Capitalizer {
 public:
  std::string_view operator()(std::string_view text) {
    const std::string repaired = is_valid_utf8(text) ? "" : make_valid_utf8(text);
    if (!repaired.empty()) text = repaired;
    result_.clear();
    for (std::string_view lower_case = to_lower_case(text, lower_case_); !text.empty();) {
      // An initial is made from the original, since lowering can lose what it was, as for İ.
      const std::string_view word = take_word(text);
      const std::string_view initial = word.substr(0, character_bytes(word.front()));
      append_title_case(result_, initial);
      result_ += take_word(lower_case).substr(initial.size() == 1 ? 1 : to_lower_case(initial, initial_).size());
    }
    return result_;
  }

 private:
  std::string lower_case_;
  std::string initial_;
  std::string result_;
};

void add_functions(FunctionRegistry& registry) {
  registry.add(
      "lower",
      {scalar([scratch = std::string()](std::string_view text) mutable { return to_lower_case(text, scratch); })});
  registry.add(
      "upper",
      {scalar([scratch = std::string()](std::string_view text) mutable { return to_upper_case(text, scratch); })});
  registry.add("initcap", {scalar(Capitalizer())});
  registry.alias("lower", {"lcase"});
  registry.alias("upper", {"ucase"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace

std::string_view to_lower_case(std::string_view text, std::string& scratch) {
  return change_case<'A', kIcuLower>(text, scratch);
}

std::string_view to_upper_case(std::string_view text, std::string& scratch) {
  return change_case<'a', kIcuUpper>(text, scratch);
}

}  // namespace firesteel
