#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace firesteel {

enum class TypeKind : uint8_t {
  Null,
  Boolean,
  Byte,
  Short,
  Int,
  Long,
  Float,
  Double,
  Decimal,
  String,
  Binary,
  Date,               ///< Days since 1970.
  Timestamp,          ///< Microseconds since 1970 in UTC.
  TimestampNtz,       ///< Microseconds since 1970 on a wall clock.
  Time,               ///< Nanoseconds since midnight.
  YearMonthInterval,  ///< Months.
  DayTimeInterval,    ///< Microseconds.
  CalendarInterval,
  Variant,  ///< Bytes: the metadata's length in four little-endian bytes, the metadata, then the value.
  Array,
  Map,
  Struct,
};

/// How a flat vector stores a type. Code that only moves or compares values is written per layout.
enum class Layout : uint8_t {
  Int8,  ///< Also Boolean, as 0 or 1, and Null.
  Int16,
  Int32,
  Int64,   ///< Also decimals of up to 18 digits.
  Int128,  ///< Longer decimals.
  Float,
  Double,
  Interval,  ///< CalendarInterval.
  String,    ///< StringView: also Binary and Variant.
  List,      ///< ListEntry: Array and Map.
  Struct,    ///< No values of its own.
};

/// Bytes a row.
size_t width_of(Layout layout);

enum class IntervalUnit : uint8_t { Year, Month, Day, Hour, Minute, Second };

/// CHAR(n) and VARCHAR(n) are strings that are checked when they are stored.
enum class StringBound : uint8_t { None, Char, Varchar };

struct Field;
using Schema = std::vector<Field>;

/// One of Spark's types. Cheap to copy.
class DataType {
 public:
  static constexpr int kMaxPrecision = 38;
  static constexpr int kMaxShortPrecision = 18;

  /// Parameters get Spark's defaults: decimal(10,0), year to month, day to second, time(6).
  DataType(TypeKind kind = TypeKind::Null);
  static DataType decimal(int precision, int scale);
  static DataType interval(IntervalUnit start, IntervalUnit end);
  static DataType time(int precision);
  static DataType bounded_string(StringBound bound, int length);
  static DataType array(DataType element, bool contains_null = true);
  static DataType map(DataType key, DataType value, bool value_contains_null = true);
  static DataType structure(Schema fields);

  TypeKind kind() const { return kind_; }
  bool is(TypeKind kind) const { return kind_ == kind; }
  Layout layout() const { return layout_; }

  bool is_integral() const { return kind_ >= TypeKind::Byte && kind_ <= TypeKind::Long; }
  bool is_floating() const { return kind_ == TypeKind::Float || kind_ == TypeKind::Double; }
  bool is_numeric() const { return kind_ >= TypeKind::Byte && kind_ <= TypeKind::Decimal; }
  bool is_timestamp() const { return kind_ == TypeKind::Timestamp || kind_ == TypeKind::TimestampNtz; }
  bool is_ansi_interval() const { return kind_ == TypeKind::YearMonthInterval || kind_ == TypeKind::DayTimeInterval; }
  bool is_nested() const { return kind_ >= TypeKind::Array; }
  /// Stored as a signed integer of up to 64 bits that orders as the values do.
  bool is_stored_as_integer() const { return layout_ <= Layout::Int64; }
  /// Maps, variants and calendar intervals have no order, at any depth.
  bool is_orderable() const;
  /// Whether this type or one nested in it is of `kind`.
  bool contains(TypeKind kind) const;

  int precision() const { return first_; }
  int scale() const { return second_; }
  IntervalUnit start_unit() const { return static_cast<IntervalUnit>(first_); }
  IntervalUnit end_unit() const { return static_cast<IntervalUnit>(second_); }
  StringBound string_bound() const { return static_cast<StringBound>(second_); }
  int string_length() const { return first_; }

  /// A struct's fields; an array's "element"; a map's "key" and "value". Empty for other types.
  const Schema& fields() const;
  /// The same kind of nested type over other fields.
  DataType with_fields(Schema fields) const;
  const DataType& element() const;
  const DataType& key() const;
  const DataType& value() const;
  /// Whether an array's elements or a map's values can be null.
  bool contains_null() const;

  /// With every nested field nullable.
  DataType as_nullable() const;
  /// Equal but for the nullability and metadata of nested fields.
  bool same_as(const DataType& other) const;
  bool operator==(const DataType& other) const;

  /// As in "array<decimal(10,2)>".
  std::string simple_string() const;
  /// As in "ARRAY<DECIMAL(10,2)>", for error messages and column names.
  std::string sql() const;

 private:
  TypeKind kind_;
  Layout layout_;
  int32_t first_ = 0;
  int32_t second_ = 0;
  std::shared_ptr<const Schema> fields_;
};

struct Field {
  std::string name;
  DataType type;
  bool nullable = true;
  /// A JSON object, or empty.
  std::string metadata;

  bool operator==(const Field&) const = default;
};

/// Compares two column, field or table names as the analyzer does.
bool same_name(std::string_view left, std::string_view right, bool case_sensitive);

/// Wraps a name in backticks unless it is a plain identifier.
std::string quote_if_needed(std::string_view name);

}  // namespace firesteel
