#include "formats/write/parquet_layout.h"

#include <arrow/type.h>
#include <parquet/schema.h>

#include <algorithm>

#include "base/ascii.h"
#include "types/calendar.h"

namespace firesteel {

using parquet::LogicalType;
using parquet::schema::GroupNode;
using parquet::schema::PrimitiveNode;

enum class ParquetLayout::Repetition : uint8_t {
  Required = parquet::Repetition::REQUIRED,
  Optional = parquet::Repetition::OPTIONAL,
  Repeated = parquet::Repetition::REPEATED,
};

namespace {

/// From these days on, Spark 2's hybrid calendar and its time zone rules agree with today's.
constexpr int64_t kFirstSharedDate = days_from_civil({.year = 1582, .month = 10, .day = 15});
constexpr int64_t kFirstSharedTimestamp = days_from_civil({.year = 1900, .month = 1, .day = 1}) * kMicrosPerDay;

constexpr int kDigitsOfInt32 = 9;

bool has_empty_struct(const DataType& type) {
  return (type.is(TypeKind::Struct) && type.fields().empty()) ||
         std::ranges::any_of(type.fields(), has_empty_struct, &Field::type);
}

Vector in_thousands(const Vector& flat) {
  BufferOf<int64_t> scaled(flat.size());
  std::transform(flat.values<int64_t>(), flat.values<int64_t>() + flat.size(), scaled.data(),
                 [](int64_t value) { return floor_divide(value, 1000); });
  return Vector::flat(TypeKind::Long, flat.size(), scaled.buffer(), flat.validity_buffer());
}

}  // namespace

ParquetLayout::ParquetLayout(const WriteOptions& options)
    : legacy_format_(options.settings.flag("spark.sql.parquet.writeLegacyFormat")) {
  const std::string form = ascii_lower(options.settings.text("spark.sql.parquet.outputTimestampType"));
  if (form != "int96" && form != "timestamp_micros" && form != "timestamp_millis") {
    fail("INVALID_CONF_VALUE.OUT_OF_RANGE_OF_OPTIONS",
         "spark.sql.parquet.outputTimestampType is '{}', not INT96, TIMESTAMP_MICROS or TIMESTAMP_MILLIS.", form);
  }
  timestamp_form_ = TimestampForm::Int96;
  if (form == "timestamp_micros") timestamp_form_ = TimestampForm::Micros;
  if (form == "timestamp_millis") timestamp_form_ = TimestampForm::Millis;
  const auto is_corrected = [&](std::string_view key) {
    return equals_ignoring_case(options.settings.text(key), "CORRECTED");
  };
  proleptic_dates_ = is_corrected("spark.sql.parquet.datetimeRebaseModeInWrite");
  proleptic_timestamps_ = form == "int96" ? is_corrected("spark.sql.parquet.int96RebaseModeInWrite") : proleptic_dates_;
}

std::shared_ptr<GroupNode> ParquetLayout::file_schema(const Schema& schema) const {
  if (has_empty_struct(DataType::structure(schema))) {
    fail("EMPTY_SCHEMA_NOT_SUPPORTED_FOR_DATASOURCE", "Parquet cannot hold a table or a struct that has no columns.");
  }
  parquet::schema::NodeVector columns;
  for (const Field& field : schema) {
    if (field.type.contains(TypeKind::CalendarInterval)) fail_unwritable_column("Parquet", field);
    columns.push_back(make_node(field));
  }
  return std::static_pointer_cast<GroupNode>(GroupNode::Make("spark_schema", parquet::Repetition::REQUIRED, columns));
}

ParquetLayout::NodeRef ParquetLayout::make_node(const Field& field) const {
  const bool optional = field.nullable || field.type.is(TypeKind::Null);
  return make_node(field.name, field.type, optional ? Repetition::Optional : Repetition::Required);
}

ParquetLayout::NodeRef ParquetLayout::make_node(const std::string& name, const DataType& type,
                                                Repetition repetition) const {
  const auto repeats = static_cast<parquet::Repetition::type>(repetition);
  const auto leaf = [&](parquet::Type::type physical,
                        std::shared_ptr<const LogicalType> logical = LogicalType::None()) {
    return PrimitiveNode::Make(name, repeats, std::move(logical), physical);
  };
  using enum parquet::Type::type;
  constexpr auto kMicros = LogicalType::TimeUnit::MICROS;
  switch (type.kind()) {
    case TypeKind::Null:
      return leaf(INT32, LogicalType::Null());
    case TypeKind::Boolean:
      return leaf(BOOLEAN);
    case TypeKind::Byte:
      return leaf(INT32, LogicalType::Int(8, true));
    case TypeKind::Short:
      return leaf(INT32, LogicalType::Int(16, true));
    case TypeKind::Int:
    case TypeKind::YearMonthInterval:
      return leaf(INT32);
    case TypeKind::Long:
    case TypeKind::DayTimeInterval:
      return leaf(INT64);
    case TypeKind::Float:
      return leaf(FLOAT);
    case TypeKind::Double:
      return leaf(DOUBLE);
    case TypeKind::Decimal:
      return make_decimal(name, type, repetition);
    case TypeKind::String:
      return leaf(BYTE_ARRAY, LogicalType::String());
    case TypeKind::Binary:
      return leaf(BYTE_ARRAY);
    case TypeKind::Date:
      return leaf(INT32, LogicalType::Date());
    case TypeKind::Timestamp:
      if (timestamp_form_ == TimestampForm::Int96) return leaf(INT96);
      return leaf(INT64, LogicalType::Timestamp(
                             true, timestamp_form_ == TimestampForm::Micros ? kMicros : LogicalType::TimeUnit::MILLIS));
    case TypeKind::TimestampNtz:
      return leaf(INT64, LogicalType::Timestamp(false, kMicros));
    case TypeKind::Time:
      return leaf(INT64, LogicalType::Time(false, kMicros));
    case TypeKind::Variant:
      return GroupNode::Make(name, repeats,
                             {make_node("value", TypeKind::Binary, Repetition::Required),
                              make_node("metadata", TypeKind::Binary, Repetition::Required)},
                             LogicalType::Variant());
    case TypeKind::Array:
      return make_list(name, type, repetition);
    case TypeKind::Map: {
      const NodeRef entries = GroupNode::Make("key_value", parquet::Repetition::REPEATED,
                                              {make_node("key", type.key(), Repetition::Required),
                                               make_node({"value", type.value(), type.contains_null()})});
      return GroupNode::Make(name, repeats, {entries}, LogicalType::Map());
    }
    case TypeKind::Struct: {
      parquet::schema::NodeVector fields;
      for (const Field& field : type.fields()) fields.push_back(make_node(field));
      return GroupNode::Make(name, repeats, fields);
    }
    default:
      internal_error("A type has no Parquet form.");
  }
}

ParquetLayout::NodeRef ParquetLayout::make_list(const std::string& name, const DataType& type,
                                                Repetition repetition) const {
  const Field element{
      .name = legacy_format_ ? "array" : "element", .type = type.element(), .nullable = type.contains_null()};
  const NodeRef items =
      legacy_format_ && !element.nullable
          ? make_node(element.name, element.type, Repetition::Repeated)
          : GroupNode::Make(legacy_format_ ? "bag" : "list", parquet::Repetition::REPEATED, {make_node(element)});
  return GroupNode::Make(name, static_cast<parquet::Repetition::type>(repetition), {items}, LogicalType::List());
}

ParquetLayout::NodeRef ParquetLayout::make_decimal(const std::string& name, const DataType& type,
                                                   Repetition repetition) const {
  const auto repeats = static_cast<parquet::Repetition::type>(repetition);
  const auto logical = LogicalType::Decimal(type.precision(), type.scale());
  if (legacy_format_ || type.layout() == Layout::Int128) {
    return PrimitiveNode::Make(name, repeats, logical, parquet::Type::FIXED_LEN_BYTE_ARRAY,
                               arrow::DecimalType::DecimalSize(type.precision()));
  }
  return PrimitiveNode::Make(name, repeats, logical,
                             type.precision() <= kDigitsOfInt32 ? parquet::Type::INT32 : parquet::Type::INT64);
}

DataType ParquetLayout::stored_type(const DataType& type) const {
  if (type.is_nested()) {
    Schema fields = type.fields();
    for (Field& field : fields) field.type = stored_type(field.type);
    return type.with_fields(std::move(fields));
  }
  if (type.is(TypeKind::YearMonthInterval)) return TypeKind::Int;
  const bool needs_conversion = (type.is(TypeKind::Timestamp) && timestamp_form_ == TimestampForm::Int96) ||
                                (type.is(TypeKind::Decimal) && (legacy_format_ || type.precision() <= kDigitsOfInt32));
  return type.layout() == Layout::Int64 && !needs_conversion ? TypeKind::Long : type;
}

Vector ParquetLayout::to_stored(const Vector& vector) const {
  const Vector flat = vector.flatten();
  const DataType& type = flat.type();
  if (type.is_nested()) {
    std::vector<Vector> children;
    for (const Vector& child : flat.children()) children.push_back(to_stored(child));
    return Vector::flat(stored_type(type), flat.size(), flat.values_buffer(), flat.validity_buffer(),
                        std::move(children));
  }
  refuse_ancient_values(flat);
  if (type.is(TypeKind::Time) || (type.is(TypeKind::Timestamp) && timestamp_form_ == TimestampForm::Millis)) {
    return in_thousands(flat);
  }
  return flat.with_type(stored_type(type));
}

void ParquetLayout::refuse_ancient_values(const Vector& flat) const {
  const bool checks_dates = flat.type().is(TypeKind::Date) && !proleptic_dates_;
  if (!checks_dates && (!flat.type().is(TypeKind::Timestamp) || proleptic_timestamps_)) return;
  for (size_t row = 0; row < flat.size(); ++row) {
    const bool ancient = checks_dates ? flat.values<int32_t>()[row] < kFirstSharedDate
                                      : flat.values<int64_t>()[row] < kFirstSharedTimestamp;
    if (ancient && flat.is_valid(row)) {
      fail("INCONSISTENT_BEHAVIOR_CROSS_VERSION.WRITE_ANCIENT_DATETIME",
           "Dates before 1582-10-15 and timestamps before 1900 are written only when the settings "
           "spark.sql.parquet.datetimeRebaseModeInWrite and int96RebaseModeInWrite are CORRECTED.");
    }
  }
}

}  // namespace firesteel
