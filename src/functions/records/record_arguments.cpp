#include "functions/records/record_arguments.h"

#include <algorithm>

#include "functions/specialised_by_text.h"
#include "text/type_text.h"

namespace firesteel {
namespace {

bool has_bounded_string(const DataType& type) {
  if (type.is(TypeKind::String)) return type.string_bound() != StringBound::None;
  return std::ranges::any_of(type.fields(), has_bounded_string, &Field::type);
}

}  // namespace

void require_type(const CallSite& site, size_t index, TypeKind kind) {
  if (!site.type(index).is(kind) && !site.type(index).is(TypeKind::Null)) site.reject(index, DataType(kind).sql());
}

DataType schema_argument(const CallSite& site, size_t index) {
  const std::optional<Value>& text = site.arguments[index].constant;
  if (!text || text->is_null() || !site.type(index).is(TypeKind::String)) {
    fail("INVALID_SCHEMA.NON_STRING_LITERAL", "The type that `{}` reads must be given as a constant string.",
         site.name);
  }
  const DataType type = parse_data_type(text->bytes());
  if (has_bounded_string(type)) {
    fail("UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING", "`{}` cannot give CHAR or VARCHAR values; use STRING.", site.name);
  }
  return type.as_nullable();
}

RecordOptions options_argument(const CallSite& site, size_t index) {
  if (index >= site.size()) return {{}, site.settings};
  const Argument& options = site.arguments[index];
  if (!options.type.is(TypeKind::Map) || !options.constant || options.constant->is_null()) {
    fail("INVALID_OPTIONS.NON_MAP_FUNCTION", "The options of `{}` must be a constant map.", site.name);
  }
  std::map<std::string, std::string> values;
  for (const Value& entry : options.constant->items()) {
    if (!options.type.key().is(TypeKind::String) || !options.type.value().is(TypeKind::String)) {
      fail("INVALID_OPTIONS.NON_STRING_TYPE", "The options of `{}` must be strings, not a {}.", site.name,
           options.type.sql());
    }
    if (!entry.items()[1].is_null()) values[entry.items()[0].bytes()] = entry.items()[1].bytes();
  }
  return {values, site.settings};
}

RecordOptions parsing_options_argument(const CallSite& site, size_t index) {
  RecordOptions options = options_argument(site, index);
  if (options.mode() == ParseMode::DropMalformed) {
    fail("PARSE_MODE_UNSUPPORTED", "`{}` cannot drop records. Its mode must be PERMISSIVE or FAILFAST.", site.name);
  }
  return options;
}

const std::string& sample_argument(const CallSite& site) {
  site.expect_count(1, 2);
  const Value& sample = site.constant(0);
  if (sample.is_null()) fail("DATATYPE_MISMATCH.UNEXPECTED_NULL", "`{}` cannot tell the schema of NULL.", site.name);
  require_type(site, 0, TypeKind::String);
  return sample.bytes();
}

ScalarBinding with_constant_arguments(ScalarBinding binding, const CallSite& site) {
  for (size_t index = 1; index < site.size(); ++index)
    binding = with_unused_argument(std::move(binding), index, site.type(index));
  return std::move(binding).shown_as(fmt::format("{}({{0}})", site.name));
}

ScalarBinding bind_schema_text(const DataType& type, const CallSite& site) {
  const ScalarBinding binding({TypeKind::String}, TypeKind::String,
                              [text = Value::of_bytes(type.sql())](const KernelCall& call) {
                                return Vector::constant(call.type, text, call.rows);
                              });
  return with_constant_arguments(binding, site).nullable(Nullable::Never);
}

}  // namespace firesteel
