#include "text/records/field_text.h"

#include <utility>

#include "base/ascii.h"
#include "text/datetime_text.h"
#include "text/interval_text.h"
#include "text/number_text.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

std::optional<DateTimeParser> parser_for(const RecordOptions& options, std::string_view name) {
  const std::optional<std::string> pattern = options.find(name);
  if (!pattern) return std::nullopt;
  return DateTimeParser(*pattern, options.zone(), parser_policy(options.settings()));
}

bool is_legacy(const RecordOptions& options) { return parser_policy(options.settings()) == ParserPolicy::Legacy; }

/// Commas group digits, wherever they stand.
bool append_decimal(std::string_view text, VectorBuilder& output) {
  const DataType& type = output.type();
  const ParsedDecimal decimal = text.find(',') == std::string_view::npos
                                    ? parse_decimal(text, type.precision(), type.scale())
                                    : parse_decimal(replace_all(text, ",", ""), type.precision(), type.scale());
  if (!decimal.valid()) return false;
  type.layout() == Layout::Int128 ? output.append(decimal.unscaled)
                                  : output.append(static_cast<int64_t>(decimal.unscaled));
  return true;
}

bool append_interval(const ParsedInterval& interval, VectorBuilder& output) {
  return interval.ok() && append_integer(interval.value, output);
}

}  // namespace

FieldReader::FieldReader(const RecordOptions& options)
    : zone_(options.zone()),
      date_parser_(parser_for(options, "dateFormat")),
      timestamp_parser_(parser_for(options, "timestampFormat")),
      ntz_parser_(parser_for(options, "timestampNTZFormat")),
      falls_back_(options.flag("enableDateTimeParsingFallback", is_legacy(options))) {}

std::optional<int32_t> FieldReader::date(std::string_view text) {
  const std::optional<int32_t> days = date_parser_ ? date_parser_->date(text) : std::nullopt;
  return days || (date_parser_ && !falls_back_) ? days : parse_date(text);
}

std::optional<int64_t> FieldReader::timestamp(std::string_view text) {
  const std::optional<int64_t> micros = timestamp_parser_ ? timestamp_parser_->timestamp(text) : std::nullopt;
  return micros || (timestamp_parser_ && !falls_back_) ? micros : parse_timestamp(text, zone_);
}

std::optional<int64_t> FieldReader::timestamp_ntz(std::string_view text) {
  if (ntz_parser_) return ntz_parser_->timestamp_ntz(text);
  return names_time_zone(text) ? std::nullopt : parse_timestamp_ntz(text);
}

bool FieldReader::append(std::string_view text, VectorBuilder& output) {
  switch (output.type().kind()) {
    case TypeKind::Decimal:
      return append_decimal(text, output);
    case TypeKind::Date:
      return append_integer(date(text), output);
    case TypeKind::Timestamp:
      return append_integer(timestamp(text), output);
    case TypeKind::TimestampNtz:
      return append_integer(timestamp_ntz(text), output);
    case TypeKind::YearMonthInterval:
      return append_interval(parse_year_month_interval(text, output.type()), output);
    case TypeKind::DayTimeInterval:
      return append_interval(parse_day_time_interval(text, output.type()), output);
    case TypeKind::CalendarInterval: {
      const std::optional<CalendarInterval> interval = parse_calendar_interval(text);
      if (interval) output.append(*interval);
      return interval.has_value();
    }
    default:
      return false;
  }
}

bool append_integer(std::optional<int64_t> value, VectorBuilder& output) {
  return with_integer_type(output.type().layout(), [&]<typename Integer>() {
    if (!value || !std::in_range<Integer>(*value)) return false;
    output.append(static_cast<Integer>(*value));
    return true;
  });
}

DateTimeFieldWriter::DateTimeFieldWriter(const RecordOptions& options)
    : date_(options.text("dateFormat", "yyyy-MM-dd"), {}, parser_policy(options.settings())),
      timestamp_(options.text("timestampFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX"), options.zone(),
                 parser_policy(options.settings())),
      ntz_(options.text("timestampNTZFormat", "yyyy-MM-dd'T'HH:mm:ss.SSS"), {}, ParserPolicy::Corrected) {}

std::optional<std::string_view> DateTimeFieldWriter::text(const Vector& vector, size_t row) {
  switch (vector.type().kind()) {
    case TypeKind::Date:
      return date_.date(vector.values<int32_t>()[row]);
    case TypeKind::Timestamp:
      return timestamp_.timestamp(vector.values<int64_t>()[row]);
    case TypeKind::TimestampNtz:
      return ntz_.timestamp(vector.values<int64_t>()[row]);
    default:
      return std::nullopt;
  }
}

}  // namespace firesteel
