#include <cmath>
#include <utility>

#include "base/ascii.h"
#include "sql/grammar.h"
#include "text/datetime_text.h"
#include "text/hex_text.h"
#include "text/number_text.h"
#include "text/type_parser.h"

namespace firesteel {
namespace {

/// A number as it was written, and where.
class NumberLiteral {
 public:
  explicit NumberLiteral(SqlCursor& cursor) : cursor_(cursor), start_(cursor.position()) {
    if (cursor.accept("-")) digits_ = "-";
    const std::string text = ascii_upper(cursor.next().text);
    const size_t suffix_start = text.find_last_of("0123456789.") + 1;
    digits_ += text.substr(0, suffix_start);
    suffix_ = text.substr(suffix_start);
  }

  ExprRef to_expr() const {
    if (suffix_ == "Y") return to_integer<int8_t>(TypeKind::Byte);
    if (suffix_ == "S") return to_integer<int16_t>(TypeKind::Short);
    if (suffix_ == "L") return to_integer<int64_t>(TypeKind::Long);
    if (suffix_ == "F") return to_real(parse_float(digits_), TypeKind::Float);
    if (suffix_ == "BD") return to_decimal();
    if (suffix_ == "D" || digits_.find('E') != std::string::npos)
      return to_real(parse_double(digits_), TypeKind::Double);
    const std::optional<int64_t> integer = parse_integer(digits_);
    if (!integer) return to_decimal();
    return std::in_range<int32_t>(*integer) ? make_int(static_cast<int32_t>(*integer)) : make_long(*integer);
  }

 private:
  [[noreturn]] void fail_range(const DataType& type) const {
    cursor_.fail_at(start_, "INVALID_NUMERIC_LITERAL_RANGE", fmt::format("{} does not fit {}.", digits_, type.sql()));
  }

  template <typename Integer>
  ExprRef to_integer(TypeKind kind) const {
    const std::optional<int64_t> value = parse_integer(digits_);
    if (!value || !std::in_range<Integer>(*value)) fail_range(kind);
    return make_literal(Value::of_integer(*value), kind);
  }

  ExprRef to_real(std::optional<double> value, TypeKind kind) const {
    if (!value || std::isinf(*value)) fail_range(kind);
    return make_literal(Value::of_real(*value), kind);
  }

  ExprRef to_decimal() const {
    const ParsedDecimal decimal = parse_exact_decimal(digits_);
    if (!decimal.valid()) {
      fail("DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION", "The number {} needs more than the {} digits of a decimal.",
           digits_, DataType::kMaxPrecision);
    }
    return make_literal(Value::of_integer(decimal.unscaled), DataType::decimal(decimal.precision, decimal.scale));
  }

  const SqlCursor& cursor_;
  size_t start_;
  std::string digits_;
  std::string suffix_;
};

bool at_number(const SqlCursor& cursor, size_t ahead) {
  return cursor.at_kind(TokenKind::Integer, ahead) || cursor.at_kind(TokenKind::Number, ahead);
}

template <typename Integer>
Value first_value(std::optional<Integer> special, std::optional<Integer> ordinary = std::nullopt) {
  const std::optional<Integer> found = special ? special : ordinary;
  return found ? Value::of_integer(*found) : Value();
}

/// Null if the text is no value of the type.
Value parse_typed_value(std::string_view text, const DataType& type, const TimeZone& zone) {
  switch (type.kind()) {
    case TypeKind::Date:
      return first_value(parse_special_date(text, zone), parse_date(text));
    case TypeKind::Timestamp:
      return first_value(parse_special_timestamp(text, zone), parse_timestamp(text, zone));
    case TypeKind::TimestampNtz:
      return first_value(parse_special_timestamp_ntz(text, zone), parse_timestamp_ntz(text));
    case TypeKind::Time:
      return first_value(parse_time(text));
    default:
      std::string bytes;
      return append_from_hex(bytes, text) ? Value::of_bytes(std::move(bytes)) : Value();
  }
}

bool at_literal_type(const SqlCursor& cursor) {
  return cursor.at_any({"X", "DATE", "TIME", "TIMESTAMP", "TIMESTAMP_LTZ", "TIMESTAMP_NTZ"});
}

/// As in `DATE '2024-02-29'` and `X'FF'`.
ExprRef read_typed_literal(SqlCursor& cursor) {
  const size_t start = cursor.position();
  if (!at_literal_type(cursor)) {
    cursor.fail_at(start, "UNSUPPORTED_TYPED_LITERAL",
                   fmt::format("A string cannot follow {}: no literal has that type.", cursor.keyword()));
  }
  const bool is_plain_timestamp = cursor.at("TIMESTAMP");
  DataType type = TypeKind::Time;  // Spark reads such a literal even while the type is off.
  if (!cursor.accept("TIME")) type = cursor.accept("X") ? TypeKind::Binary : read_data_type(cursor);
  const std::string text = cursor.read_string();
  if (is_plain_timestamp && names_time_zone(text)) type = TypeKind::Timestamp;
  Value value = parse_typed_value(text, type, TimeZone::named(cursor.settings()->time_zone()));
  if (value.is_null()) {
    cursor.fail_at(start, "INVALID_TYPED_LITERAL", fmt::format("'{}' is not a valid {}.", text, type.sql()));
  }
  return make_literal(std::move(value), type);
}

bool at_typed_literal(const SqlCursor& cursor) {
  if (cursor.at_kind(TokenKind::String, 1)) return cursor.at_kind(TokenKind::Word) && !cursor.at("CASE");
  return cursor.at("?", 1) && at_literal_type(cursor);
}

}  // namespace

ExprRef try_read_literal(SqlCursor& cursor) {
  if (at_number(cursor, cursor.at("-") ? 1 : 0)) return NumberLiteral(cursor).to_expr();
  if (cursor.at_string()) return make_string(cursor.read_string());
  if (cursor.accept("NULL")) return make_literal({}, TypeKind::Null);
  if (cursor.accept("TRUE")) return make_boolean(true);
  if (cursor.accept("FALSE")) return make_boolean(false);
  if (ExprRef interval = try_read_interval(cursor)) return interval;
  return at_typed_literal(cursor) ? read_typed_literal(cursor) : nullptr;
}

const std::string* string_literal_value(const Expr& expr) {
  const auto* literal = expr.try_as<Literal>();
  const bool is_string = literal != nullptr && expr.type.is(TypeKind::String) && !literal->value.is_null();
  return is_string ? &literal->value.bytes() : nullptr;
}

}  // namespace firesteel
