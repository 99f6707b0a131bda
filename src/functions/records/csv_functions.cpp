// from_csv(), to_csv() and schema_of_csv().

#include "text/csv/csv_records.h"

#include "functions/records/record_arguments.h"
#include "functions/registry.h"
#include "functions/scalar.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

ScalarBinding bind_from_csv(const CallSite& site) {
  site.expect_count(2, 3);
  const DataType type = schema_argument(site, 1);
  if (!type.is(Kind::Struct)) fail("INVALID_SCHEMA.NON_STRUCT_TYPE", "`from_csv` reads a struct, not {}.", type.sql());
  require_type(site, 0, Kind::String);
  const RecordOptions options = parsing_options_argument(site, 2);
  ScalarBinding binding = bind_record_reader(site, type, CsvReader(type.fields(), options));
  binding.can_fail = options.mode() == ParseMode::FailFast;
  return binding;
}

ScalarBinding bind_to_csv(const CallSite& site) {
  site.expect_count(1, 2);
  const DataType& type = site.type(0);
  if (!type.is(Kind::Struct) || type.contains(Kind::Variant)) {
    fail("DATATYPE_MISMATCH.UNSUPPORTED_INPUT_TYPE", "`to_csv` takes a struct without variants, not {}.", type.sql());
  }
  return bind_record_writer(site, CsvWriter(options_argument(site, 1))).never_fails();
}

ScalarBinding bind_schema_of_csv(const CallSite& site) {
  const std::string& sample = sample_argument(site);
  const RecordOptions options = options_argument(site, 1);
  CsvSplitter splitter(CsvDialect::for_reading(options));
  CsvFieldReader reader(options);
  Schema fields;
  for (const std::optional<std::string_view>& text : splitter.split(sample)) {
    fields.push_back({fmt::format("_c{}", fields.size()), text ? reader.type_of(*text) : Kind::String});
  }
  return bind_schema_text(DataType::structure(std::move(fields)), site);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("from_csv", bind_from_csv);
  registry.add("to_csv", bind_to_csv);
  registry.add("schema_of_csv", bind_schema_of_csv);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
