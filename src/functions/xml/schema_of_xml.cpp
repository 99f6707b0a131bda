#include <map>

#include "base/ascii.h"
#include "functions/records/record_arguments.h"
#include "functions/registry.h"
#include "functions/xml/xml_members.h"
#include "text/number_text.h"
#include "text/records/field_text.h"
#include "text/records/inferred_types.h"

namespace firesteel {
namespace {

using SortedFields = std::map<std::string, DataType>;

DataType to_struct(const SortedFields& fields) {
  Schema schema;
  for (const auto& [name, type] : fields) schema.push_back({.name = name, .type = type});
  return DataType::structure(std::move(schema));
}

DataType item_of(const DataType& type) { return type.is(TypeKind::Array) ? type.element() : type; }

/// What was only ever empty is a string.
DataType without_null_types(const DataType& type) {
  if (!type.is_nested()) return type.is(TypeKind::Null) ? TypeKind::String : type;
  Schema fields = type.fields();
  for (Field& field : fields) field.type = without_null_types(field.type);
  return type.with_fields(std::move(fields));
}

class XmlInference {
 public:
  explicit XmlInference(const RecordOptions& options)
      : lister_(options),
        fields_(options),
        prefers_decimal_(options.flag("prefersDecimal", false)),
        has_date_pattern_(options.find("dateFormat").has_value()) {}

  /// A name that repeats is an array.
  DataType struct_of(xmlNode& element) {
    SortedFields fields;
    for (const XmlMember& member : lister_.members_of(element)) {
      const DataType type = type_of(member);
      const auto [field, is_new] = fields.emplace(member.name, type);
      if (!is_new) field->second = DataType::array(merge(item_of(field->second), type));
    }
    return to_struct(fields);
  }

 private:
  DataType type_of(const XmlMember& member) {
    if (member.element == nullptr) return type_of_text(member.text);
    const DataType type = struct_of(*member.element);
    const bool is_text = type.fields().size() == 1 && type.fields().front().name == lister_.naming().value_tag;
    return is_text || type.fields().empty() ? type_of_text(member.text) : type;
  }

  DataType type_of_text(std::string_view text) {
    if (text.empty() || text == lister_.naming().null_text) return TypeKind::Null;
    if (parse_integer(text)) return TypeKind::Long;
    if (const std::optional<DataType> decimal = prefers_decimal_ ? infer_decimal(text) : std::nullopt) return *decimal;
    if (text.find_last_of("dDfF") != text.size() - 1 && parse_double(text)) return TypeKind::Double;
    if (equals_ignoring_case(text, "true") || equals_ignoring_case(text, "false")) return TypeKind::Boolean;
    // Without a pattern, a date is also read from the front of a timestamp.
    if ((has_date_pattern_ || text.find_first_of(" T") == std::string_view::npos) && fields_.date(text))
      return TypeKind::Date;
    return fields_.timestamp(text) ? TypeKind::Timestamp : TypeKind::String;
  }

  /// Plain text beside a struct is that struct's own text.
  Schema fields_of(const DataType& type) const {
    return type.is(TypeKind::Struct) ? type.fields() : Schema{{.name = lister_.naming().value_tag, .type = type}};
  }

  DataType merge(const DataType& left, const DataType& right) const {
    if (left.is(TypeKind::Null) || right.is(TypeKind::Null) || (!left.is_nested() && !right.is_nested())) {
      return merge_inferred_types(left, right);
    }
    if (left.is(TypeKind::Array) || right.is(TypeKind::Array))
      return DataType::array(merge(item_of(left), item_of(right)));
    SortedFields fields;
    for (const Schema& side : {fields_of(left), fields_of(right)}) {
      for (const Field& field : side) fields[field.name] = merge(fields[field.name], field.type);
    }
    return to_struct(fields);
  }

  XmlMemberLister lister_;
  FieldReader fields_;
  bool prefers_decimal_;
  bool has_date_pattern_;
};

ScalarBinding bind_schema_of_xml(const CallSite& site) {
  const std::string& sample = sample_argument(site);
  const RecordOptions options = parsing_options_argument(site, 1);
  const XmlDocument document = parse_xml(sample);
  if (!document && options.mode() == ParseMode::FailFast) fail_malformed_record(sample);
  const DataType type = document ? XmlInference(options).struct_of(*xmlDocGetRootElement(document.get()))
                                 : to_struct({{options.text("columnNameOfCorruptRecord", "_corrupt_record"), {}}});
  return bind_schema_text(without_null_types(type), site);
}

void add_functions(FunctionRegistry& registry) { registry.add("schema_of_xml", bind_schema_of_xml); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
