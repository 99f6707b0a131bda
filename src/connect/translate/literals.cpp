#include "connect/translate/literals.h"

#include "connect/translate/types.h"
#include "expr/binding.h"
#include "sql/parser.h"
#include "text/value_text.h"

namespace firesteel {
namespace {

using Message = proto::Expression::Literal;

ExprRef integer_literal(int64_t value, TypeKind kind) { return make_literal(Value::of_integer(value), kind); }

Value value_as(const ExprRef& constant, const DataType& type) {
  if (constant->is<Literal>() && constant->type.same_as(type)) return constant->as<Literal>().value;
  return evaluate_constant(make_cast(constant, type, CastMode::Ansi, Settings::defaults()));
}

/// The type is the declared one, widened to hold the digits.
ExprRef read_decimal(const Message::Decimal& message) {
  const bool negative = message.value().starts_with('-');
  const ExprRef digits = parse_expression(message.value().substr(negative ? 1 : 0) + "BD", Settings::defaults());
  if (!digits->is<Literal>() || !digits->type.is(TypeKind::Decimal)) {
    throw Error("INVALID_TYPED_LITERAL", fmt::format("'{}' is not a decimal number.", message.value()))
        .with_kind(ErrorKind::NumberFormat);
  }
  const int scale = std::max(digits->type.scale(), message.scale());
  const DataType type = DataType::decimal(std::max({digits->type.precision(), message.precision(), scale}), scale);
  const Int128 magnitude = value_as(digits, type).unscaled();
  return make_literal(Value::of_integer(negative ? -magnitude : magnitude), type);
}

DataType nested_type(const Message& message) {
  if (message.has_data_type()) return read_type(message.data_type());
  if (message.has_array()) return DataType::array(read_type(message.array().element_type()));
  if (message.has_struct_()) return read_type(message.struct_().struct_type());
  return DataType::map(read_type(message.map().key_type()), read_type(message.map().value_type()));
}

void write_nested(const std::vector<Value>& items, const DataType& type, Message& message) {
  if (type.is(TypeKind::Array)) {
    write_type(type.element(), *message.mutable_array()->mutable_element_type());
    for (const Value& item : items) write_literal(item, type.element(), *message.mutable_array()->add_elements());
  } else if (type.is(TypeKind::Map)) {
    auto& map = *message.mutable_map();
    write_type(type.key(), *map.mutable_key_type());
    write_type(type.value(), *map.mutable_value_type());
    for (const Value& entry : items) {
      write_literal(entry.items()[0], type.key(), *map.add_keys());
      write_literal(entry.items()[1], type.value(), *map.add_values());
    }
  } else {
    write_type(type, *message.mutable_struct_()->mutable_struct_type());
    for (size_t index = 0; index < items.size(); ++index) {
      write_literal(items[index], type.fields()[index].type, *message.mutable_struct_()->add_elements());
    }
  }
}

Value read_value(const Message& message, const DataType& type) {
  std::vector<Value> items;
  if (message.has_array() && type.is(TypeKind::Array)) {
    for (const auto& element : message.array().elements()) items.push_back(read_value(element, type.element()));
  } else if (message.has_map() && type.is(TypeKind::Map) && message.map().keys_size() == message.map().values_size()) {
    for (int index = 0; index < message.map().keys_size(); ++index) {
      items.push_back(Value::of_items(
          {read_value(message.map().keys(index), type.key()), read_value(message.map().values(index), type.value())}));
    }
  } else if (message.has_struct_() && type.is(TypeKind::Struct) &&
             std::cmp_equal(message.struct_().elements_size(), type.fields().size())) {
    for (const auto& element : message.struct_().elements()) {
      items.push_back(read_value(element, type.fields()[items.size()].type));
    }
  } else if (message.has_array() || message.has_map() || message.has_struct_()) {
    reject_message(fmt::format("A literal does not have the shape of its type, {}.", type.sql()));
  } else {
    return message.has_null() ? Value() : value_as(read_literal(message), type);
  }
  return Value::of_items(std::move(items));
}

}  // namespace

ExprRef read_literal(const Message& message) {
  switch (message.literal_type_case()) {
    case Message::kNull:
      return make_literal(Value(), read_type(message.null()));
    case Message::kBoolean:
      return make_boolean(message.boolean());
    case Message::kByte:
      return integer_literal(static_cast<int8_t>(message.byte()), TypeKind::Byte);
    case Message::kShort:
      return integer_literal(static_cast<int16_t>(message.short_()), TypeKind::Short);
    case Message::kInteger:
      return make_int(message.integer());
    case Message::kLong:
      return make_long(message.long_());
    case Message::kFloat:
      return make_literal(Value::of_real(message.float_()), TypeKind::Float);
    case Message::kDouble:
      return make_literal(Value::of_real(message.double_()), TypeKind::Double);
    case Message::kDecimal:
      return read_decimal(message.decimal());
    case Message::kString:
      return make_string(message.string());
    case Message::kBinary:
      return make_literal(Value::of_bytes(message.binary()), TypeKind::Binary);
    case Message::kDate:
      return integer_literal(message.date(), TypeKind::Date);
    case Message::kTimestamp:
      return integer_literal(message.timestamp(), TypeKind::Timestamp);
    case Message::kTimestampNtz:
      return integer_literal(message.timestamp_ntz(), TypeKind::TimestampNtz);
    case Message::kTime:
      return make_literal(Value::of_integer(message.time().nano()),
                          message.time().has_precision() ? DataType::time(message.time().precision()) : TypeKind::Time);
    case Message::kYearMonthInterval:
      return integer_literal(message.year_month_interval(), TypeKind::YearMonthInterval);
    case Message::kDayTimeInterval:
      return integer_literal(message.day_time_interval(), TypeKind::DayTimeInterval);
    case Message::kCalendarInterval: {
      const auto& interval = message.calendar_interval();
      return make_literal(Value::of_interval({interval.months(), interval.days(), interval.microseconds()}),
                          TypeKind::CalendarInterval);
    }
    case Message::kArray:
    case Message::kMap:
    case Message::kStruct: {
      const DataType type = nested_type(message);
      return make_literal(read_value(message, type), type);
    }
    default:
      refuse_alternative(message, "literal");
  }
}

void write_literal(const Value& value, const DataType& type, Message& message) {
  if (value.is_null()) return write_type(type, *message.mutable_null());
  if (type.is_nested()) return write_nested(value.items(), type, message);
  const auto narrow = static_cast<int32_t>(value.integer());
  switch (type.kind()) {
    case TypeKind::Boolean:
      return message.set_boolean(value.boolean());
    case TypeKind::Byte:
      return message.set_byte(narrow);
    case TypeKind::Short:
      return message.set_short_(narrow);
    case TypeKind::Int:
      return message.set_integer(narrow);
    case TypeKind::Long:
      return message.set_long_(value.integer());
    case TypeKind::Float:
      return message.set_float_(static_cast<float>(value.real()));
    case TypeKind::Double:
      return message.set_double_(value.real());
    case TypeKind::Decimal:
      message.mutable_decimal()->set_precision(type.precision());
      message.mutable_decimal()->set_scale(type.scale());
      return message.mutable_decimal()->set_value(value_to_text(value, type));
    case TypeKind::String:
      return message.set_string(value.bytes());
    case TypeKind::Binary:
      return message.set_binary(value.bytes());
    case TypeKind::Date:
      return message.set_date(narrow);
    case TypeKind::Timestamp:
      return message.set_timestamp(value.integer());
    case TypeKind::TimestampNtz:
      return message.set_timestamp_ntz(value.integer());
    case TypeKind::Time:
      message.mutable_time()->set_precision(type.precision());
      return message.mutable_time()->set_nano(value.integer());
    case TypeKind::YearMonthInterval:
      return message.set_year_month_interval(narrow);
    case TypeKind::DayTimeInterval:
      return message.set_day_time_interval(value.integer());
    default:
      unsupported(fmt::format("sending a lone {} to a client", type.sql()));
  }
}

}  // namespace firesteel
