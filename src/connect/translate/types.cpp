#include "connect/translate/types.h"

#include "base/error.h"
#include "text/type_text.h"

namespace firesteel {
namespace {

using Message = proto::DataType;

/// The types without parameters. Each is an empty alternative of the message.
constexpr auto kPlainTypes = std::to_array<std::pair<TypeKind, Message::KindCase>>({
    {TypeKind::Null, Message::kNull},
    {TypeKind::Boolean, Message::kBoolean},
    {TypeKind::Byte, Message::kByte},
    {TypeKind::Short, Message::kShort},
    {TypeKind::Int, Message::kInteger},
    {TypeKind::Long, Message::kLong},
    {TypeKind::Float, Message::kFloat},
    {TypeKind::Double, Message::kDouble},
    {TypeKind::Binary, Message::kBinary},
    {TypeKind::Date, Message::kDate},
    {TypeKind::Timestamp, Message::kTimestamp},
    {TypeKind::TimestampNtz, Message::kTimestampNtz},
    {TypeKind::CalendarInterval, Message::kCalendarInterval},
    {TypeKind::Variant, Message::kVariant},
});

constexpr const char* kDefaultCollation = "UTF8_BINARY";

/// The protocol counts an interval's fields from `first`.
template <typename Interval>
DataType read_interval(const Interval& message, IntervalUnit first, IntervalUnit last) {
  const int fields = static_cast<int>(last) - static_cast<int>(first) + 1;
  const int start = message.start_field();
  const int default_end = message.has_start_field() ? start : fields - 1;
  const int end = message.has_end_field() ? message.end_field() : default_end;
  if (start < 0 || start > end || end >= fields) reject_message("An interval type has invalid fields.");
  const auto unit = [&](int field) { return static_cast<IntervalUnit>(static_cast<int>(first) + field); };
  return DataType::interval(unit(start), unit(end));
}

template <typename Interval>
void write_interval(const DataType& type, IntervalUnit first, Interval& message) {
  message.set_start_field(static_cast<int>(type.start_unit()) - static_cast<int>(first));
  message.set_end_field(static_cast<int>(type.end_unit()) - static_cast<int>(first));
}

DataType read_struct(const Message::Struct& message) {
  Schema fields;
  for (const auto& field : message.fields()) {
    fields.push_back({.name = field.name(),
                      .type = read_type(field.data_type()),
                      .nullable = field.nullable(),
                      .metadata = field.metadata() == "{}" ? "" : field.metadata()});
  }
  return DataType::structure(std::move(fields));
}

DataType read_string(const Message::String& message) {
  if (!message.collation().empty() && !same_name(message.collation(), kDefaultCollation, false)) {
    unsupported(fmt::format("the collation {}", message.collation()));
  }
  return TypeKind::String;
}

DataType read_plain_type(const Message& message) {
  for (const auto& [kind, alternative] : kPlainTypes) {
    if (alternative == message.kind_case()) return kind;
  }
  refuse_alternative(message, "data type");
}

void write_string(const DataType& type, Message& message) {
  switch (type.string_bound()) {
    case StringBound::None:
      return message.mutable_string()->set_collation(kDefaultCollation);
    case StringBound::Char:
      return message.mutable_char_()->set_length(type.string_length());
    case StringBound::Varchar:
      return message.mutable_var_char()->set_length(type.string_length());
  }
}

void write_plain_type(const DataType& type, Message& message) {
  for (const auto& [kind, alternative] : kPlainTypes) {
    if (type.is(kind)) {
      Message::GetReflection()->MutableMessage(&message, Message::descriptor()->FindFieldByNumber(alternative));
    }
  }
}

}  // namespace

DataType read_type(const proto::DataType& message) {
  switch (message.kind_case()) {
    case Message::kDecimal:
      return DataType::decimal(
          message.decimal().has_precision() ? message.decimal().precision() : DataType(TypeKind::Decimal).precision(),
          message.decimal().scale());
    case Message::kString:
      return read_string(message.string());
    case Message::kChar:
      return DataType::bounded_string(StringBound::Char, message.char_().length());
    case Message::kVarChar:
      return DataType::bounded_string(StringBound::Varchar, message.var_char().length());
    case Message::kTime:
      return message.time().has_precision() ? DataType::time(message.time().precision()) : TypeKind::Time;
    case Message::kYearMonthInterval:
      return read_interval(message.year_month_interval(), IntervalUnit::Year, IntervalUnit::Month);
    case Message::kDayTimeInterval:
      return read_interval(message.day_time_interval(), IntervalUnit::Day, IntervalUnit::Second);
    case Message::kArray:
      return DataType::array(read_type(message.array().element_type()), message.array().contains_null());
    case Message::kMap:
      return DataType::map(read_type(message.map().key_type()), read_type(message.map().value_type()),
                           message.map().value_contains_null());
    case Message::kStruct:
      return read_struct(message.struct_());
    case Message::kUnparsed:
      return parse_data_type(message.unparsed().data_type_string());
    default:
      return read_plain_type(message);
  }
}

void write_type(const DataType& type, proto::DataType& message) {
  switch (type.kind()) {
    case TypeKind::Decimal:
      message.mutable_decimal()->set_precision(type.precision());
      return message.mutable_decimal()->set_scale(type.scale());
    case TypeKind::String:
      return write_string(type, message);
    case TypeKind::Time:
      return message.mutable_time()->set_precision(type.precision());
    case TypeKind::YearMonthInterval:
      return write_interval(type, IntervalUnit::Year, *message.mutable_year_month_interval());
    case TypeKind::DayTimeInterval:
      return write_interval(type, IntervalUnit::Day, *message.mutable_day_time_interval());
    case TypeKind::Array:
      message.mutable_array()->set_contains_null(type.contains_null());
      return write_type(type.element(), *message.mutable_array()->mutable_element_type());
    case TypeKind::Map:
      message.mutable_map()->set_value_contains_null(type.contains_null());
      write_type(type.key(), *message.mutable_map()->mutable_key_type());
      return write_type(type.value(), *message.mutable_map()->mutable_value_type());
    case TypeKind::Struct:
      return write_schema(type.fields(), message);
    default:
      return write_plain_type(type, message);
  }
}

void write_schema(const Schema& schema, proto::DataType& message) {
  auto& structure = *message.mutable_struct_();
  for (const Field& field : schema) {
    auto& written = *structure.add_fields();
    written.set_name(field.name);
    written.set_nullable(field.nullable);
    if (!field.metadata.empty()) written.set_metadata(field.metadata);
    write_type(field.type, *written.mutable_data_type());
  }
}

Schema as_schema(const DataType& type) {
  if (!type.is(TypeKind::Struct)) fail("INVALID_SCHEMA.NON_STRUCT_TYPE", "A schema is a struct, not {}.", type.sql());
  return type.fields();
}

}  // namespace firesteel
