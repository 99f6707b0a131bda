#include "functions/string/java_formatter.h"
#include "functions/string/string_binding.h"

namespace firesteel {
namespace {

ScalarBinding bind_format_string(const CallSite& site) {
  site.expect_count(1, kAnyCount);
  std::vector<DataType> parameters = site.types();
  parameters.front() = TypeKind::String;
  const auto write = [formatter = LastCompiled<JavaFormatter>()](const KernelCall& call, size_t row,
                                                                 VectorBuilder& output) mutable {
    if (!call[0].is_valid(row)) return output.append_null();
    output.append_string(formatter.of(call[0].string_at(row)).format(call.arguments.subspan(1), row));
  };
  return accept_only(site, per_row_with_nulls(std::move(parameters), TypeKind::String, write))
      .nullable(site.arguments.front().nullable ? Nullable::Always : Nullable::Never);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("format_string", bind_format_string);
  registry.alias("format_string", {"printf"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
