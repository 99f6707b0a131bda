#include <arrow/extension_type.h>
#include <arrow/type.h>
#include <arrow/util/key_value_metadata.h>

#include <algorithm>
#include <map>

#include "base/error.h"
#include "vector/arrow.h"

namespace firesteel {
namespace {

/// Clients after 4.1 put a field's metadata under this key.
constexpr std::string_view kMetadataKey = "SPARK::metadata::json";

std::shared_ptr<arrow::DataType> to_arrow_type(const DataType& type, const ArrowOptions& options);

std::shared_ptr<arrow::Field> to_arrow_field(std::string name, const Field& field, const ArrowOptions& options) {
  const bool nullable = field.nullable || field.type.is(TypeKind::Null);
  return arrow::field(std::move(name), to_arrow_type(field.type, options), nullable);
}

std::shared_ptr<arrow::DataType> to_arrow_struct(const Schema& fields, const ArrowOptions& options) {
  std::map<std::string_view, int> uses;
  for (const Field& field : fields) ++uses[field.name];
  std::map<std::string_view, int> numbered;
  arrow::FieldVector result;
  for (const Field& field : fields) {
    std::string name = uses[field.name] == 1 ? field.name : fmt::format("{}_{}", field.name, numbered[field.name]++);
    result.push_back(to_arrow_field(std::move(name), field, options));
  }
  return arrow::struct_(result);
}

std::shared_ptr<arrow::DataType> to_arrow_type(const DataType& type, const ArrowOptions& options) {
  const auto binary = [&] { return options.large_types ? arrow::large_binary() : arrow::binary(); };
  switch (type.kind()) {
    case TypeKind::Null:
      return arrow::null();
    case TypeKind::Boolean:
      return arrow::boolean();
    case TypeKind::Byte:
      return arrow::int8();
    case TypeKind::Short:
      return arrow::int16();
    case TypeKind::Int:
      return arrow::int32();
    case TypeKind::Long:
      return arrow::int64();
    case TypeKind::Float:
      return arrow::float32();
    case TypeKind::Double:
      return arrow::float64();
    case TypeKind::Decimal:
      return arrow::decimal128(type.precision(), type.scale());
    case TypeKind::String:
      return options.large_types ? arrow::large_utf8() : arrow::utf8();
    case TypeKind::Binary:
      return binary();
    case TypeKind::Date:
      return arrow::date32();
    case TypeKind::Timestamp:
      return arrow::timestamp(arrow::TimeUnit::MICRO, options.time_zone);
    case TypeKind::TimestampNtz:
      return arrow::timestamp(arrow::TimeUnit::MICRO);
    case TypeKind::Time:
      return arrow::time64(arrow::TimeUnit::NANO);
    case TypeKind::YearMonthInterval:
      return arrow::month_interval();
    case TypeKind::DayTimeInterval:
      return arrow::duration(arrow::TimeUnit::MICRO);
    case TypeKind::CalendarInterval:
      return arrow::month_day_nano_interval();
    case TypeKind::Variant:
      return arrow::struct_(
          {arrow::field("value", binary(), false),
           arrow::field("metadata", binary(), false, arrow::key_value_metadata({"variant"}, {"true"}))});
    case TypeKind::Array:
      return arrow::list(to_arrow_field("element", type.fields()[0], options));
    case TypeKind::Map:
      return arrow::map(to_arrow_type(type.key(), options), to_arrow_field("value", type.fields()[1], options));
    case TypeKind::Struct:
      return to_arrow_struct(type.fields(), options);
  }
  internal_error("A type has no Arrow form.");
}

bool is_variant(const arrow::StructType& type) {
  const std::shared_ptr<arrow::Field> metadata = type.GetFieldByName("metadata");
  return metadata && type.GetFieldByName("value") && metadata->HasMetadata() &&
         metadata->metadata()->Get("variant").ValueOr("") == "true";
}

DataType from_arrow_type(const arrow::DataType& type);

Schema from_arrow_fields(const arrow::FieldVector& fields) {
  Schema schema;
  for (const auto& field : fields) {
    schema.push_back({.name = field->name(),
                      .type = from_arrow_type(*field->type()),
                      .nullable = field->nullable(),
                      .metadata = field->HasMetadata() ? field->metadata()->Get(kMetadataKey).ValueOr("") : ""});
  }
  return schema;
}

DataType from_arrow_type(const arrow::DataType& type) {
  using enum arrow::Type::type;
  switch (type.id()) {
    case NA:
      return TypeKind::Null;
    case BOOL:
      return TypeKind::Boolean;
    case INT8:
      return TypeKind::Byte;
    case INT16:
    case UINT8:
      return TypeKind::Short;
    case INT32:
    case UINT16:
      return TypeKind::Int;
    case INT64:
    case UINT32:
      return TypeKind::Long;
    case UINT64:
      return DataType::decimal(20, 0);
    case HALF_FLOAT:
    case FLOAT:
      return TypeKind::Float;
    case DOUBLE:
      return TypeKind::Double;
    case DECIMAL32:
    case DECIMAL64:
    case DECIMAL128:
    case DECIMAL256: {
      const auto& decimal = static_cast<const arrow::DecimalType&>(type);
      if (decimal.precision() > DataType::kMaxPrecision || decimal.scale() < 0) break;
      return DataType::decimal(decimal.precision(), decimal.scale());
    }
    case STRING:
    case LARGE_STRING:
    case STRING_VIEW:
      return TypeKind::String;
    case BINARY:
    case LARGE_BINARY:
    case BINARY_VIEW:
    case FIXED_SIZE_BINARY:
      return TypeKind::Binary;
    case DATE32:
    case DATE64:
      return TypeKind::Date;
    case TIMESTAMP:
      return static_cast<const arrow::TimestampType&>(type).timezone().empty() ? TypeKind::TimestampNtz
                                                                               : TypeKind::Timestamp;
    case TIME32:
    case TIME64:
      return TypeKind::Time;
    case INTERVAL_MONTHS:
      return TypeKind::YearMonthInterval;
    case DURATION:
      return TypeKind::DayTimeInterval;
    case INTERVAL_MONTH_DAY_NANO:
      return TypeKind::CalendarInterval;
    case LIST:
    case LARGE_LIST:
    case FIXED_SIZE_LIST:
    case LIST_VIEW:
    case LARGE_LIST_VIEW:
      return DataType::array(from_arrow_type(*type.field(0)->type()), type.field(0)->nullable());
    case MAP: {
      const auto& map = static_cast<const arrow::MapType&>(type);
      return DataType::map(from_arrow_type(*map.key_type()), from_arrow_type(*map.item_type()),
                           map.item_field()->nullable());
    }
    case STRUCT:
      if (is_variant(static_cast<const arrow::StructType&>(type))) return TypeKind::Variant;
      return DataType::structure(from_arrow_fields(type.fields()));
    case DICTIONARY:
      return from_arrow_type(*static_cast<const arrow::DictionaryType&>(type).value_type());
    case EXTENSION:
      return from_arrow_type(*static_cast<const arrow::ExtensionType&>(type).storage_type());
    default:
      break;
  }
  fail("UNSUPPORTED_ARROWTYPE", "Spark has no type for Arrow's {}.", type.ToString());
}

}  // namespace

std::shared_ptr<arrow::Schema> to_arrow_schema(const Schema& schema, const ArrowOptions& options) {
  arrow::FieldVector fields;
  for (const Field& field : schema) fields.push_back(to_arrow_field(field.name, field, options));
  return arrow::schema(std::move(fields));
}

Schema from_arrow_schema(const arrow::Schema& schema) { return from_arrow_fields(schema.fields()); }

}  // namespace firesteel
