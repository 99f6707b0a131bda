#include "analyzer/call_syntax.h"

#include <algorithm>
#include <array>

#include "analyzer/function_names.h"
#include "analyzer/suggestions.h"

namespace firesteel {
namespace {

constexpr auto kIgnoringNulls = std::to_array<std::string_view>(
    {"any_value", "first", "first_value", "lag", "last", "last_value", "lead", "nth_value"});
constexpr auto kOrderingGroups =
    std::to_array<std::string_view>({"listagg", "mode", "percentile_cont", "percentile_disc", "string_agg"});

}  // namespace

const FunctionDefinition& find_function(std::string_view name) {
  const FunctionDefinition* definition = FunctionRegistry::builtins().find(name);
  if (definition != nullptr) return *definition;
  fail("UNRESOLVED_ROUTINE", "There is no function named `{}`.{}", name, suggest(name, all_function_names()));
}

void check_call_syntax(std::string_view name, const UnresolvedCall& call, CallKind kind) {
  const auto reject_if = [&](bool present, std::string_view syntax) {
    if (present) fail("INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX", "`{}` does not take {}.", name, syntax);
  };
  reject_if(call.distinct && kind != CallKind::Aggregate, "DISTINCT");
  reject_if(call.filter && kind != CallKind::Aggregate, "FILTER");
  reject_if(!call.within_group.empty() && std::ranges::count(kOrderingGroups, name) == 0, "WITHIN GROUP");
  reject_if(call.ignore_nulls.value_or(false) && std::ranges::count(kIgnoringNulls, name) == 0, "IGNORE NULLS");
}

}  // namespace firesteel
