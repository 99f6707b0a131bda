#include <algorithm>
#include <array>

#include "base/ascii.h"
#include "sql/grammar.h"
#include "text/interval_text.h"
#include "text/type_parser.h"
#include "text/value_text.h"
#include "types/calendar.h"

namespace firesteel {
namespace {

constexpr std::string_view kLegacyIntervals = "spark.sql.legacy.interval.enabled";

/// The field of an interval type that holds a unit such as "WEEKS".
std::optional<IntervalUnit> field_of_unit(std::string_view word) {
  if (word.ends_with('S')) word.remove_suffix(1);
  if (word == "WEEK") return IntervalUnit::Day;
  if (word == "MILLISECOND" || word == "MICROSECOND" || word == "NANOSECOND") return IntervalUnit::Second;
  return find_interval_unit(word);
}

/// How far ahead the unit of a term such as `-1 DAY` is, if such a term starts at `ahead`.
std::optional<size_t> find_term_unit(const SqlCursor& cursor, size_t ahead) {
  if (cursor.at_any({"+", "-"}, ahead)) ++ahead;
  const TokenKind kind = cursor.peek(ahead).kind;
  if (cursor.at_parameter(ahead)) {
    ahead += cursor.at("?", ahead) ? 1 : 2;
  } else if (kind == TokenKind::Integer || kind == TokenKind::Number || kind == TokenKind::String) {
    ++ahead;
  } else {
    return std::nullopt;
  }
  return field_of_unit(cursor.keyword(ahead)) ? std::optional(ahead) : std::nullopt;
}

std::string read_amount(SqlCursor& cursor) {
  const bool negated = cursor.accept("-");
  if (!negated) cursor.accept("+");
  std::string amount;
  if (cursor.at_parameter()) {
    const ExprRef parameter = cursor.read_parameter();
    if (!parameter->is<Literal>()) cursor.fail_expecting("a literal as the parameter before it");
    amount = value_to_text(parameter->as<Literal>().value, parameter->type);
  } else {
    amount = cursor.at_kind(TokenKind::String) ? cursor.read_string() : std::string(cursor.next().text);
  }
  if (!negated) return amount;
  return amount.starts_with('-') ? amount.substr(1) : "-" + amount;
}

ExprRef make_calendar_literal(const CalendarInterval& interval) {
  return make_literal(Value::of_interval(interval), TypeKind::CalendarInterval);
}

/// The literal for `terms`, as in "1 day 2 hours", in the type that spans their units.
ExprRef make_interval_literal(const SqlCursor& cursor, size_t start, std::string_view terms,
                              const CalendarInterval& interval) {
  if (cursor.is_enabled(kLegacyIntervals)) return make_calendar_literal(interval);
  IntervalUnit first = IntervalUnit::Second;
  IntervalUnit last = IntervalUnit::Year;
  for (const Token& token : tokenize(terms)) {
    if (const std::optional<IntervalUnit> field = field_of_unit(ascii_upper(token.text))) {
      first = std::min(first, *field);
      last = std::max(last, *field);
    }
  }
  if (last <= IntervalUnit::Month) {
    return make_literal(Value::of_integer(interval.months), DataType::interval(first, last));
  }
  if (first <= IntervalUnit::Month) {
    cursor.fail_at(start, "INVALID_TYPED_LITERAL", "An interval cannot mix years or months with days or time.");
  }
  const Int128 microseconds = (Int128{interval.days} * kMicrosPerDay) + interval.microseconds;
  if (microseconds != static_cast<int64_t>(microseconds)) {
    cursor.fail_at(start, "INVALID_TYPED_LITERAL", "This interval is too long.");
  }
  return make_literal(Value::of_integer(microseconds), DataType::interval(first, last));
}

/// `1 DAY 2 HOURS`.
ExprRef read_interval_terms(SqlCursor& cursor, size_t start) {
  std::string terms;
  while (find_term_unit(cursor, 0)) {
    const std::string amount = read_amount(cursor);
    if (amount.find_first_not_of("0123456789+-. \t\n") != std::string::npos) {
      cursor.fail_at(cursor.position() - 1, "INVALID_TYPED_LITERAL", "The amount before a unit must be a number.");
    }
    terms += fmt::format("{} {} ", amount, cursor.next().text);
  }
  std::string_view condition;
  const std::optional<CalendarInterval> interval = parse_calendar_interval(terms, &condition);
  if (!interval) fail(condition, "{} is not a valid interval.", cursor.text_since(start));
  return make_interval_literal(cursor, start, terms, *interval);
}

IntervalUnit read_range_unit(SqlCursor& cursor) {
  const std::optional<IntervalUnit> unit = find_interval_unit(cursor.keyword());
  if (!unit) cursor.fail_expecting("YEAR, MONTH, DAY, HOUR, MINUTE or SECOND");
  cursor.next();
  return *unit;
}

/// `'1-2' YEAR TO MONTH`.
ExprRef read_interval_range(SqlCursor& cursor, size_t start) {
  const std::string text = read_amount(cursor);
  const IntervalUnit first = read_range_unit(cursor);
  cursor.expect("TO");
  const IntervalUnit last = read_range_unit(cursor);
  if (!is_interval_range(first, last)) {
    cursor.fail_at(start, "INVALID_INTERVAL_FORMAT.UNSUPPORTED_FROM_TO_EXPRESSION", "No interval has these units.");
  }
  const DataType type = DataType::interval(first, last);
  const bool counts_months = type.is(TypeKind::YearMonthInterval);
  const ParsedInterval parsed =
      counts_months ? parse_year_month_interval(text, type) : parse_day_time_interval(text, type);
  if (!parsed.ok()) cursor.fail_at(start, parsed.condition, fmt::format("'{}' is not a valid {}.", text, type.sql()));
  if (!cursor.is_enabled(kLegacyIntervals)) return make_literal(Value::of_integer(parsed.value), type);
  if (counts_months) return make_calendar_literal({.months = static_cast<int32_t>(parsed.value)});
  return make_calendar_literal(
      {.days = static_cast<int32_t>(parsed.value / kMicrosPerDay), .microseconds = parsed.value % kMicrosPerDay});
}

/// `'1 day 2 hours'`.
ExprRef read_interval_string(SqlCursor& cursor, size_t start) {
  const std::string terms = cursor.read_string();
  const std::optional<CalendarInterval> interval = parse_calendar_interval(terms);
  if (!interval) cursor.fail_at(start, "INVALID_TYPED_LITERAL", fmt::format("'{}' is not a valid interval.", terms));
  return make_interval_literal(cursor, start, terms, *interval);
}

}  // namespace

ExprRef try_read_interval(SqlCursor& cursor) {
  if (!cursor.at("INTERVAL")) return nullptr;
  const std::optional<size_t> unit = find_term_unit(cursor, 1);
  if (!unit && !cursor.at_kind(TokenKind::String, 1) && !cursor.at_parameter(1)) return nullptr;
  const bool is_range = unit && cursor.at("TO", *unit + 1);
  const size_t start = cursor.position();
  cursor.next();
  if (!unit) return read_interval_string(cursor, start);
  return is_range ? read_interval_range(cursor, start) : read_interval_terms(cursor, start);
}

}  // namespace firesteel
