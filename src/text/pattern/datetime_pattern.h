#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/settings.h"
#include "types/time_zone.h"
#include "types/zone_finder.h"

namespace firesteel {

/// spark.sql.legacy.timeParserPolicy: whether patterns follow java.time, or the laxer SimpleDateFormat of Spark 2.
enum class ParserPolicy : uint8_t {
  Corrected,
  Legacy,
  /// As Corrected, but text that only Legacy reads is an error.
  Exception,
};

ParserPolicy parser_policy(const Settings& settings);

/// A run of one pattern letter, some literal text (letter 0), or the start of an optional section ('[').
struct PatternItem {
  char letter = 0;
  /// The run's length, or how many items the section holds.
  int count = 0;
  std::string text;
  /// For parsing: the digits of a number, and how many more to leave for the numbers that directly follow it.
  int least_digits = 0;
  int most_digits = 0;
  int reserved_digits = 0;
};

enum class PatternUse : uint8_t { Formatting, Parsing };

/// Fails as Spark does on a pattern that it refuses.
std::vector<PatternItem> compile_pattern(std::string_view pattern, PatternUse use, bool legacy);

/// Writes dates and timestamps by one of Java's patterns, such as "yyyy-MM-dd'T'HH:mm". For one thread.
class DateTimeFormatter {
 public:
  DateTimeFormatter(std::string_view pattern, TimeZone zone, ParserPolicy policy);

  /// Each result is valid until the next call.
  std::string_view timestamp(int64_t utc_micros);
  std::string_view date(int32_t days);

 private:
  std::string_view format(int32_t days, int64_t micros_into_day, int64_t utc_micros);

  std::vector<PatternItem> items_;
  TimeZone zone_;
  bool legacy_;
  bool has_era_;
  std::string buffer_;
};

/// Reads dates and timestamps by one of Java's patterns. For one thread.
class DateTimeParser {
 public:
  /// `zone` applies to text that names none.
  DateTimeParser(std::string_view pattern, TimeZone zone, ParserPolicy policy);

  std::optional<int64_t> timestamp(std::string_view text);
  /// These drop any zone in the text.
  std::optional<int64_t> timestamp_ntz(std::string_view text);
  std::optional<int32_t> date(std::string_view text);

  struct Parsed {
    int64_t days;
    int64_t micros_into_day;
    std::optional<int32_t> offset;
    const TimeZone* zone;
  };

 private:
  std::optional<Parsed> parse(std::string_view text);

  std::vector<PatternItem> items_;
  /// Filled only under ParserPolicy::Exception.
  std::vector<PatternItem> legacy_items_;
  TimeZone zone_;
  ZoneFinder zones_;
  bool legacy_;
};

}  // namespace firesteel
