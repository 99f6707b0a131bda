#include "text/json/json_inference.h"

#include <algorithm>

#include "base/ascii.h"
#include "text/number_text.h"
#include "text/records/inferred_types.h"

namespace firesteel {

JsonInference::JsonInference(const RecordOptions& options)
    : fields_(options),
      atoms_as_strings_(options.flag("primitivesAsString", false)),
      prefers_decimals_(options.flag("prefersDecimal", false)),
      infers_timestamps_(options.flag("inferTimestamp", false)),
      prefers_ntz_(equals_ignoring_case(options.settings().text("spark.sql.timestampType"), "TIMESTAMP_NTZ")),
      drops_unknown_(options.flag("dropFieldIfAllNull", false)) {}

DataType JsonInference::type_of(const JsonNode& node) {
  std::string scratch;
  if (node.kind == JsonKind::Null) return TypeKind::Null;
  if (node.kind == JsonKind::String) return type_of_string(node.string(scratch));
  if (node.kind == JsonKind::Array) {
    DataType element_type;
    for (const JsonNode& element : node.elements()) element_type = merge_inferred_types(element_type, type_of(element));
    return DataType::array(element_type);
  }
  if (node.kind == JsonKind::Object) {
    Schema fields;
    for (const JsonNode& name : node.names())
      fields.push_back({std::string(name.string(scratch)), type_of(name.value())});
    std::ranges::stable_sort(fields, {}, &Field::name);
    return DataType::structure(std::move(fields));
  }
  if (atoms_as_strings_) return TypeKind::String;
  return node.is_number() ? type_of_number(node) : TypeKind::Boolean;
}

DataType JsonInference::type_of_string(std::string_view text) {
  if (text.empty()) return TypeKind::Null;
  if (prefers_decimals_) {
    if (const std::optional<DataType> decimal = infer_decimal(replace_all(text, ",", ""))) return *decimal;
  }
  if (infers_timestamps_ && prefers_ntz_ && fields_.timestamp_ntz(text)) return TypeKind::TimestampNtz;
  return infers_timestamps_ && fields_.timestamp(text) ? TypeKind::Timestamp : TypeKind::String;
}

DataType JsonInference::type_of_number(const JsonNode& node) const {
  if (node.kind == JsonKind::Real && !prefers_decimals_) return TypeKind::Double;
  return parse_integer(node.text()) ? TypeKind::Long : infer_decimal(node.text()).value_or(TypeKind::Double);
}

std::optional<DataType> JsonInference::finish(const DataType& type) const {
  if (type.is(TypeKind::Null)) return drops_unknown_ ? std::nullopt : std::optional<DataType>(TypeKind::String);
  if (!type.is_nested()) return type;
  Schema fields;
  for (const Field& field : type.fields()) {
    const std::optional<DataType> known = finish(field.type);
    if (known && !field.name.empty()) fields.push_back({field.name, *known});
  }
  return fields.empty() ? std::nullopt : std::optional(type.with_fields(std::move(fields)));
}

}  // namespace firesteel
