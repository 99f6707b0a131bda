// `str_to_map`, whose separators are regular expressions.

#include "functions/collection/map_keys.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "functions/string/regex.h"
#include "functions/string/string_binding.h"

namespace firesteel {
namespace {

ScalarBinding bind_text_to_map(const CallSite& site) {
  site.expect_count(1, 3);
  auto write = [entries = LastCompiled<Regex>(), pairs = LastCompiled<Regex>()](const KernelCall& call, size_t row,
                                                                                VectorBuilder& output) mutable {
    Regex& between_entries = entries.of(call.arguments.size() > 1 ? call[1].string_at(row) : ",");
    Regex& within_entry = pairs.of(call.arguments.size() > 2 ? call[2].string_at(row) : ":");
    for (const std::string_view entry : between_entries.split(call[0].string_at(row))) {
      const std::vector<std::string_view>& parts = within_entry.split(entry, 2);
      output.child(0).append_string(parts.front());
      if (parts.size() == 2) {
        output.child(1).append_string(parts.back());
      } else {
        output.child(1).append_null();
      }
    }
    output.end_nested();
  };
  ScalarBinding binding = per_row(std::vector<DataType>(site.size(), TypeKind::String),
                                  DataType::map(TypeKind::String, TypeKind::String), std::move(write));
  binding.kernel = [split = binding.kernel, rules = KeyRules(site, TypeKind::String)](const KernelCall& call) {
    return rules.enforce(split(call));
  };
  constexpr std::array kNames{"str_to_map({0}, ,, :)", "str_to_map({0}, {1}, :)", ""};
  return std::move(binding).shown_as(kNames.at(site.size() - 1));
}

void add_functions(FunctionRegistry& registry) { registry.add("str_to_map", bind_text_to_map); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
