#include "text/json/json_writer.h"

#include "base/error.h"
#include "text/json/json_values.h"
#include "text/json_string.h"
#include "text/variant/variant.h"

namespace firesteel {

JsonWriter::JsonWriter(const RecordOptions& options)
    : omits_nulls_(
          options.flag("ignoreNullFields", options.settings().flag("spark.sql.jsonGenerator.ignoreNullFields"))),
      pretty_(options.flag("pretty", false)),
      zone_(options.zone()),
      datetimes_(options) {}

std::string_view JsonWriter::text(const Vector& vector, size_t row) {
  json_.clear();
  depth_ = 0;
  write(vector, row);
  return json_;
}

void JsonWriter::write(const Vector& vector, size_t row) {
  if (!vector.is_valid(row)) {
    json_ += "null";
  } else if (!vector.type().is_nested()) {
    write_atom(vector, row);
  } else if (vector.type().is(TypeKind::Array)) {
    write_array(vector, row);
  } else {
    write_object(vector, row);
  }
}

void JsonWriter::write_atom(const Vector& vector, size_t row) {
  switch (vector.type().kind()) {
    case TypeKind::String:
      return append_json_string(json_, vector.string_at(row));
    case TypeKind::Binary:
      return append_json_binary(json_, vector.string_at(row));
    case TypeKind::Float:
      return append_json_real(json_, vector.values<float>()[row]);
    case TypeKind::Double:
      return append_json_real(json_, vector.values<double>()[row]);
    case TypeKind::Variant:
      return append_variant_json(json_, Variant(vector.string_at(row)), zone_);
    case TypeKind::Time:
      fail("UNSUPPORTED_TIME_TYPE", "A TIME cannot be written as JSON.");
    default:
      break;
  }
  if (vector.type().is_numeric() || vector.type().is(TypeKind::Boolean)) {
    json_ += cells_.text(vector, row);
  } else {
    const std::optional<std::string_view> datetime = datetimes_.text(vector, row);
    append_json_string(json_, datetime ? *datetime : cells_.text(vector, row));
  }
}

void JsonWriter::write_array(const Vector& vector, size_t row) {
  const ListEntry entry = vector.values<ListEntry>()[row];
  json_ += '[';
  for (Row item = entry.offset; item < entry.offset + entry.size; ++item) {
    if (item > entry.offset) json_ += ',';
    if (pretty_) json_ += ' ';
    write(vector.child(0), item);
  }
  json_ += pretty_ ? " ]" : "]";
}

void JsonWriter::write_object(const Vector& vector, size_t row) {
  json_ += '{';
  ++depth_;
  if (vector.type().is(TypeKind::Struct)) {
    for (size_t index = 0; const Field& field : vector.type().fields()) {
      const Vector& values = vector.child(index++);
      if (values.is_valid(row) || !omits_nulls_) write_member(field.name, values, row);
    }
  } else {
    const ListEntry entry = vector.values<ListEntry>()[row];
    for (Row item = entry.offset; item < entry.offset + entry.size; ++item) {
      write_member(key_text(vector.child(0), item), vector.child(1), item);
    }
  }
  --depth_;
  if (pretty_) json_.back() == '{' ? json_.push_back(' ') : break_line();
  json_ += '}';
}

void JsonWriter::write_member(std::string_view name, const Vector& vector, size_t row) {
  if (json_.back() != '{') json_ += ',';
  if (pretty_) break_line();
  append_json_string(json_, name);
  json_ += pretty_ ? " : " : ":";
  write(vector, row);
}

/// Spark prints a key as it holds it: a date is a count of days, and a struct is a list.
std::string JsonWriter::key_text(const Vector& keys, size_t row) {
  const DataType& type = keys.type();
  if (!keys.is_valid(row)) return "null";
  if (type.kind() >= TypeKind::Date && type.is_stored_as_integer()) return std::to_string(keys.value_at(row).integer());
  if (!type.is(TypeKind::Struct) && !type.is(TypeKind::Array)) return std::string(cells_.text(keys, row));
  const bool is_array = type.is(TypeKind::Array);
  const ListEntry entry =
      is_array ? keys.values<ListEntry>()[row] : ListEntry{0, static_cast<Row>(keys.children().size())};
  std::string text = "[";
  for (Row item = entry.offset; item < entry.offset + entry.size; ++item) {
    if (item > entry.offset) text += ',';
    text += is_array ? key_text(keys.child(0), item) : key_text(keys.child(item), row);
  }
  return text + "]";
}

void JsonWriter::break_line() {
  json_ += '\n';
  json_.append(2 * depth_, ' ');
}

}  // namespace firesteel
