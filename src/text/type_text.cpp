#include "text/type_text.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <simdjson.h>

#include <climits>

#include "base/error.h"
#include "text/json_string.h"
#include "text/number_text.h"
#include "text/type_parser.h"

namespace firesteel {
namespace {

/// The name in JSON and in `printSchema`.
std::string type_name(const DataType& type) {
  switch (type.kind()) {
    case TypeKind::Byte:
      return "byte";
    case TypeKind::Short:
      return "short";
    case TypeKind::Int:
      return "integer";
    case TypeKind::Long:
      return "long";
    case TypeKind::Array:
      return "array";
    case TypeKind::Map:
      return "map";
    case TypeKind::Struct:
      return "struct";
    default:
      return type.simple_string();
  }
}

DataType parse_sql_type(std::string_view text) {
  TokenCursor cursor(text);
  DataType type = read_data_type(cursor);
  cursor.expect_end();
  return type;
}

/// A field list starts with two names, which a type does only in these few forms.
bool at_field_list(const TokenCursor& cursor) {
  if (cursor.at("INTERVAL") && find_interval_unit(cursor.keyword(1))) return false;
  return cursor.at(":", 1) || (cursor.at_name(1) && !cursor.at_any({"COLLATE", "WITHOUT"}, 1));
}

bool optional_flag(simdjson::dom::element object, std::string_view key) {
  bool flag = true;
  return object[key].get(flag) != simdjson::SUCCESS || flag;
}

DataType read_json_type(simdjson::dom::element json);

Field read_json_field(simdjson::dom::element json) {
  Field field{.name = std::string(json["name"].get_string().value()),
              .type = read_json_type(json["type"]),
              .nullable = optional_flag(json, "nullable")};
  simdjson::dom::object metadata;
  if (json["metadata"].get(metadata) == simdjson::SUCCESS && metadata.size() > 0) {
    if (metadata["__COLLATIONS"].error() == simdjson::SUCCESS) unsupported("a collation other than UTF8_BINARY");
    field.metadata = simdjson::minify(metadata);
  }
  return field;
}

DataType read_json_type(simdjson::dom::element json) {
  if (json.is_string()) {
    const std::string_view name = json.get_string().value();
    return name == "null" ? DataType() : parse_sql_type(name);
  }
  const std::string_view kind = json["type"].get_string().value();
  if (kind == "array") return DataType::array(read_json_type(json["elementType"]), optional_flag(json, "containsNull"));
  if (kind == "map") {
    return DataType::map(read_json_type(json["keyType"]), read_json_type(json["valueType"]),
                         optional_flag(json, "valueContainsNull"));
  }
  if (kind == "udt") return read_json_type(json["sqlType"]);
  if (kind != "struct") fail("INVALID_JSON_DATA_TYPE", "There is no nested type called '{}'.", kind);
  Schema fields;
  const simdjson::dom::array json_fields = json["fields"];
  for (const simdjson::dom::element field : json_fields) fields.push_back(read_json_field(field));
  return DataType::structure(std::move(fields));
}

std::string quoted_json(std::string_view text) {
  std::string json;
  append_json_string(json, text);
  return json;
}

void append_json_field(std::string* json, const Field& field) {
  *json += fmt::format(R"({{"name":{},"type":{},"nullable":{},"metadata":{}}})", quoted_json(field.name),
                       type_to_json(field.type), field.nullable, field.metadata.empty() ? "{}" : field.metadata);
}

void append_ddl_field(std::string* ddl, const Field& field) {
  *ddl += fmt::format("{} {}{}", quote_if_needed(field.name), field.type.sql(), field.nullable ? "" : " NOT NULL");
  if (const std::optional<std::string> comment = field_comment(field)) {
    *ddl += fmt::format(" COMMENT '{}'", absl::StrReplaceAll(*comment, {{"'", "\\'"}}));
  }
}

std::string nullability_note(TypeKind parent, size_t index, bool nullable) {
  if (parent == TypeKind::Struct) return fmt::format(" (nullable = {})", nullable);
  if (parent == TypeKind::Array) return fmt::format(" (containsNull = {})", nullable);
  return index == 0 ? "" : fmt::format(" (valueContainsNull = {})", nullable);
}

void append_tree(std::string& tree, const DataType& parent, const std::string& prefix, int levels) {
  if (levels == 0) return;
  for (size_t index = 0; index < parent.fields().size(); ++index) {
    const Field& field = parent.fields()[index];
    const std::string name = absl::StrReplaceAll(
        field.name,
        {{"\n", "\\n"}, {"\r", "\\r"}, {"\t", "\\t"}, {"\f", "\\f"}, {"\b", "\\b"}, {"\v", "\\v"}, {"\a", "\\a"}});
    tree += fmt::format("{}-- {}: {}{}\n", prefix, name, type_name(field.type),
                        nullability_note(parent.kind(), index, field.nullable));
    append_tree(tree, field.type, prefix + "    |", levels - 1);
  }
}

}  // namespace

DataType parse_data_type(std::string_view text) {
  const std::string_view trimmed = trim_blanks(text);
  if (trimmed.starts_with('{') || trimmed.starts_with('"')) return type_from_json(text);
  TokenCursor cursor(text);
  DataType type = at_field_list(cursor) ? DataType::structure(cursor.read_list([&] { return read_field(cursor); }))
                                        : read_data_type(cursor);
  cursor.expect_end();
  return type;
}

DataType type_from_json(std::string_view json) {
  try {
    simdjson::dom::parser parser;
    return read_json_type(parser.parse(json.data(), json.size()));
  } catch (const simdjson::simdjson_error& error) {
    fail("INVALID_JSON_DATA_TYPE", "The JSON does not describe a type: {}", error.what());
  }
}

std::string type_to_json(const DataType& type) {
  switch (type.kind()) {
    case TypeKind::Array:
      return fmt::format(R"({{"type":"array","elementType":{},"containsNull":{}}})", type_to_json(type.element()),
                         type.contains_null());
    case TypeKind::Map:
      return fmt::format(R"({{"type":"map","keyType":{},"valueType":{},"valueContainsNull":{}}})",
                         type_to_json(type.key()), type_to_json(type.value()), type.contains_null());
    case TypeKind::Struct:
      return fmt::format(R"({{"type":"struct","fields":[{}]}})", absl::StrJoin(type.fields(), ",", append_json_field));
    default:
      return quoted_json(type_name(type));
  }
}

std::string schema_to_ddl(const Schema& schema) { return absl::StrJoin(schema, ",", append_ddl_field); }

std::string schema_to_tree(const Schema& schema, int levels) {
  std::string tree = "root\n";
  append_tree(tree, DataType::structure(schema), " |", levels > 0 ? levels : INT_MAX);
  return tree;
}

std::string comment_metadata(std::string_view comment) {
  return fmt::format(R"({{"comment":{}}})", quoted_json(comment));
}

std::optional<std::string> field_comment(const Field& field) {
  simdjson::dom::parser parser;
  std::string_view comment;
  if (parser.parse(field.metadata)["comment"].get(comment) != simdjson::SUCCESS) return std::nullopt;
  return std::string(comment);
}

}  // namespace firesteel
