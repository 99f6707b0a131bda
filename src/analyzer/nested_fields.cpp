#include "analyzer/nested_fields.h"

#include <fmt/format.h>

#include "expr/binding.h"

namespace firesteel {
namespace {

bool is_array_of_structs(const DataType& type) {
  return type.is(TypeKind::Array) && type.element().is(TypeKind::Struct);
}

const Schema& struct_fields(const DataType& type) {
  return is_array_of_structs(type) ? type.element().fields() : type.fields();
}

ExprRef read_field(const ExprRef& container, size_t position, const SettingsRef& settings) {
  return make_call("$field", {container, make_int(static_cast<int32_t>(position))}, settings);
}

/// Sets the field at `path` to `value`, or drops it if `value` is null.
ExprRef rewrite_struct(const ExprRef& structure, std::span<const std::string> path, ExprRef value,
                       const SettingsRef& settings) {
  if (!structure->type.is(TypeKind::Struct)) {
    fail("DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE", "Only a struct has fields to change, and this is a {}.",
         structure->type.sql());
  }
  const Schema& fields = structure->type.fields();
  if (path.size() > 1) {
    const size_t position = find_field(fields, path.front(), settings->case_sensitive());
    value = rewrite_struct(read_field(structure, position, settings), path.subspan(1), value, settings);
  }
  std::vector<std::string> names;
  Exprs values;
  bool replaced = false;
  for (size_t position = 0; position < fields.size(); ++position) {
    const bool matches = same_name(fields[position].name, path.front(), settings->case_sensitive());
    replaced = replaced || matches;
    if (matches && !value) continue;
    names.push_back(matches ? path.front() : fields[position].name);
    // The new struct is made only where the old one is not null.
    values.push_back(matches ? value
                             : read_field(structure, position, settings)->with_nullable(fields[position].nullable));
  }
  if (value && !replaced) {
    names.push_back(path.front());
    values.push_back(value);
  }
  if (values.empty()) fail("DATATYPE_MISMATCH.CANNOT_DROP_ALL_FIELDS", "A struct must keep at least one field.");
  return make_struct(names, values, settings, structure);
}

}  // namespace

size_t find_field(const Schema& fields, const std::string& name, bool case_sensitive) {
  std::optional<size_t> found;
  for (size_t position = 0; position < fields.size(); ++position) {
    if (!same_name(fields[position].name, name, case_sensitive)) continue;
    if (found) fail("AMBIGUOUS_REFERENCE_TO_FIELDS", "The struct has more than one field named `{}`.", name);
    found = position;
  }
  if (found) return *found;
  NameParts names;
  for (const Field& field : fields) names.push_back(field.name);
  fail("FIELD_NOT_FOUND", "The struct has no field `{}`. Its fields are `{}`.", name, fmt::join(names, "`, `"));
}

Resolved field_at(const Resolved& container, size_t position, const SettingsRef& settings) {
  const DataType& type = container.expr->type;
  const Field& field = struct_fields(type)[position];
  return {.expr = read_field(container.expr, position, settings),
          .text = fmt::format("{}.{}", container.text, field.name),
          .names = {field.name},
          .metadata = type.is(TypeKind::Struct) ? field.metadata : ""};
}

Resolved extract_value(const Resolved& container, const Resolved& key, const SettingsRef& settings) {
  const DataType& type = container.expr->type;
  const auto* literal = key.expr->try_as<Literal>();
  const bool is_name = literal != nullptr && key.expr->type.is(TypeKind::String) && !literal->value.is_null();
  if (is_name && (type.is(TypeKind::Struct) || is_array_of_structs(type))) {
    const std::string& name = literal->value.bytes();
    Resolved field = field_at(container, find_field(struct_fields(type), name, settings->case_sensitive()), settings);
    field.text = fmt::format("{}.{}", container.text, name);
    field.names = {name};
    return field;
  }
  if (type.is(TypeKind::Struct)) {
    fail("INVALID_EXTRACT_FIELD_TYPE", "A struct's field is named by a string literal, not by {}.", key.text);
  }
  if (!type.is_nested()) {
    fail("INVALID_EXTRACT_BASE_FIELD_TYPE", "Only a struct, an array or a map has parts, and {} is a {}.",
         container.text, type.sql());
  }
  return {.expr = make_call("$item", {container.expr, key.expr}, settings),
          .text = fmt::format("{}[{}]", container.text, key.text),
          .names = is_name ? NameParts{literal->value.bytes()} : NameParts{}};
}

Resolved extract_path(Resolved container, std::span<const std::string> path, const SettingsRef& settings) {
  for (const std::string& part : path) {
    container = extract_value(container, {make_string(part), part}, settings);
    container.naming = Resolved::Naming::Reference;
  }
  return container;
}

ExprRef make_struct(const std::vector<std::string>& names, const Exprs& values, const SettingsRef& settings,
                    const ExprRef& like) {
  Exprs arguments;
  for (size_t index = 0; index < values.size(); ++index) {
    arguments.push_back(make_string(names[index]));
    arguments.push_back(values[index]);
  }
  ExprRef result = make_call("named_struct", std::move(arguments), settings);
  if (!like || !like->nullable) return result;
  return make_call("when", {make_call("isnotnull", {like}, settings), std::move(result)}, settings);
}

ExprRef transform_items(const ExprRef& array, FunctionRef<ExprRef(const ExprRef&)> transform,
                        const SettingsRef& settings) {
  const Column item{new_column_id(), "item", array->type.element(), array->type.contains_null()};
  const ExprRef body = transform(make_column_ref(item));
  return make_call("transform", {array, make_expr(Lambda{{item.id}}, {body}, body->type, body->nullable)}, settings);
}

Resolved update_field(const std::vector<Resolved>& arguments, const NameParts& path, const SettingsRef& settings) {
  const bool sets = arguments.size() > 1;
  const std::string change = sets ? fmt::format("WithField({})", arguments[1].text) : "dropfield()";
  // Spark names a chain of changes as one call.
  const std::string_view before = arguments[0].text;
  const bool is_chained = arguments[0].names.empty() && before.starts_with("update_fields(") && before.ends_with(')');
  return {rewrite_struct(arguments[0].expr, path, sets ? arguments[1].expr : nullptr, settings),
          is_chained ? fmt::format("{}, {})", before.substr(0, before.size() - 1), change)
                     : fmt::format("update_fields({}, {})", before, change)};
}

ExprRef drop_field(const ExprRef& structure, std::span<const std::string> path, const SettingsRef& settings) {
  return rewrite_struct(structure, path, nullptr, settings);
}

}  // namespace firesteel
