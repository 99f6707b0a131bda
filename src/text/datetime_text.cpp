#include "text/datetime_text.h"

#include <fmt/format.h>

#include "base/ascii.h"
#include "text/number_text.h"
#include "text/text_scanner.h"
#include "types/datetime.h"
#include "types/zone_finder.h"

namespace firesteel {
namespace {

char* write_two_digits(char* out, uint32_t number) {
  out[0] = static_cast<char>('0' + (number / 10));
  out[1] = static_cast<char>('0' + (number % 10));
  return out + 2;
}

char* write_date(char* out, int32_t days) {
  const CivilDate date = civil_from_days(days);
  if (date.year >= 0 && date.year <= 9999) {
    out = write_two_digits(write_two_digits(out, date.year / 100), date.year % 100);
  } else {
    out = fmt::format_to(out, "{:+05}", date.year);
  }
  *out++ = '-';
  out = write_two_digits(out, date.month);
  *out++ = '-';
  return write_two_digits(out, date.day);
}

char* write_clock(char* out, int64_t micros) {
  const auto seconds = static_cast<uint32_t>(micros / kMicrosPerSecond);
  out = write_two_digits(out, seconds / 3600);
  *out++ = ':';
  out = write_two_digits(out, seconds / 60 % 60);
  *out++ = ':';
  out = write_two_digits(out, seconds % 60);
  const auto fraction = static_cast<uint32_t>(micros % kMicrosPerSecond);
  if (fraction == 0) return out;
  *out++ = '.';
  out = write_two_digits(write_two_digits(write_two_digits(out, fraction / 10'000), fraction / 100 % 100),
                         fraction % 100);
  while (out[-1] == '0') --out;
  return out;
}

/// Stops after the day, or fails if anything follows a shorter date.
bool read_date(TextScanner& scanner, int most_year_digits, CivilDate& date) {
  const bool is_negative = scanner.accept('-');
  if (!is_negative) scanner.accept('+');
  date = {.year = 0, .month = 1, .day = 1};
  if (!scanner.read_number(4, most_year_digits, date.year)) return false;
  if (is_negative) date.year = -date.year;
  for (int32_t* field : {&date.month, &date.day}) {
    if (!scanner.at_end() && !(scanner.accept('-') && scanner.read_number(1, 2, *field))) return false;
  }
  return is_valid_date(date);
}

struct TimestampParts {
  /// Nothing if the text is only a time.
  std::optional<int64_t> days;
  int64_t micros_into_day = 0;
  std::string_view zone;
};

/// Only a time with seconds can be followed by a zone.
bool read_clock(TextScanner& scanner, TimestampParts& parts) {
  int32_t hour = 0;
  int32_t minute = 0;
  int32_t second = 0;
  if (!scanner.read_number(1, 2, hour)) return false;
  for (int32_t* field : {&minute, &second}) {
    if (!scanner.at_end() && !(scanner.accept(':') && scanner.read_number(1, 2, *field))) return false;
  }
  const int32_t fraction = scanner.accept('.') ? scanner.read_millionths(scanner.count_digits()) : 0;
  parts.micros_into_day = micros_of_clock(hour, minute, second) + fraction;
  if (!scanner.at_end()) parts.zone = trim_blanks(scanner.rest());
  return hour < 24 && minute < 60 && second < 60;
}

std::optional<TimestampParts> split_timestamp(std::string_view text) {
  const std::string_view trimmed = trim_blanks(text);
  TextScanner scanner(trimmed);
  TimestampParts parts;
  const bool starts_with_clock = trimmed.size() > 2 && (trimmed[1] == ':' || trimmed[2] == ':');
  const bool is_only_time = (text.starts_with('T') && scanner.accept('T')) || starts_with_clock;
  if (!is_only_time) {
    CivilDate date{};
    if (!read_date(scanner, 6, date)) return std::nullopt;
    parts.days = days_from_civil(date);
    if (scanner.at_end()) return parts;
    if (!scanner.accept(' ') && !scanner.accept('T')) return std::nullopt;
  }
  return read_clock(scanner, parts) ? std::optional(parts) : std::nullopt;
}

const TimeZone* recent_zone(std::string_view name) {
  thread_local ZoneFinder finder;
  return finder.find(name);
}

int32_t today_in(const TimeZone& zone) { return days_of(zone.to_local(current_micros())); }

/// A zone may follow any word but "now", and changes nothing.
bool is_word(std::string_view text, std::string_view word) {
  text = trim_blanks(text);
  if (!starts_with_ignoring_case(text, word)) return false;
  const std::string_view rest = text.substr(word.size());
  return rest.empty() || (word != "now" && rest.starts_with(' ') && recent_zone(trim_blanks(rest)) != nullptr);
}

}  // namespace

std::string_view date_to_text(int32_t days, DateTimeBuffer& buffer) {
  return {buffer.data(), write_date(buffer.data(), days)};
}

std::string_view timestamp_to_text(int64_t local_micros, DateTimeBuffer& buffer) {
  char* out = write_date(buffer.data(), days_of(local_micros));
  *out++ = ' ';
  return {buffer.data(), write_clock(out, time_of_day(local_micros))};
}

std::string_view time_to_text(int64_t nanos, DateTimeBuffer& buffer) {
  return {buffer.data(), write_clock(buffer.data(), nanos / kNanosPerMicro)};
}

std::optional<int32_t> parse_date(std::string_view text) {
  TextScanner scanner(trim_blanks(text));
  CivilDate date{};
  if (!read_date(scanner, 7, date) || !(scanner.at_end() || scanner.at(' ') || scanner.at('T'))) return std::nullopt;
  return narrowed<int32_t>(days_from_civil(date));
}

std::optional<int64_t> parse_timestamp(std::string_view text, const TimeZone& zone) {
  const std::optional<TimestampParts> parts = split_timestamp(text);
  if (!parts) return std::nullopt;
  const TimeZone* own_zone = parts->zone.empty() ? &zone : recent_zone(parts->zone);
  if (own_zone == nullptr) return std::nullopt;
  const int64_t days = parts->days ? *parts->days : today_in(*own_zone);
  return checked_to_utc(micros_of(days, parts->micros_into_day), *own_zone);
}

std::optional<int64_t> parse_timestamp_ntz(std::string_view text) {
  const std::optional<TimestampParts> parts = split_timestamp(text);
  if (!parts || !parts->days || (!parts->zone.empty() && recent_zone(parts->zone) == nullptr)) return std::nullopt;
  return micros_of(*parts->days, parts->micros_into_day);
}

std::optional<int64_t> parse_time(std::string_view text) {
  const std::string_view trimmed = text.substr(0, text.find_last_not_of(' ') + 1);
  const std::string_view suffix = trimmed.size() > 2 ? trimmed.substr(trimmed.size() - 2) : "";
  const bool is_afternoon = equals_ignoring_case(suffix, "PM");
  const bool has_half_day = is_afternoon || equals_ignoring_case(suffix, "AM");
  const std::optional<TimestampParts> parts =
      split_timestamp(trimmed.substr(0, trimmed.size() - (has_half_day ? 2 : 0)));
  if (!parts || parts->days || !parts->zone.empty()) return std::nullopt;
  int64_t micros = parts->micros_into_day;
  if (has_half_day) {
    if (micros < kMicrosPerHour || micros >= 13 * kMicrosPerHour) return std::nullopt;
    micros = (micros % (12 * kMicrosPerHour)) + (is_afternoon ? 12 * kMicrosPerHour : 0);
  }
  return micros * kNanosPerMicro;
}

bool names_time_zone(std::string_view text) {
  const std::optional<TimestampParts> parts = split_timestamp(text);
  return parts && !parts->zone.empty();
}

std::optional<int32_t> parse_special_date(std::string_view text, const TimeZone& zone) {
  if (is_word(text, "epoch")) return 0;
  if (is_word(text, "now") || is_word(text, "today")) return today_in(zone);
  if (is_word(text, "yesterday")) return today_in(zone) - 1;
  if (is_word(text, "tomorrow")) return today_in(zone) + 1;
  return std::nullopt;
}

std::optional<int64_t> parse_special_timestamp(std::string_view text, const TimeZone& zone) {
  if (is_word(text, "epoch")) return 0;
  if (is_word(text, "now")) return current_micros();
  return checked_to_utc(parse_special_timestamp_ntz(text, zone), zone);
}

std::optional<int64_t> parse_special_timestamp_ntz(std::string_view text, const TimeZone& zone) {
  if (is_word(text, "now")) return zone.to_local(current_micros());
  const std::optional<int32_t> days = parse_special_date(text, zone);
  return days ? micros_of(*days) : std::nullopt;
}

}  // namespace firesteel
