#include <fmt/format.h>
#include <unicode/locid.h>
#include <unicode/timezone.h>

#include <algorithm>
#include <memory>

#include "text/calendar_names.h"
#include "text/pattern/datetime_pattern.h"
#include "types/datetime.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

/// More than any item writes beyond its count and its text.
constexpr size_t kRoomPerItem = 80;

char* write_text(char* out, std::string_view text) {
  if (text.size() != 1) return std::ranges::copy(text, out).out;
  *out = text.front();
  return out + 1;
}

char* write_number(char* out, uint32_t number, int width) {
  while (width < 10 && number >= kPowersOfTen[width]) ++width;
  for (int place = width - 1; place >= 0; --place, number /= 10) out[place] = static_cast<char>('0' + (number % 10));
  return out + width;
}

char* write_name(char* out, std::string_view name, int count) {
  return write_text(out, count < 4 ? name.substr(0, 3) : name);
}

/// The count is that of X or x: from "+01" up to "+01:30:15".
char* write_offset(char* out, int32_t offset, int count) {
  const auto seconds = static_cast<uint32_t>(std::abs(offset));
  const std::string_view colon = count == 3 || count == 5 ? ":" : "";
  out = write_number(write_text(out, offset < 0 ? "-" : "+"), seconds / 3600, 2);
  if (count > 1 || seconds / 60 % 60 != 0) out = write_number(write_text(out, colon), seconds / 60 % 60, 2);
  return count > 3 && seconds % 60 != 0 ? write_number(write_text(out, colon), seconds % 60, 2) : out;
}

char* write_gmt_offset(char* out, int32_t offset, bool is_full) {
  out = write_text(out, "GMT");
  if (offset == 0) return out;
  if (is_full) return write_offset(out, offset, 5);
  const int32_t seconds = std::abs(offset);
  out = fmt::format_to(out, "{}{}", offset < 0 ? '-' : '+', seconds / 3600);
  if (seconds % 3600 != 0) out = fmt::format_to(out, ":{:02}", seconds / 60 % 60);
  return seconds % 60 != 0 ? fmt::format_to(out, ":{:02}", seconds % 60) : out;
}

/// As in "Pacific Standard Time".
std::string long_zone_name(const TimeZone& zone, int64_t utc_micros) {
  const std::unique_ptr<icu::TimeZone> region(icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(zone.name())));
  if (zone.name().find(':') != std::string::npos || *region == icu::TimeZone::getUnknown()) return zone.name();
  int32_t standard = 0;
  int32_t saving = 0;
  UErrorCode status = U_ZERO_ERROR;
  region->getOffset(static_cast<UDate>(floor_divide(utc_micros, 1000)), 0, standard, saving, status);
  icu::UnicodeString name;
  std::string text;
  region->getDisplayName(static_cast<UBool>(saving != 0), icu::TimeZone::LONG, icu::Locale::getUS(), name)
      .toUTF8String(text);
  return text.substr(0, kRoomPerItem);
}

struct Moment {
  int32_t days;
  CivilDate date;
  uint32_t seconds;
  uint32_t micros;
  int64_t utc_micros;
  const TimeZone& zone;
  bool legacy;
  bool has_era;

  char* write(char* out, const PatternItem& item) const {
    const int count = item.count;
    switch (item.letter) {
      case 0:
      case '[':
        return write_text(out, item.text);
      case 'y':
        return write_year(out, date.year, count);
      case 'M':
      case 'L':
        return count > 2 ? write_name(out, kMonthNames[date.month - 1], count) : write_number(out, date.month, count);
      case 'd':
        return write_number(out, date.day, count);
      case 'H':
        return write_number(out, seconds / 3600, count);
      case 'm':
        return write_number(out, seconds / 60 % 60, count);
      case 's':
        return write_number(out, seconds % 60, count);
      case 'S':
        if (legacy) return write_number(out, micros / 1000, count);
        write_number(out, micros * 1000, 9);
        return out + count;
      default:
        return write_rare(out, item.letter, count);
    }
  }

  char* write_year(char* out, int32_t year, int count) const {
    if (year <= 0 && (has_era || legacy)) year = 1 - year;
    if (count == 2) return write_number(out, std::abs(year) % 100, 2);
    if (year < 0) *out++ = '-';
    if (count >= 4 && !legacy && year >= kPowersOfTen[count]) *out++ = '+';
    return write_number(out, std::abs(year), count);
  }

  char* write_rare(char* out, char letter, int count) const {
    const uint32_t hour = seconds / 3600;
    switch (letter) {
      case 'G':
        if (count < 4 || legacy) return write_text(out, date.year > 0 ? "AD" : "BC");
        return write_text(out, date.year > 0 ? "Anno Domini" : "Before Christ");
      case 'Q':
      case 'q':
        return write_quarter(out, count);
      case 'D':
        return write_number(out, day_of_year(days), count);
      case 'E':
        return write_name(out, kWeekdayNames[weekday_of(days)], count);
      case 'a':
        return write_text(out, hour < 12 ? "AM" : "PM");
      case 'h':
        return write_number(out, ((hour + 11) % 12) + 1, count);
      case 'K':
        return write_number(out, hour % 12, count);
      case 'k':
        return write_number(out, ((hour + 23) % 24) + 1, count);
      default:
        return write_week(out, letter, count);
    }
  }

  char* write_quarter(char* out, int count) const {
    constexpr std::array<std::string_view, 4> kOrdinals{"1st", "2nd", "3rd", "4th"};
    const int32_t quarter = (date.month + 2) / 3;
    if (count == 4) return write_text(write_text(out, kOrdinals[quarter - 1]), " quarter");
    return count == 3 ? write_number(write_text(out, "Q"), quarter, 1) : write_number(out, quarter, count);
  }

  /// Weeks are American: they end on a Saturday, and belong to that day's year.
  char* write_week(char* out, char letter, int count) const {
    const int32_t until_saturday = 6 - weekday_of(int64_t{days} + 1);
    const int64_t saturday = int64_t{days} + until_saturday;
    switch (letter) {
      case 'F':
        return write_number(out, legacy ? (date.day + 6) / 7 : ((date.day - 1) % 7) + 1, count);
      case 'u':
        return write_number(out, weekday_of(days) + 1, count);
      case 'Y':
        return write_year(out, civil_from_days(saturday).year, count);
      case 'w':
        return write_number(out, (day_of_year(saturday) + 6) / 7, count);
      case 'W':
        return write_number(out, (date.day + until_saturday + 6) / 7, count);
      default:
        return write_zone(out, letter, count);
    }
  }

  char* write_zone(char* out, char letter, int count) const {
    if (letter == 'V') return write_text(out, zone.name());
    if (letter == 'z')
      return write_text(out, count < 4 ? zone.abbreviation_at(utc_micros) : long_zone_name(zone, utc_micros));
    const int32_t offset = zone.offset_at(utc_micros);
    if (letter == 'Z' && (count < 4 || legacy)) return write_offset(out, offset, 2);
    if (letter == 'O' || (letter == 'Z' && count == 4)) return write_gmt_offset(out, offset, count == 4);
    return offset == 0 && letter != 'x' ? write_text(out, "Z") : write_offset(out, offset, count);
  }
};

}  // namespace

DateTimeFormatter::DateTimeFormatter(std::string_view pattern, TimeZone zone, ParserPolicy policy)
    : items_(compile_pattern(pattern, PatternUse::Formatting, policy == ParserPolicy::Legacy)),
      zone_(std::move(zone)),
      legacy_(policy == ParserPolicy::Legacy),
      has_era_(std::ranges::count(items_, 'G', &PatternItem::letter) > 0),
      buffer_(pattern.size() + (kRoomPerItem * items_.size()), ' ') {}

std::string_view DateTimeFormatter::timestamp(int64_t utc_micros) {
  const int64_t local = zone_.to_local(utc_micros);
  return format(days_of(local), time_of_day(local), utc_micros);
}

std::string_view DateTimeFormatter::date(int32_t days) { return format(days, 0, micros_of(days).value_or(0)); }

std::string_view DateTimeFormatter::format(int32_t days, int64_t micros_into_day, int64_t utc_micros) {
  const Moment moment{.days = days,
                      .date = civil_from_days(days),
                      .seconds = static_cast<uint32_t>(micros_into_day / kMicrosPerSecond),
                      .micros = static_cast<uint32_t>(micros_into_day % kMicrosPerSecond),
                      .utc_micros = utc_micros,
                      .zone = zone_,
                      .legacy = legacy_,
                      .has_era = has_era_};
  char* out = buffer_.data();
  for (const PatternItem& item : items_) out = moment.write(out, item);
  return {buffer_.data(), out};
}

}  // namespace firesteel
