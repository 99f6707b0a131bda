#include <cstdlib>

#include "plan/commands.h"
#include "sql/grammar.h"
#include "text/number_text.h"
#include "types/calendar.h"

namespace firesteel {
namespace {

constexpr std::string_view kTimeZoneKey = "spark.sql.session.timeZone";
constexpr int64_t kLargestZoneOffset = 18 * kMicrosPerHour;

std::string read_zone_offset(SqlCursor& cursor) {
  const size_t start = cursor.position();
  const ExprRef interval = try_read_interval(cursor);
  if (!interval) cursor.fail_expecting("a time zone");
  const bool is_duration = interval->type.is(TypeKind::DayTimeInterval);
  const int64_t offset = is_duration ? interval->as<Literal>().value.integer() : 0;
  if (!is_duration || offset < -kLargestZoneOffset || offset > kLargestZoneOffset || offset % kMicrosPerSecond != 0) {
    cursor.fail_at(start, "INVALID_INTERVAL_FORMAT.TIMEZONE_INTERVAL_OUT_OF_RANGE",
                   "A time zone's offset is a whole number of seconds, up to 18 hours.");
  }
  if (offset == 0) return "Z";
  const int64_t seconds = std::abs(offset) / kMicrosPerSecond;
  const std::string zone = fmt::format("{}{:02}:{:02}", offset < 0 ? '-' : '+', seconds / 3600, seconds / 60 % 60);
  return seconds % 60 == 0 ? zone : fmt::format("{}:{:02}", zone, seconds % 60);
}

PlanRef read_set_time_zone(SqlCursor& cursor) {
  const std::string key(kTimeZoneKey);
  if (cursor.accept("LOCAL")) return make_plan(SetSetting{.key = key, .value = Settings::defaults()->time_zone()});
  return make_plan(
      SetSetting{.key = key, .value = cursor.at("INTERVAL") ? read_zone_offset(cursor) : cursor.read_string()});
}

/// Without the backticks that may be around it.
std::string unquoted(std::string_view text) {
  text = trim_blanks(text);
  const bool is_quoted = text.size() >= 2 && text.starts_with('`') && text.ends_with('`');
  return is_quoted ? quoted_name_value(text) : std::string(text);
}

std::string read_setting_key(SqlCursor& cursor, std::string_view condition) {
  if (cursor.at_kind(TokenKind::QuotedName)) return cursor.read_name();
  const size_t start = cursor.position();
  while (!cursor.at_end() && !cursor.keyword().starts_with('=')) cursor.next();
  const std::string_view key = cursor.text_since(start);
  if (key.empty() || key.find_first_of(" \t\n'\"`") != std::string_view::npos) {
    cursor.fail_at(start, condition, "Expected a setting's key. Put backticks around one with unusual characters.");
  }
  return std::string(key);
}

/// The value is whatever text follows the equals sign.
PlanRef read_set(SqlCursor& cursor) {
  if (cursor.at_end()) return make_plan(SetSetting{});
  if (cursor.at("- V") && cursor.at_end(2)) unsupported("SET -v");
  cursor.accept("HIVEVAR :");
  SetSetting set{.key = read_setting_key(cursor, "INVALID_SET_SYNTAX")};
  if (cursor.keyword().starts_with('=')) set.value = unquoted(cursor.read_rest().substr(1));
  return make_plan(std::move(set));
}

}  // namespace

PlanRef try_read_setting_statement(SqlCursor& cursor) {
  if (cursor.accept("SET TIME ZONE")) return read_set_time_zone(cursor);
  if (cursor.accept("RESET")) {
    if (cursor.at_end()) return make_plan(ResetSetting{});
    return make_plan(ResetSetting{.key = read_setting_key(cursor, "INVALID_RESET_COMMAND_FORMAT")});
  }
  const bool sets_other_thing = cursor.at_any({"VAR", "VARIABLE", "CATALOG", "ROLE"}, 1) &&
                                (cursor.at_name(2) || cursor.at("(", 2) || cursor.at_kind(TokenKind::String, 2));
  return !sets_other_thing && cursor.accept("SET") ? read_set(cursor) : nullptr;
}

}  // namespace firesteel
