#include "functions/string/java_regex.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <unicode/uniset.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "text/utf8.h"

namespace firesteel {
namespace {

constexpr size_t kMaxClassNesting = 100;
constexpr std::string_view kWordCharacter = R"([\p{L}\p{Nd}_])";

struct Property {
  std::string_view name;
  /// In ICU's notation for sets.
  std::string_view members;
};

/// Java's names that are not Unicode's own. The POSIX ones cover ASCII alone.
constexpr auto kJavaProperties = std::to_array<Property>({
    {"Lower", "[a-z]"},
    {"Upper", "[A-Z]"},
    {"ASCII", R"([\x00-\x7F])"},
    {"Alpha", "[a-zA-Z]"},
    {"Digit", "[0-9]"},
    {"Alnum", "[a-zA-Z0-9]"},
    {"Punct", R"([\x21-\x2F\x3A-\x40\x5B-\x60\x7B-\x7E])"},
    {"Graph", R"([\x21-\x7E])"},
    {"Print", R"([\x20-\x7E])"},
    {"Blank", R"([\x20\x09])"},
    {"Cntrl", R"([\x00-\x1F\x7F])"},
    {"XDigit", "[0-9a-fA-F]"},
    {"Space", R"([\x20\x09-\x0D])"},
    {"javaLowerCase", "[:Lowercase:]"},
    {"javaUpperCase", "[:Uppercase:]"},
    {"javaLetter", "[:L:]"},
    {"javaDigit", "[:Nd:]"},
    {"javaLetterOrDigit", "[[:L:][:Nd:]]"},
    {"javaAlphabetic", "[:Alphabetic:]"},
    {"javaSpaceChar", "[:Z:]"},
    {"javaWhitespace", R"([[[:Z:]\x09-\x0D\x1C-\x1F]-[\u00A0\u2007\u202F]])"},
});

std::string set_of_property(std::string_view name) {
  const auto* listed = std::ranges::find(kJavaProperties, name, &Property::name);
  if (listed != kJavaProperties.end()) return std::string(listed->members);
  if (name.starts_with("In")) return fmt::format("[:Block={}:]", name.substr(2));
  return fmt::format("[:{}:]", name.starts_with("Is") ? name.substr(2) : name);
}

std::string escaped(uint32_t code_point) { return fmt::format("\\x{{{:X}}}", code_point); }

class Translator {
 public:
  Translator(std::string_view pattern, Alphabet alphabet) : rest_(pattern), alphabet_(alphabet) {}

  std::optional<std::string> run() && {
    std::string body;
    while (!rest_.empty() && is_valid_) body += read_item();
    if (!is_valid_) return std::nullopt;
    return has_unicode_classes_ ? "(*UCP)" + body : body;
  }

 private:
  bool accept(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  std::string_view take(size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_character() { return take(rest_.empty() ? 0 : character_bytes(rest_.front())); }

  /// Also drops the terminator.
  std::string_view take_until(std::string_view terminator) {
    const std::string_view taken = take(rest_.find(terminator));
    accept(terminator);
    return taken;
  }

  uint32_t take_number(size_t most_digits, int base) {
    uint32_t number = 0;
    const std::string_view digits = rest_.substr(0, most_digits);
    const auto length =
        static_cast<size_t>(std::from_chars(digits.begin(), digits.end(), number, base).ptr - digits.begin());
    is_valid_ &= length > 0;
    take(length);
    return number;
  }

  std::string read_item() {
    if (accept("\\b")) return word_boundary(/*wanted=*/true);
    if (accept("\\B")) return word_boundary(/*wanted=*/false);
    if (rest_.starts_with("\\p") || rest_.starts_with("\\P")) return fmt::format("[{}]", read_class_member());
    if (accept("\\")) return read_escape();
    if (accept("[")) return read_class(0);
    if (accept("(?")) return read_flags();
    if (allows_comments_ && rest_.starts_with('#')) return fmt::format("{}\n", take_until("\n"));
    // Java takes no brace as a literal, and PCRE2's verbs and groups of its own are not Java's.
    if (rest_.starts_with('{')) is_valid_ &= rest_.size() > 1 && absl::ascii_isdigit(rest_[1]);
    is_valid_ &= !rest_.starts_with("(*");
    const std::string_view character = take_character();
    // Without the flag u, Java ignores the case of ASCII letters alone.
    return character.size() > 1 && !folds_unicode_ ? fmt::format("(?-i:{})", character) : std::string(character);
  }

  /// Java 17 counts any letter or digit as a part of a word here, though not for \w.
  std::string word_boundary(bool wanted) const {
    if (alphabet_ == Alphabet::Ascii) return wanted ? "\\b" : "\\B";
    return fmt::format("(?(?<={0})(?{1}{0})|(?{2}{0}))", kWordCharacter, wanted ? '!' : '=', wanted ? '=' : '!');
  }

  /// After "(?".
  std::string read_flags() {
    is_valid_ &= rest_.find_first_of("P#|R(&'0123456789") != 0;
    std::string group = "(?";
    bool enables = true;
    for (const char flag : take(rest_.find_first_not_of("idmsuxU-"))) {
      enables &= flag != '-';
      if (flag == 'u' || flag == 'U') folds_unicode_ = enables;
      if (flag == 'U') has_unicode_classes_ |= enables;
      if (flag == 'x') allows_comments_ = enables;
      if (flag != 'u' && flag != 'U' && flag != 'd') group += flag;
    }
    return group;
  }

  uint32_t read_utf16_escape() {
    const uint32_t unit = take_number(4, 16);
    if (!U16_IS_LEAD(unit) || !accept("\\u")) return unit;
    const uint32_t trail = take_number(4, 16);
    return U16_GET_SUPPLEMENTARY(unit, trail);
  }

  /// After a backslash.
  std::string read_escape() {
    if (accept("u")) return escaped(read_utf16_escape());
    if (accept("0")) return escaped(take_number(rest_.find_first_of("0123") == 0 ? 3 : 2, 8));
    if (accept("Q")) return fmt::format("\\Q{}\\E", take_until("\\E"));
    if (accept("x{")) return fmt::format("\\x{{{}}}", take_until("}"));
    if (accept("c")) return fmt::format("\\c{}", take_character());
    is_valid_ &= rest_.find_first_of("CEKgo") != 0;
    return fmt::format("\\{}", take_character());
  }

  /// The ranges of `\p{name}`, for use inside brackets. ICU knows blocks and long names, which PCRE2 does not.
  std::string read_property(bool negated) {
    const std::string_view name = accept("{") ? take_until("}") : take(1);
    if (name.size() <= 2 && alphabet_ == Alphabet::Unicode) return fmt::format("\\{}{{{}}}", negated ? 'P' : 'p', name);
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeSet members(icu::UnicodeString::fromUTF8(set_of_property(name)), status);
    is_valid_ &= U_SUCCESS(status) != 0;
    if (negated) members.complement();
    members.remove(0xD800, 0xDFFF);
    // A byte that ASCII text never holds keeps the brackets from being empty.
    if (alphabet_ == Alphabet::Ascii) members.retain(0, 0x7F).add(0xFF);
    std::string ranges;
    for (int32_t index = 0; index < members.getRangeCount(); ++index) {
      ranges += escaped(members.getRangeStart(index)) + "-" + escaped(members.getRangeEnd(index));
    }
    return ranges;
  }

  std::string read_class_member() {
    const bool is_set = rest_.size() > 1 && rest_.front() == '\\' && rest_.find_first_of("dDsSwWhHvVpP", 1) == 1;
    std::string member;
    if (accept("\\p")) {
      member = read_property(/*negated=*/false);
    } else if (accept("\\P")) {
      member = read_property(/*negated=*/true);
    } else if (accept("\\")) {
      member = read_escape();
    } else {
      const std::string_view character = take_character();
      if (allows_comments_ && absl::ascii_isspace(character.front())) return {};
      member = character.find_first_of("]^:.=") == 0 ? fmt::format("\\{}", character) : character;
    }
    // A hyphen after a set is no range in Java.
    return is_set && in_class_ && accept("-") ? member + "\\-" : member;
  }

  struct Union {
    std::string members;
    std::vector<std::string> nested;
  };

  /// The part of a class up to its end or to `&&`.
  Union read_union(size_t depth, bool is_first) {
    Union parts;
    while (!rest_.empty() && is_valid_ && !rest_.starts_with("&&") && (is_first || !rest_.starts_with(']'))) {
      in_class_ = true;
      if (accept("[")) {
        parts.nested.push_back(read_class(depth + 1));
      } else {
        parts.members += read_class_member();
      }
      is_first = false;
    }
    in_class_ = false;
    return parts;
  }

  /// After "[". PCRE2 has no nested classes or intersections, so those become alternatives and lookaheads.
  std::string read_class(size_t depth) {
    is_valid_ &= depth < kMaxClassNesting;
    const bool negated = accept("^");
    std::vector<Union> operands{read_union(depth, /*is_first=*/true)};
    while (is_valid_ && accept("&&")) operands.push_back(read_union(depth, /*is_first=*/false));
    is_valid_ &= accept("]");
    if (operands.size() == 1 && operands.front().nested.empty()) {
      return fmt::format("[{}{}]", negated ? "^" : "", operands.front().members);
    }
    std::string conditions;
    for (Union& operand : operands) {
      if (!operand.members.empty()) operand.nested.push_back(fmt::format("[{}]", operand.members));
      if (!operand.nested.empty()) conditions += fmt::format("(?={})", fmt::join(operand.nested, "|"));
    }
    return fmt::format("(?:(?{}{})(?s:.))", negated ? '!' : '=', conditions);
  }

  std::string_view rest_;
  Alphabet alphabet_;
  bool is_valid_ = true;
  bool in_class_ = false;
  bool folds_unicode_ = false;
  bool has_unicode_classes_ = false;
  bool allows_comments_ = false;
};

}  // namespace

std::optional<std::string> translate_java_regex(std::string_view pattern, Alphabet alphabet) {
  return Translator(pattern, alphabet).run();
}

std::optional<std::string> regex_literal(std::string_view pattern) {
  constexpr std::string_view kSpecial = "\\.[]{}()*+?^$|";
  std::string literal;
  for (size_t position = 0; position < pattern.size(); ++position) {
    const bool is_escape = pattern[position] == '\\' && position + 1 < pattern.size();
    if (is_escape ? !absl::ascii_ispunct(pattern[++position])
                  : kSpecial.find(pattern[position]) != std::string_view::npos) {
      return std::nullopt;
    }
    literal += pattern[position];
  }
  return literal.empty() ? std::nullopt : std::optional(literal);
}

}  // namespace firesteel
