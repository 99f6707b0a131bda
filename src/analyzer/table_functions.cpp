// Functions in FROM, and LATERAL VIEW.

#include "analyzer/expr_resolver.h"
#include "analyzer/generators.h"
#include "analyzer/pending_exprs.h"
#include "analyzer/plan_resolvers.h"
#include "base/ascii.h"
#include "expr/binding.h"
#include "functions/coercion.h"
#include "functions/registry.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// `range(end)`, `range(start, end)`, and perhaps a step and a number of partitions.
Range read_range(const Exprs& unresolved, const Environment& environment) {
  const SettingsRef& settings = environment.settings;
  Exprs arguments;
  for (const ExprRef& argument : unresolved) arguments.push_back(resolve_constant(argument, environment));
  make_call_site("range", arguments, *settings).expect_count(1, 4);
  std::vector<int64_t> numbers;
  for (const ExprRef& argument : arguments) {
    if (!argument->traits.foldable) fail("NON_FOLDABLE_ARGUMENT", "The arguments of range must be constants.");
    const bool is_number = can_cast_implicitly(argument->type, TypeKind::Long, *settings);
    const Value number = is_number ? evaluate_constant(make_cast(argument, TypeKind::Long, settings)) : Value();
    if (number.is_null()) fail("UNEXPECTED_INPUT_TYPE", "The arguments of range must be numbers, and not null.");
    numbers.push_back(number.integer());
  }
  if (numbers.size() == 1) return {.end = numbers[0]};
  Range range{.start = numbers[0], .end = numbers[1], .step = numbers.size() > 2 ? numbers[2] : 1};
  if (numbers.size() > 3) range.partitions = static_cast<int32_t>(numbers[3]);
  return range;
}

}  // namespace

Relation resolve_table_function(const Plan& plan, const Environment& environment) {
  const auto& function = plan.as<TableFunction>();
  const std::string name = ascii_lower(function.name);
  if (name == "range") {
    return resolve_generated_rows(*make_plan(read_range(function.arguments, environment)), environment);
  }

  const Relation one_row = make_relation(make_one_row());
  ExprRef call;
  if (FunctionRegistry::builtins().find(name) != nullptr) {
    call =
        ExprResolver(one_row, environment, Clause::Other).resolve_item(unresolved_call(name, function.arguments)).expr;
  }
  if (!call || !call->is<PendingGenerator>()) {
    fail("UNRESOLVABLE_TABLE_VALUED_FUNCTION", "There is no function named `{}` that gives a table.", name);
  }
  return make_relation(make_generate(one_row.plan, make_generator(*call, {})));
}

Relation resolve_lateral_view(const Plan& plan, const Environment& environment) {
  const auto& view = plan.as<LateralView>();
  const Relation input = resolve_input(plan, environment);
  const Resolved call = ExprResolver(input, environment, Clause::Other).resolve_item(view.generator);
  if (!call.expr->is<PendingGenerator>()) {
    fail("UNSUPPORTED_GENERATOR.NOT_GENERATOR", "LATERAL VIEW takes a generator such as explode, not {}.", call.text);
  }
  const Generator generator = make_generator(*call.expr, view.column_names, view.outer);
  Attributes visible = input.visible();
  for (const Column& column : generator.columns) visible.push_back(make_attribute(column, {view.table_name}));
  return {make_generate(input.plan, generator), make_scope(std::move(visible), input.scope->hidden), input.frames};
}

}  // namespace firesteel
