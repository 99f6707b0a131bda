#include "text/csv/csv_records.h"

#include <cmath>
#include <utility>

#include "base/ascii.h"
#include "base/error.h"
#include "text/records/inferred_types.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

std::optional<int64_t> boolean_value(std::string_view text) {
  if (equals_ignoring_case(text, "true")) return 1;
  return equals_ignoring_case(text, "false") ? std::optional<int64_t>(0) : std::nullopt;
}

template <typename Real>
bool append_real(std::optional<double> named, std::optional<Real> parsed, VectorBuilder& output) {
  if (named) parsed = static_cast<Real>(*named);
  if (parsed) output.append(*parsed);
  return parsed.has_value();
}

}  // namespace

CsvFieldReader::CsvFieldReader(const RecordOptions& options)
    : fields_(options),
      prefers_ntz_(equals_ignoring_case(options.settings().text("spark.sql.timestampType"), "TIMESTAMP_NTZ")),
      nan_text_(options.text("nanValue", "NaN")),
      infinity_text_(options.text("positiveInf", "Inf")),
      negative_infinity_text_(options.text("negativeInf", "-Inf")) {
  if (options.flag("preferDate", true) && parser_policy(options.settings()) != ParserPolicy::Legacy) {
    guessed_dates_.emplace(options.text("dateFormat", "yyyy-MM-dd"), TimeZone(), ParserPolicy::Corrected);
  }
}

std::optional<double> CsvFieldReader::named_real(std::string_view text) const {
  if (text == nan_text_) return std::nan("");
  if (text == infinity_text_) return HUGE_VAL;
  return text == negative_infinity_text_ ? std::optional(-HUGE_VAL) : std::nullopt;
}

bool CsvFieldReader::append(std::string_view text, VectorBuilder& output) {
  const DataType& type = output.type();
  if (type.is_integral()) return append_integer(parse_integer(text), output);
  switch (type.kind()) {
    case Kind::String:
    case Kind::Binary:
      output.append_string(text);
      return true;
    case Kind::Null:
      output.append_null();
      return true;
    case Kind::Boolean:
      return append_integer(boolean_value(text), output);
    case Kind::Float:
      return append_real(named_real(text), parse_float(text), output);
    case Kind::Double:
      return append_real(named_real(text), parse_double(text), output);
    default:
      return fields_.append(text, output);
  }
}

DataType CsvFieldReader::type_of(std::string_view text) {
  if (const std::optional<int64_t> integer = parse_integer(text))
    return std::in_range<int32_t>(*integer) ? Kind::Int : Kind::Long;
  if (text.find_first_of(".eE") == std::string_view::npos) {
    if (const std::optional<DataType> decimal = infer_decimal(replace_all(text, ",", ""))) return *decimal;
  }
  if (named_real(text) || parse_double(text)) return Kind::Double;
  if (guessed_dates_ && guessed_dates_->date(text)) return Kind::Date;
  if (prefers_ntz_ && fields_.timestamp_ntz(text)) return Kind::TimestampNtz;
  if (fields_.timestamp(text)) return Kind::Timestamp;
  return boolean_value(text) ? Kind::Boolean : Kind::String;
}

CsvReader::CsvReader(const Schema& schema, const RecordOptions& options)
    : splitter_(CsvDialect::for_reading(options)),
      fields_(options),
      fails_fast_(options.mode() == ParseMode::FailFast),
      corrupt_field_(options.corrupt_record_field(schema)) {
  for (const Field& field : schema) {
    if (field.type.is_nested() || field.type.is(Kind::Variant) || field.type.is(Kind::Time)) {
      fail("UNSUPPORTED_DATATYPE", "A CSV field cannot be read as {}.", field.type.sql());
    }
  }
}

void CsvReader::append_record(std::string_view line, VectorBuilder& output) {
  const std::span<const std::optional<std::string_view>> texts = splitter_.split(line);
  bool is_whole = true;
  size_t position = 0;
  for (size_t field = 0; field < output.type().fields().size(); ++field) {
    if (field == corrupt_field_) continue;
    const std::optional<std::string_view> text = position < texts.size() ? texts[position] : std::nullopt;
    ++position;
    if (text && fields_.append(*text, output.child(field))) continue;
    output.child(field).append_null();
    if (text) is_whole = false;
  }
  is_whole = is_whole && position == texts.size();
  if (!is_whole && fails_fast_) fail_malformed_record(line);
  if (corrupt_field_) {
    VectorBuilder& corrupt = output.child(*corrupt_field_);
    is_whole || line.empty() ? corrupt.append_null() : corrupt.append_string(line);
  }
  output.end_nested();
}

CsvWriter::CsvWriter(const RecordOptions& options)
    : dialect_(CsvDialect::for_writing(options)),
      datetimes_(options),
      cells_({.zone = options.zone(), .null_text = "", .binary = BinaryStyle::HexDiscrete}) {}

std::string_view CsvWriter::text(std::span<const Vector> columns, size_t row) {
  line_.clear();
  for (const Vector& column : columns) {
    std::optional<std::string_view> field;
    if (column.is_valid(row)) {
      field = datetimes_.text(column, row);
      if (!field) field = cells_.text(column, row);
    }
    append_csv_field(line_, field, &column == columns.data(), dialect_);
  }
  return line_;
}

}  // namespace firesteel
