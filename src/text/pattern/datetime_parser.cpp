#include <algorithm>
#include <span>

#include "base/ascii.h"
#include "base/error.h"
#include "text/calendar_names.h"
#include "text/pattern/datetime_pattern.h"
#include "text/text_scanner.h"
#include "types/datetime.h"

namespace firesteel {
namespace {

/// The regions that Java takes common abbreviations for, where these are no zone ids or mean another zone as one.
constexpr auto kAbbreviations = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"PDT", "America/Los_Angeles"}, {"MST", "America/Denver"},    {"MDT", "America/Denver"},
    {"CDT", "America/Chicago"},     {"EST", "America/New_York"},  {"EDT", "America/New_York"},
    {"AST", "America/Halifax"},     {"ADT", "America/Halifax"},   {"AKST", "America/Juneau"},
    {"AKDT", "America/Juneau"},     {"CEST", "Europe/Paris"},     {"EEST", "Europe/Bucharest"},
    {"WEST", "Atlantic/Canary"},    {"MSK", "Europe/Moscow"},     {"KST", "Asia/Seoul"},
    {"SGT", "Asia/Singapore"},      {"HKT", "Asia/Hong_Kong"},    {"AEST", "Australia/Sydney"},
    {"AEDT", "Australia/Sydney"},   {"NZST", "Pacific/Auckland"}, {"NZDT", "Pacific/Auckland"},
});

enum Field : uint8_t {
  kEra,
  kYear,
  kMonth,
  kDay,
  kDayOfYear,
  kHalfDay,
  kHourOfHalfDay,
  kHour,
  kMinute,
  kSecond,
  kMicros,
  kOffset,
  kFieldCount
};

/// What the text has said so far.
class Fields {
 public:
  bool has(Field field) const { return (known_ & (1U << field)) != 0; }
  int32_t get(Field field, int32_t fallback = 0) const { return has(field) ? values_[field] : fallback; }

  /// False if the value is out of range, or differs from an earlier one.
  bool set(Field field, int64_t value, int32_t least, int32_t most) {
    if (value < least || value > most || (has(field) && values_[field] != value)) return false;
    known_ |= 1U << field;
    values_[field] = static_cast<int32_t>(value);
    return true;
  }

  std::optional<int64_t> days() const {
    const int32_t year = get(kEra, 1) == 0 && has(kYear) ? 1 - get(kYear) : get(kYear, 1970);
    const CivilDate date{year, get(kMonth, 1), get(kDay, 1)};
    if (!has(kDayOfYear)) return is_valid_date(date) ? std::optional(days_from_civil(date)) : std::nullopt;
    const int64_t days = days_from_civil({year, 1, 1}) + get(kDayOfYear) - 1;
    const CivilDate meant = civil_from_days(days);
    const bool agrees =
        meant.year == year && get(kMonth, meant.month) == meant.month && get(kDay, meant.day) == meant.day;
    return agrees ? std::optional(days) : std::nullopt;
  }

  std::optional<int64_t> micros_into_day() const {
    const int32_t hour = get(kHour, (12 * get(kHalfDay)) + get(kHourOfHalfDay));
    if (get(kHalfDay, hour / 12) != hour / 12 || get(kHourOfHalfDay, hour % 12) != hour % 12) return std::nullopt;
    return micros_of_clock(hour, get(kMinute), get(kSecond)) + get(kMicros);
  }

 private:
  std::array<int32_t, kFieldCount> values_{};
  uint32_t known_ = 0;
};

/// Reads one text. A copy of it is a point to go back to.
class Reader {
 public:
  Reader(std::string_view text, bool legacy, ZoneFinder& zones) : scanner_(text), legacy_(legacy), zones_(&zones) {}

  std::optional<DateTimeParser::Parsed> parse(std::span<const PatternItem> items) {
    if (!read_all(items) || !(legacy_ || scanner_.at_end())) return std::nullopt;
    const std::optional<int64_t> days = fields_.days();
    const std::optional<int64_t> micros = fields_.micros_into_day();
    if (!days || !micros) return std::nullopt;
    const std::optional<int32_t> offset = fields_.has(kOffset) ? std::optional(fields_.get(kOffset)) : std::nullopt;
    return DateTimeParser::Parsed{*days, *micros, offset, zone_};
  }

 private:
  bool read_all(std::span<const PatternItem> items) {
    for (size_t index = 0; index < items.size(); ++index) {
      const PatternItem& item = items[index];
      if (item.letter == '[') {
        Reader attempt = *this;
        if (attempt.read_all(items.subspan(index + 1, item.count))) *this = attempt;
        index += item.count;
      } else if (!read(item)) {
        return false;
      }
    }
    return true;
  }

  bool read(const PatternItem& item) {
    if (item.letter == 0) return (item.text.size() == 1 && scanner_.accept(item.text.front())) || accept(item.text);
    while (legacy_ && scanner_.accept(' ')) {
    }
    if (item.most_digits > 0) return read_numeric(item);
    switch (item.letter) {
      case 'M':
      case 'L':
        return fields_.set(kMonth, read_name(kMonthNames, item.count) + 1, 1, 12);
      case 'E':
        return read_name(kWeekdayNames, item.count) >= 0;
      case 'a':
        return fields_.set(kHalfDay, read_name(std::array<std::string_view, 2>{"AM", "PM"}, 1), 0, 1);
      case 'G':
        return read_era(item.count == 4 && !legacy_);
      default:
        return read_zone(item.letter, item.count);
    }
  }

  bool accept(std::string_view text) {
    return starts_with_ignoring_case(scanner_.rest(), text) && (scanner_.skip(text.size()), true);
  }

  /// Its position, or -1.
  int read_name(std::span<const std::string_view> names, int count) {
    for (int index = 0; const std::string_view name : names) {
      if (((count >= 4 || legacy_) && accept(name)) || ((count < 4 || legacy_) && accept(name.substr(0, 3))))
        return index;
      ++index;
    }
    return -1;
  }

  bool read_era(bool is_full) {
    if (accept(is_full ? "Before Christ" : "BC")) return fields_.set(kEra, 0, 0, 1);
    return accept(is_full ? "Anno Domini" : "AD") && fields_.set(kEra, 1, 0, 1);
  }

  int digits_for(const PatternItem& item) const {
    if (item.reserved_digits == 0) return item.most_digits;
    return std::clamp(scanner_.count_digits() - item.reserved_digits, item.least_digits, item.most_digits);
  }

  bool read_numeric(const PatternItem& item) {
    if (item.letter == 'y') return read_year(item);
    if (item.letter == 'S' && !legacy_) {
      const int digits = std::min(scanner_.count_digits(), item.most_digits);
      return digits > 0 && fields_.set(kMicros, scanner_.read_millionths(digits), 0, 999'999);
    }
    int64_t value = 0;
    return scanner_.read_number(item.least_digits, digits_for(item), value) && store(item.letter, value);
  }

  bool store(char letter, int64_t value) {
    switch (letter) {
      case 'M':
      case 'L':
        return fields_.set(kMonth, value, 1, 12);
      case 'd':
        return fields_.set(kDay, value, 1, 31);
      case 'D':
        return fields_.set(kDayOfYear, value, 1, 366);
      case 'H':
        return fields_.set(kHour, value, 0, 23);
      case 'k':
        return value != 0 && fields_.set(kHour, value == 24 ? 0 : value, 0, 23);
      case 'K':
        return fields_.set(kHourOfHalfDay, value, 0, 11);
      case 'h':
        return value != 0 && fields_.set(kHourOfHalfDay, value == 12 ? 0 : value, 0, 11);
      case 'm':
        return fields_.set(kMinute, value, 0, 59);
      case 's':
        return fields_.set(kSecond, value, 0, 59);
      case 'S':
        return value < 1000 && fields_.set(kMicros, value * 1000, 0, 999'999);
      default:
        return value >= 1 && value <= 7;  // The day of the week, which decides nothing.
    }
  }

  /// From four letters on, a year has a plus sign exactly if it has more digits than that.
  bool read_year(const PatternItem& item) {
    constexpr int32_t kLastYear = 999'999'999;
    const bool is_padded = item.count >= 4 && !legacy_;
    const bool is_negative = item.count != 2 && !legacy_ && scanner_.accept('-');
    const bool has_plus = !is_negative && is_padded && scanner_.accept('+');
    const size_t before = scanner_.rest().size();
    int64_t year = 0;
    if (!scanner_.read_number(item.least_digits, digits_for(item), year)) return false;
    const auto digits = static_cast<int>(before - scanner_.rest().size());
    if (is_negative) return fields_.set(kYear, -year, -kLastYear, -1);
    if (is_padded && has_plus != (digits > item.count)) return false;
    if (digits == 2 && (item.count == 2 || (legacy_ && item.count == 1))) year = with_century(year);
    return fields_.set(kYear, year, legacy_ ? 1 : 0, kLastYear);
  }

  int64_t with_century(int64_t year) const {
    const int64_t first = legacy_ ? civil_from_days(days_of(current_micros())).year - 80 : 2000;
    return first + floor_modulo(year - first, 100);
  }

  bool read_zone(char letter, int count) {
    const bool is_gmt = !legacy_ && (letter == 'O' || (letter == 'Z' && count == 4));
    if (is_gmt) return accept("GMT") && (at_sign() ? read_offset(count == 4 ? 5 : 0) : fields_.set(kOffset, 0, 0, 0));
    if (letter == 'V' || letter == 'z' || (letter == 'Z' && legacy_)) {
      return at_sign() ? read_offset(legacy_ ? 2 : 5) : read_zone_name(letter != 'V');
    }
    if (letter == 'Z' && count < 4) return read_offset(2);
    return letter != 'x' && accept("Z") ? fields_.set(kOffset, 0, 0, 0) : read_offset(count);
  }

  bool at_sign() const { return scanner_.at('+') || scanner_.at('-'); }

  /// The count is that of X or x, or 0 for the short form after "GMT".
  bool read_offset(int count) {
    if (!at_sign()) return false;
    const int32_t sign = scanner_.at('-') ? -1 : 1;
    scanner_.skip(1);
    int32_t hours = 0;
    if (!scanner_.read_number(count == 0 ? 1 : 2, 2, hours)) return false;
    const bool has_colons = count == 0 || count == 3 || count == 5;
    const std::optional<int32_t> minutes = read_sixtieths(has_colons);
    if (!minutes && count > 1) return false;
    const int32_t seconds = minutes && (count == 0 || count > 3) ? read_sixtieths(has_colons).value_or(0) : 0;
    return fields_.set(kOffset, int64_t{sign} * ((hours * 3600) + (minutes.value_or(0) * 60) + seconds), -18 * 3600,
                       18 * 3600);
  }

  std::optional<int32_t> read_sixtieths(bool has_colon) {
    TextScanner ahead = scanner_;
    int32_t value = 0;
    if ((has_colon && !ahead.accept(':')) || !ahead.read_number(2, 2, value) || value > 59) return std::nullopt;
    scanner_ = ahead;
    return value;
  }

  bool read_zone_name(bool allows_abbreviations) {
    const std::string_view rest = scanner_.rest();
    const auto is_name_letter = [](unsigned char letter) {
      return std::isalnum(letter) != 0 ||
             std::string_view("/_+-:").find(static_cast<char>(letter)) != std::string::npos;
    };
    std::string_view name(rest.begin(), std::ranges::find_if_not(rest, is_name_letter));
    scanner_.skip(name.size());
    for (const auto& [abbreviation, region] : kAbbreviations) {
      if (allows_abbreviations && name == abbreviation) name = region;
    }
    zone_ = zones_->find(name);
    return zone_ != nullptr;
  }

  TextScanner scanner_;
  bool legacy_;
  ZoneFinder* zones_;
  Fields fields_;
  const TimeZone* zone_ = nullptr;
};

}  // namespace

DateTimeParser::DateTimeParser(std::string_view pattern, TimeZone zone, ParserPolicy policy)
    : items_(compile_pattern(pattern, PatternUse::Parsing, policy == ParserPolicy::Legacy)),
      zone_(std::move(zone)),
      legacy_(policy == ParserPolicy::Legacy) {
  if (policy != ParserPolicy::Exception) return;
  try {
    legacy_items_ = compile_pattern(pattern, PatternUse::Parsing, true);
  } catch (const Error&) {
    legacy_items_.clear();  // Spark 2 had no such pattern, and so no other answer.
  }
}

std::optional<DateTimeParser::Parsed> DateTimeParser::parse(std::string_view text) {
  std::optional<Parsed> parsed = Reader(text, legacy_, zones_).parse(items_);
  if (!parsed && !legacy_items_.empty() && Reader(text, true, zones_).parse(legacy_items_)) {
    fail(
        "INCONSISTENT_BEHAVIOR_CROSS_VERSION.PARSE_DATETIME_BY_NEW_PARSER",
        "Only Spark 2's rules read '{}' by this pattern. Set spark.sql.legacy.timeParserPolicy to LEGACY or CORRECTED.",
        text);
  }
  return parsed;
}

std::optional<int64_t> DateTimeParser::timestamp(std::string_view text) {
  const std::optional<Parsed> parsed = parse(text);
  if (!parsed) return std::nullopt;
  if (parsed->offset) return micros_of(parsed->days, parsed->micros_into_day - (*parsed->offset * kMicrosPerSecond));
  return checked_to_utc(micros_of(parsed->days, parsed->micros_into_day),
                        parsed->zone == nullptr ? zone_ : *parsed->zone);
}

std::optional<int64_t> DateTimeParser::timestamp_ntz(std::string_view text) {
  const std::optional<Parsed> parsed = parse(text);
  return parsed ? micros_of(parsed->days, parsed->micros_into_day) : std::nullopt;
}

std::optional<int32_t> DateTimeParser::date(std::string_view text) {
  const std::optional<Parsed> parsed = parse(text);
  return parsed ? narrowed<int32_t>(parsed->days) : std::nullopt;
}

}  // namespace firesteel
