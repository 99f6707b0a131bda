// Aggregates that are `count` or `avg` of some of the rows.

#include "functions/aggregate/prepared_input.h"
#include "functions/operators/masks.h"
#include "functions/operators/operand_types.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

AggregateBinding bind_builtin(std::string_view name, const DataType& input, const CallSite& site) {
  AggregateBinding binding = FunctionRegistry::builtins().at(name).aggregate({name, {{input}}, site.settings}, {});
  binding.display.clear();
  binding.casts_checked = false;
  return binding;
}

AggregateBinding bind_count_if(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1);
  return with_prepared_input(
      bind_builtin("count", TypeKind::Boolean, site), {TypeKind::Boolean},
      [](std::span<const Vector> values) { return values[0].with_nulls(truth_mask(values[0])); });
}

/// The aggregate `name` of one side of the pairs that have no null.
AggregateBinder of_complete_pairs(std::string_view name, size_t side) {
  return [name, side](const CallSite& site, const AggregateOptions& /*options*/) {
    site.expect_count(2);
    std::vector parameters{numeric_parameter(site, 0), numeric_parameter(site, 1)};
    const AggregateBinding inner = bind_builtin(name, parameters[side], site);
    parameters[side] = inner.parameters.front();
    return with_prepared_input(inner, parameters, [side](std::span<const Vector> pair) {
      return pair[side].with_nulls(pair[1 - side].validity_buffer());
    });
  };
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("count_if", bind_count_if);
  registry.add_aggregate("regr_count", of_complete_pairs("count", 0));
  registry.add_aggregate("regr_avgy", of_complete_pairs("avg", 0));
  registry.add_aggregate("regr_avgx", of_complete_pairs("avg", 1));
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
