#include "text/pattern/datetime_pattern.h"

#include <algorithm>

#include "base/ascii.h"
#include "base/error.h"

namespace firesteel {
namespace {

/// Enough for any field that can be valid, and few enough for an int64_t.
constexpr int kMostDigits = 18;

bool is_one_of(char letter, std::string_view letters) { return letters.find(letter) != std::string_view::npos; }
bool is_letter(char letter) { return std::isalpha(static_cast<unsigned char>(letter)) != 0; }

/// Takes what is between quotes off the front of `rest`. Two quotes stand for one.
std::optional<std::string> read_quoted(std::string_view& rest) {
  std::string text;
  for (size_t at = 1; at < rest.size(); ++at) {
    if (rest[at] == '\'' && (at == 1 || !rest.substr(at).starts_with("''"))) {
      rest.remove_prefix(at + 1);
      return at == 1 ? "'" : text;
    }
    text += rest[at];
    if (rest[at] == '\'') ++at;
  }
  return std::nullopt;
}

/// Brackets and the characters that java.time reserves become items of their own. Nothing if a quote is left open.
std::optional<std::vector<PatternItem>> split_pattern(std::string_view rest, bool legacy) {
  std::vector<PatternItem> items;
  while (!rest.empty()) {
    const char first = rest.front();
    if (first == '\'') {
      std::optional<std::string> text = read_quoted(rest);
      if (!text) return std::nullopt;
      items.push_back({.text = std::move(*text)});
      continue;
    }
    const size_t count = is_letter(first) ? std::min(rest.find_first_not_of(first), rest.size()) : 1;
    if (is_letter(first) || (!legacy && is_one_of(first, "[]{}#"))) {
      items.push_back({.letter = first, .count = static_cast<int>(count)});
    } else {
      items.push_back({.text = {first}});
    }
    rest.remove_prefix(count);
  }
  return items;
}

bool is_legacy_item(const PatternItem& item) {
  return item.letter == 0 || is_one_of(item.letter, "GyMdkHmsSEDFwWahKzZYuL") ||
         (item.letter == 'X' && item.count <= 3);
}

bool is_java_time_item(const PatternItem& item) {
  const auto allows = [&](std::string_view letters, int most) {
    return is_one_of(item.letter, letters) && item.count <= most;
  };
  return item.letter == 0 || allows("[]aF", 1) || allows("dhHkKms", 2) || allows("D", 3) || allows("GMLEQqz", 4) ||
         allows("XxZ", 5) || allows("y", 6) || allows("S", 9) || (item.letter == 'V' && item.count == 2) ||
         (item.letter == 'O' && (item.count == 1 || item.count == 4));
}

/// Empty if Spark itself has nothing against the item.
std::string_view refusal_of(const PatternItem& item, PatternUse use) {
  if (is_one_of(item.letter, "YWwuec")) return "INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_WEEK_BASED_PATTERN";
  if (is_one_of(item.letter, "ABnNp") || (use == PatternUse::Parsing && is_one_of(item.letter, "EFqQ"))) {
    return "INVALID_DATETIME_PATTERN.ILLEGAL_CHARACTER";
  }
  const bool too_long = (is_one_of(item.letter, "GMLEQq") && item.count > 4) || (item.letter == 'y' && item.count > 6);
  return too_long ? "INVALID_DATETIME_PATTERN.LENGTH" : "";
}

[[noreturn]] void refuse(std::string_view pattern, std::string_view condition) {
  const std::optional<std::vector<PatternItem>> items = split_pattern(pattern, true);
  if (items && std::ranges::all_of(*items, is_legacy_item)) {
    fail("INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION",
         "The date pattern '{}' has been refused since Spark 3. Change it, or set spark.sql.legacy.timeParserPolicy to "
         "LEGACY.",
         pattern);
  }
  fail(condition.empty() ? "INVALID_DATETIME_PATTERN.WITH_SUGGESTION" : condition,
       "'{}' is not a valid date pattern: a letter is unknown, unsupported here or repeated too often, or a quote or "
       "bracket has no partner.",
       pattern);
}

bool is_number(const PatternItem& item) {
  return is_one_of(item.letter, "yYdDhHkKmsSFwWu") || (is_one_of(item.letter, "ML") && item.count <= 2);
}

void set_digits(PatternItem& item) {
  const bool is_open_ended = item.count == 1 || (item.letter == 'y' && item.count != 2);
  item.least_digits = item.letter == 'S' ? 1 : item.count;
  item.most_digits = is_open_ended && item.letter != 'S' ? kMostDigits : item.count;
  if (item.letter == 'D' && item.count == 2) item.most_digits = 3;
}

/// In java.time, a number of any width leaves room for the numbers of fixed width that directly follow it.
void plan_digits(std::vector<PatternItem>& items) {
  PatternItem* first_of_run = nullptr;
  for (PatternItem& item : items) {
    if (!is_number(item)) {
      first_of_run = nullptr;
      continue;
    }
    set_digits(item);
    if (first_of_run != nullptr && item.least_digits == item.most_digits) {
      first_of_run->reserved_digits += item.most_digits;
    } else {
      if (first_of_run != nullptr) first_of_run->reserved_digits = 0;
      first_of_run = &item;
    }
  }
}

/// In SimpleDateFormat, the count matters only if another number follows directly.
void plan_legacy_digits(std::vector<PatternItem>& items) {
  for (size_t index = 0; index < items.size(); ++index) {
    if (!is_number(items[index])) continue;
    const bool is_crowded = index + 1 < items.size() && is_number(items[index + 1]);
    items[index].least_digits = 1;
    items[index].most_digits = is_crowded ? std::min(items[index].count, kMostDigits) : kMostDigits;
  }
}

/// Gives each '[' the number of items up to and with its ']'. The pattern's end closes those left open.
void measure_sections(std::vector<PatternItem>& items, std::string_view pattern) {
  constexpr size_t kDeepestSection = 100;
  std::vector<size_t> open;
  for (size_t index = 0; index < items.size(); ++index) {
    if (items[index].letter == '[') {
      open.push_back(index);
      items[index].count = static_cast<int>(items.size() - index - 1);
      if (open.size() > kDeepestSection) refuse(pattern, "");
    } else if (items[index].letter == ']') {
      if (open.empty()) refuse(pattern, "");
      items[open.back()].count = static_cast<int>(index - open.back());
      items[index] = {};
      open.pop_back();
    }
  }
}

}  // namespace

ParserPolicy parser_policy(const Settings& settings) {
  const std::string name = ascii_upper(settings.text("spark.sql.legacy.timeParserPolicy"));
  if (name == "LEGACY") return ParserPolicy::Legacy;
  return name == "EXCEPTION" ? ParserPolicy::Exception : ParserPolicy::Corrected;
}

std::vector<PatternItem> compile_pattern(std::string_view pattern, PatternUse use, bool legacy) {
  std::optional<std::vector<PatternItem>> items = split_pattern(pattern, legacy);
  if (!items) refuse(pattern, "");
  if (legacy) {
    if (!std::ranges::all_of(*items, is_legacy_item)) refuse(pattern, "");
    const auto is_week_based = [](const PatternItem& item) { return is_one_of(item.letter, "YwWF"); };
    if (use == PatternUse::Parsing && std::ranges::any_of(*items, is_week_based))
      unsupported("parsing week-based dates");
    plan_legacy_digits(*items);
    return std::move(*items);
  }
  for (const PatternItem& item : *items) {
    if (const std::string_view condition = refusal_of(item, use); !condition.empty()) refuse(pattern, condition);
  }
  if (!std::ranges::all_of(*items, is_java_time_item)) refuse(pattern, "");
  measure_sections(*items, pattern);
  plan_digits(*items);
  return std::move(*items);
}

}  // namespace firesteel
