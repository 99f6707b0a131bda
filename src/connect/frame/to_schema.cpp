#include "connect/frame/frame_methods.h"
#include "functions/cast.h"

namespace firesteel {
namespace {

bool is_date_or_timestamp(const DataType& type) { return type.is(TypeKind::Date) || type.is_timestamp(); }

/// The casts that Spark's ANSI policy allows when a value is stored.
bool can_store(const DataType& from, const DataType& to) {
  return from.is(TypeKind::Null) || from.kind() == to.kind() || (from.is_numeric() && to.is_numeric()) ||
         (is_date_or_timestamp(from) && is_date_or_timestamp(to)) || (!from.is_nested() && to.is(TypeKind::String));
}

/// Matches columns and nested fields by name.
class Converter {
 public:
  explicit Converter(bool case_sensitive) : case_sensitive_(case_sensitive) {}

  /// Named expressions for `wanted`, from `values`, which `fields` describes.
  Exprs convert_fields(const Exprs& values, const Schema& fields, const Schema& wanted, const std::string& prefix) {
    Exprs converted;
    for (const Field& target : wanted) {
      const std::string path = prefix + quote_if_needed(target.name);
      Alias alias{.names = {target.name}, .metadata = target.metadata};
      ExprRef value = make_literal(Value(), target.type);
      if (const auto position = find_field(fields, target, path)) {
        value = convert(values[*position], fields[*position], target, path);
        if (target.metadata.empty()) alias.metadata = fields[*position].metadata;
      } else if (!target.nullable) {
        fail(prefix.empty() ? "UNRESOLVED_COLUMN.WITH_SUGGESTION" : "UNRESOLVED_FIELD.WITH_SUGGESTION",
             "{} cannot be null and is missing from {}.", path, DataType::structure(fields).sql());
      }
      converted.push_back(make_expr(std::move(alias), {value}));
    }
    return converted;
  }

 private:
  std::optional<size_t> find_field(const Schema& fields, const Field& target, const std::string& path) const {
    std::optional<size_t> position;
    for (size_t index = 0; index < fields.size(); ++index) {
      if (!same_name(fields[index].name, target.name, case_sensitive_)) continue;
      if (position) fail("AMBIGUOUS_COLUMN_OR_FIELD", "More than one column or field is named {}.", path);
      position = index;
    }
    return position;
  }

  ExprRef convert(const ExprRef& value, const Field& from, const Field& to, const std::string& path) {
    if (from.nullable && !to.nullable)
      fail("NULLABLE_COLUMN_OR_FIELD", "{} can be null, but the schema forbids it.", path);
    if (from.type == to.type) return value;
    if (!can_store(from.type, to.type)) {
      fail("INVALID_COLUMN_OR_FIELD_DATA_TYPE", "{} is {}, which cannot be stored as {}.", path, from.type.sql(),
           to.type.sql());
    }
    const auto convert_items = [&](const char* function, const ExprRef& list, size_t index) {
      return map_items(function, list, from.type.fields(), to.type.fields(), index, path);
    };
    switch (from.type.kind()) {
      case TypeKind::Struct:
        return convert_struct(value, from, to.type.fields(), path);
      case TypeKind::Array:
        return convert_items("transform", value, 0);
      case TypeKind::Map:
        return convert_items("transform_values", convert_items("transform_keys", value, 0), 1);
      default:
        return cast_to(value, to.type, CastMode::Ansi);
    }
  }

  ExprRef convert_struct(const ExprRef& value, const Field& from, const Schema& wanted, const std::string& path) {
    Exprs fields;
    for (const Field& field : from.type.fields())
      fields.push_back(make_expr(ExtractValue{}, {value, make_string(field.name)}));
    ExprRef converted = unresolved_call("struct", convert_fields(fields, from.type.fields(), wanted, path + "."));
    return from.nullable ? unresolved_call("when", {unresolved_call("isnotnull", {value}), converted}) : converted;
  }

  /// Converts an array's elements, or a map's keys or values, with a lambda that takes each part of an item.
  ExprRef map_items(const char* function, const ExprRef& list, const Schema& from, const Schema& to, size_t index,
                    const std::string& path) {
    UnresolvedLambda lambda;
    for (const Field& part : from) lambda.parameters.push_back(fmt::format("{}_{}", part.name, lambdas_));
    ++lambdas_;
    const ExprRef body = convert(unresolved_column({lambda.parameters[index]}), from[index], to[index],
                                 fmt::format("{}.{}", path, from[index].name));
    return unresolved_call(function, {list, make_expr(std::move(lambda), {body})});
  }

  bool case_sensitive_;
  size_t lambdas_ = 0;
};

}  // namespace

PlanRef convert_to_schema(const PlanRef& input, Schema schema) {
  const auto expand = [schema = std::move(schema)](const DerivedInput& frame) {
    Converter converter(frame.settings->case_sensitive());
    return make_plan(
        Project{converter.convert_fields(make_column_refs(frame.columns), schema_of(frame.columns), schema, "")},
        {frame.plan});
  };
  return make_plan(Derived{expand}, {input});
}

}  // namespace firesteel
