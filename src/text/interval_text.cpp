#include "text/interval_text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/ascii.h"
#include "text/number_text.h"
#include "types/calendar.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

struct UnitForm {
  std::string_view name;
  /// In months or microseconds.
  int64_t size;
  /// What comes before it, and its bound, when it follows a larger unit.
  char separator;
  int64_t limit;
  /// When it comes first.
  size_t most_digits;
};

constexpr std::array<UnitForm, 6> kUnitForms = {{
    {"YEAR", 12, '\0', 0, 18},
    {"MONTH", 1, '-', 12, 18},
    {"DAY", kMicrosPerDay, '\0', 0, 9},
    {"HOUR", kMicrosPerHour, ' ', 24, 10},
    {"MINUTE", kMicrosPerMinute, ':', 60, 12},
    {"SECOND", kMicrosPerSecond, ':', 60, 13},
}};

constexpr size_t kMicroDigits = 6;
constexpr size_t kMostFractionDigits = 9;

size_t index_of(IntervalUnit unit) { return static_cast<size_t>(unit); }

/// The front of a text that is consumed piece by piece.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool done() const { return rest_.empty(); }

  bool accept(std::string_view text) {
    if (!starts_with_ignoring_case(rest_, text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }
  bool accept(char character) { return accept(std::string_view(&character, 1)); }
  bool skip_blanks() { return !take_while(absl::ascii_isspace).empty(); }
  std::string_view take_digits() { return take_while(absl::ascii_isdigit); }
  std::string_view take_word() { return take_while(absl::ascii_isgraph); }

  /// 1 or -1.
  int take_sign() {
    if (accept('-')) return -1;
    accept('+');
    return 1;
  }

 private:
  std::string_view take_while(bool (*wanted)(unsigned char)) {
    const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, wanted));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view rest_;
};

int64_t fraction_to_micros(std::string_view digits) {
  digits = digits.substr(0, kMicroDigits);
  return parse_integer(digits).value_or(0) * static_cast<int64_t>(kPowersOfTen[kMicroDigits - digits.size()]);
}

/// As in ".5"; empty for none.
std::string fraction_to_text(uint64_t micros) {
  if (micros == 0) return {};
  std::string text = fmt::format(".{:06}", micros);
  text.erase(text.find_last_not_of('0') + 1);
  return text;
}

struct Fields {
  Int128 total = 0;
  bool in_range = true;
};

/// Reads the part in quotes, as in "-1 02:03".
std::optional<Fields> read_fields(Scanner& scanner, const DataType& type) {
  const int sign = scanner.take_sign();
  Fields fields;
  for (size_t unit = index_of(type.start_unit()); unit <= index_of(type.end_unit()); ++unit) {
    const UnitForm& form = kUnitForms[unit];
    const bool leads = unit == index_of(type.start_unit());
    if (!leads && !scanner.accept(form.separator)) return std::nullopt;
    const std::string_view digits = scanner.take_digits();
    const size_t most_digits = leads || type.is(TypeKind::YearMonthInterval) ? form.most_digits : 2;
    if (digits.empty() || digits.size() > most_digits) return std::nullopt;
    const int64_t amount = parse_integer(digits).value_or(0);
    fields.in_range &= leads || amount < form.limit;
    fields.total += Int128{amount} * form.size;
  }
  if (type.end_unit() == IntervalUnit::Second && scanner.accept('.')) {
    const std::string_view digits = scanner.take_digits();
    if (digits.empty() || digits.size() > kMostFractionDigits) return std::nullopt;
    fields.total += fraction_to_micros(digits);
  }
  fields.total *= sign;
  return fields;
}

bool accept_words(Scanner& scanner, std::initializer_list<std::string_view> words) {
  return std::ranges::all_of(words,
                             [&](std::string_view word) { return scanner.skip_blanks() && scanner.accept(word); });
}

/// Reads what follows the word INTERVAL.
std::optional<Fields> read_literal(Scanner& scanner, const DataType& type) {
  if (!scanner.skip_blanks()) return std::nullopt;
  const int sign = scanner.take_sign();
  if (!scanner.accept('\'')) return std::nullopt;
  std::optional<Fields> fields = read_fields(scanner, type);
  if (!fields || !scanner.accept('\'')) return std::nullopt;
  if (!accept_words(scanner, {interval_unit_name(type.start_unit())})) return std::nullopt;
  if (type.start_unit() != type.end_unit() && !accept_words(scanner, {"TO", interval_unit_name(type.end_unit())})) {
    return std::nullopt;
  }
  fields->total *= sign;
  return fields;
}

template <typename Stored>
ParsedInterval parse_ansi_interval(std::string_view text, const DataType& type, std::string_view malformed,
                                   std::string_view out_of_range) {
  Scanner scanner(trim_blanks(text));
  const std::optional<Fields> fields =
      scanner.accept("INTERVAL") ? read_literal(scanner, type) : read_fields(scanner, type);
  if (!fields || !scanner.done()) return {.condition = malformed};
  const auto stored = static_cast<Stored>(fields->total);
  if (!fields->in_range || stored != fields->total) return {.condition = out_of_range};
  return {.value = stored};
}

std::string ansi_interval_to_text(int64_t value, const DataType& type) {
  uint64_t rest = value < 0 ? -static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
  std::string text = value < 0 ? "INTERVAL '-" : "INTERVAL '";
  for (size_t unit = index_of(type.start_unit()); unit <= index_of(type.end_unit()); ++unit) {
    const UnitForm& form = kUnitForms[unit];
    if (unit != index_of(type.start_unit())) text += form.separator;
    text += fmt::format("{:0{}}", rest / form.size, unit > index_of(IntervalUnit::Day) ? 2 : 1);
    rest %= form.size;
  }
  if (type.end_unit() == IntervalUnit::Second) text += fraction_to_text(rest);
  text += fmt::format("' {}", interval_unit_name(type.start_unit()));
  if (type.start_unit() != type.end_unit()) text += fmt::format(" TO {}", interval_unit_name(type.end_unit()));
  return text;
}

struct CalendarUnit {
  std::string_view name;
  CalendarInterval size;
};

constexpr auto kCalendarUnits = std::to_array<CalendarUnit>({
    {"year", {.months = 12}},
    {"month", {.months = 1}},
    {"week", {.days = 7}},
    {"day", {.days = 1}},
    {"hour", {.microseconds = kMicrosPerHour}},
    {"minute", {.microseconds = kMicrosPerMinute}},
    {"second", {.microseconds = kMicrosPerSecond}},
    {"millisecond", {.microseconds = 1000}},
    {"microsecond", {.microseconds = 1}},
});

const CalendarUnit* find_calendar_unit(std::string_view word) {
  if (word.ends_with('s') || word.ends_with('S')) word.remove_suffix(1);
  const auto* found = std::ranges::find_if(
      kCalendarUnits, [&](const CalendarUnit& unit) { return equals_ignoring_case(unit.name, word); });
  return found == kCalendarUnits.end() ? nullptr : found;
}

template <typename Integer>
bool add_overflows(Integer& total, Int128 addend) {
  return __builtin_add_overflow(total, addend, &total);
}

/// Adds a term such as "-3 days" to `interval`. Returns why it cannot, or nothing.
std::string_view add_calendar_term(Scanner& scanner, CalendarInterval& interval) {
  const int sign = scanner.take_sign();
  scanner.skip_blanks();
  if (scanner.done()) return "INVALID_INTERVAL_FORMAT.MISSING_NUMBER";
  const std::string_view whole = scanner.take_digits();
  const bool has_point = scanner.accept('.');
  const std::string_view fraction = scanner.take_digits();
  if (whole.empty() && !has_point) return "INVALID_INTERVAL_FORMAT.UNRECOGNIZED_NUMBER";
  if (fraction.size() > kMostFractionDigits) return "INVALID_INTERVAL_FORMAT.INVALID_PRECISION";
  if (scanner.done()) return "INVALID_INTERVAL_FORMAT.MISSING_UNIT";
  if (!scanner.skip_blanks() || (whole.empty() && fraction.empty())) return "INVALID_INTERVAL_FORMAT.INVALID_VALUE";

  const CalendarUnit* unit = find_calendar_unit(scanner.take_word());
  if (unit == nullptr) return "INVALID_INTERVAL_FORMAT.INVALID_UNIT";
  const int64_t micros = fraction_to_micros(fraction);
  if (micros != 0 && unit->name != "second") return "INVALID_INTERVAL_FORMAT.INVALID_FRACTION";
  const std::optional<int64_t> count = whole.empty() ? 0 : parse_integer(whole);
  const Int128 amount = Int128{count.value_or(0)} * sign;
  if (!count || add_overflows(interval.months, amount * unit->size.months) ||
      add_overflows(interval.days, amount * unit->size.days) ||
      add_overflows(interval.microseconds, (amount * unit->size.microseconds) + (Int128{micros} * sign))) {
    return "INVALID_INTERVAL_FORMAT.ARITHMETIC_EXCEPTION";
  }
  return {};
}

std::string_view add_calendar_terms(std::string_view text, CalendarInterval& interval) {
  Scanner scanner(trim_blanks(text));
  const bool has_prefix = scanner.accept("interval");
  if (scanner.done()) return "INVALID_INTERVAL_FORMAT.INPUT_IS_EMPTY";
  if (has_prefix && !scanner.skip_blanks()) return "INVALID_INTERVAL_FORMAT.INVALID_PREFIX";
  while (!scanner.done()) {
    if (const std::string_view condition = add_calendar_term(scanner, interval); !condition.empty()) return condition;
    scanner.skip_blanks();
  }
  return {};
}

}  // namespace

ParsedInterval parse_year_month_interval(std::string_view text, const DataType& type) {
  return parse_ansi_interval<int32_t>(text, type, "INVALID_INTERVAL_FORMAT.UNMATCHED_FORMAT_STRING",
                                      "INVALID_INTERVAL_FORMAT.INTERVAL_PARSING");
}

ParsedInterval parse_day_time_interval(std::string_view text, const DataType& type) {
  return parse_ansi_interval<int64_t>(text, type, "INVALID_INTERVAL_FORMAT.UNMATCHED_FORMAT_STRING_WITH_NOTICE",
                                      "INVALID_INTERVAL_FORMAT.DAY_TIME_PARSING");
}

std::optional<CalendarInterval> parse_calendar_interval(std::string_view text, std::string_view* condition) {
  CalendarInterval interval;
  const std::string_view failure = add_calendar_terms(text, interval);
  if (failure.empty()) return interval;
  if (condition != nullptr) *condition = failure;
  return std::nullopt;
}

std::string year_month_interval_to_text(int32_t months, const DataType& type) {
  return ansi_interval_to_text(months, type);
}

std::string day_time_interval_to_text(int64_t microseconds, const DataType& type) {
  return ansi_interval_to_text(microseconds, type);
}

std::string calendar_interval_to_text(const CalendarInterval& interval) {
  const std::array<std::pair<int64_t, std::string_view>, 5> amounts = {{
      {interval.months / 12, "years"},
      {interval.months % 12, "months"},
      {interval.days, "days"},
      {interval.microseconds / kMicrosPerHour, "hours"},
      {interval.microseconds % kMicrosPerHour / kMicrosPerMinute, "minutes"},
  }};
  std::vector<std::string> terms;
  for (const auto& [amount, unit] : amounts) {
    if (amount != 0) terms.push_back(fmt::format("{} {}", amount, unit));
  }
  if (const int64_t micros = interval.microseconds % kMicrosPerMinute; micros != 0 || terms.empty()) {
    terms.push_back(fmt::format("{}{}{} seconds", micros < 0 ? "-" : "", std::abs(micros) / kMicrosPerSecond,
                                fraction_to_text(std::abs(micros) % kMicrosPerSecond)));
  }
  return absl::StrJoin(terms, " ");
}

std::string_view interval_unit_name(IntervalUnit unit) { return kUnitForms[index_of(unit)].name; }

}  // namespace firesteel
