// from_json(), to_json() and schema_of_json().

#include <algorithm>

#include "functions/records/record_arguments.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "text/json/json_inference.h"
#include "text/json/json_reader.h"
#include "text/json/json_writer.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

void require_record_type(const CallSite& site, const DataType& type) {
  if (type.is_nested() || type.is(Kind::Variant)) return;
  fail("DATATYPE_MISMATCH.INVALID_JSON_SCHEMA", "`{}` works with structs, arrays, maps and variants, not {}.",
       site.name, type.sql());
}

bool has_only_string_keys(const DataType& type) {
  return (!type.is(TypeKind::Map) || type.key().is(TypeKind::String)) &&
         std::ranges::all_of(type.fields(), has_only_string_keys, &Field::type);
}

ScalarBinding bind_from_json(const CallSite& site) {
  site.expect_count(2, 3);
  const DataType type = schema_argument(site, 1);
  require_type(site, 0, Kind::String);
  require_record_type(site, type);
  if (!has_only_string_keys(type)) {
    fail("DATATYPE_MISMATCH.INVALID_JSON_MAP_KEY_TYPE", "Every key of a map read from JSON is a STRING, unlike in {}.",
         type.sql());
  }
  const RecordOptions options = parsing_options_argument(site, 2);
  ScalarBinding binding = bind_record_reader(site, type, JsonReader(type, options)).nullable();
  binding.can_fail = options.mode() == ParseMode::FailFast;
  if (type.is(Kind::Map)) binding.display = "entries";
  return binding;
}

ScalarBinding bind_to_json(const CallSite& site) {
  site.expect_count(1, 2);
  require_record_type(site, site.type(0));
  return bind_record_writer(site, JsonWriter(options_argument(site, 1)));
}

ScalarBinding bind_schema_of_json(const CallSite& site) {
  const std::string& sample = sample_argument(site);
  const RecordOptions options = options_argument(site, 1);
  std::vector<JsonNode> nodes;
  if (parse_json(sample, json_dialect(options), nodes) == JsonStatus::Malformed) fail_malformed_record(sample);
  JsonInference inference(options);
  const DataType guess = nodes.empty() ? Kind::String : inference.type_of(nodes.front());
  const DataType no_fields = DataType::structure({});
  DataType fallback = guess.is(Kind::Struct) ? no_fields : Kind::String;
  if (guess.is(Kind::Array) && guess.element().is(Kind::Struct)) fallback = DataType::array(no_fields);
  return bind_schema_text(inference.finish(guess).value_or(fallback), site);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("from_json", bind_from_json);
  registry.add("to_json", bind_to_json);
  registry.add("schema_of_json", bind_schema_of_json);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
