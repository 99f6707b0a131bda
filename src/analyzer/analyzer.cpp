#include "analyzer/analyzer.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "analyzer/expr_resolver.h"
#include "analyzer/plan_resolvers.h"
#include "base/limits.h"
#include "vector/batch.h"

namespace firesteel {
namespace {

/// Stands for the input of a Derived node in the plan that it expands to.
struct DerivedPlaceholder {
  static constexpr std::string_view kName = "DerivedPlaceholder";
  PlanRef unresolved;
  Relation resolved;
  mutable bool used = false;
};

Relation resolve_placeholder(const Plan& plan, const Environment& environment) {
  const auto& placeholder = plan.as<DerivedPlaceholder>();
  if (!std::exchange(placeholder.used, true)) return placeholder.resolved;
  // Each further use needs ids of its own, and its origins lead the first one's references to them.
  Relation again = materialize(resolve_plan(placeholder.unresolved, environment));
  Attributes visible;
  for (size_t index = 0; index < again.visible().size(); ++index) {
    Attribute attribute = *again.visible()[index];
    attribute.origin = placeholder.resolved.plan->output[index].id;
    visible.push_back(std::make_shared<Attribute>(std::move(attribute)));
  }
  return {.plan = again.plan, .scope = make_scope(std::move(visible))};
}

Relation resolve_derived(const Plan& plan, const Environment& environment) {
  const Relation input = materialize(resolve_input(plan, environment));
  const DerivedInput derived_input{
      .plan = make_plan(DerivedPlaceholder{plan.inputs.front(), input}),
      .columns = input.plan->output,
      .settings = environment.settings,
      .resolve =
          [&](const ExprRef& expr) { return ExprResolver(input, environment, Clause::Select).resolve(expr).expr; },
      .run =
          [&](const PlanRef& query) {
            Table table = environment.catalog->run(materialize(resolve_plan(query, environment)).plan);
            derived_input.plan->as<DerivedPlaceholder>().used = false;
            return table;
          }};
  return resolve_plan(plan.as<Derived>().expand(derived_input), environment);
}

struct PlanResolver {
  std::string_view node_name;
  Relation (*resolve)(const Plan&, const Environment&);
};

constexpr auto kPlanResolvers = std::to_array<PlanResolver>({
    {UnresolvedTable::kName, resolve_table},
    {ReadFiles::kName, resolve_files},
    {OneRow::kName, resolve_generated_rows},
    {LocalData::kName, resolve_generated_rows},
    {Range::kName, resolve_generated_rows},
    {InlineTable::kName, resolve_inline_table},
    {TableFunction::kName, resolve_table_function},
    {TableAlias::kName, resolve_table_alias},
    {With::kName, resolve_with},
    {Project::kName, resolve_project},
    {Select::kName, resolve_select},
    {GroupBy::kName, resolve_group_by},
    {WithColumns::kName, resolve_with_columns},
    {RenameColumns::kName, resolve_rename_columns},
    {DropColumns::kName, resolve_drop_columns},
    {Filter::kName, resolve_filter},
    {OrderBy::kName, resolve_order_by},
    {Repartition::kName, resolve_repartition},
    {UnresolvedLimit::kName, resolve_limit},
    {Tail::kName, resolve_tail},
    {Sample::kName, resolve_sample},
    {UnresolvedHint::kName, resolve_hint},
    {UnresolvedJoin::kName, resolve_join},
    {LateralView::kName, resolve_lateral_view},
    {SetOperation::kName, resolve_set_operation},
    {Deduplicate::kName, resolve_deduplicate},
    {Pivot::kName, resolve_pivot},
    {Unpivot::kName, resolve_unpivot},
    {Derived::kName, resolve_derived},
    {DerivedPlaceholder::kName, resolve_placeholder},
});

}  // namespace

Relation resolve_plan(const PlanRef& plan, const Environment& environment) {
  const auto* resolver = std::ranges::find(kPlanResolvers, plan->node_name(), &PlanResolver::node_name);
  if (resolver == kPlanResolvers.end()) unsupported(fmt::format("{} inside a query", plan->node_name()));
  Environment deeper = environment;
  if (++deeper.depth > kMaxTreeDepth) {
    fail("FAILED_TO_PARSE_TOO_COMPLEX", "The query, with its views and CTEs, nests more than {} levels deep.",
         kMaxTreeDepth);
  }
  Relation relation = resolver->resolve(*plan, deeper);
  if (plan->frame_id || !relation.frames.empty()) {
    relation.frames = {std::make_shared<Frame>(Frame{plan->frame_id, relation.scope, std::move(relation.frames)})};
  }
  return relation;
}

PlanRef analyze(const PlanRef& plan, Catalog& catalog, const SettingsRef& settings) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  QueryState query{.start_time = std::chrono::duration_cast<std::chrono::microseconds>(now).count()};
  return materialize(resolve_plan(plan, {.query = &query, .catalog = &catalog, .settings = settings})).plan;
}

}  // namespace firesteel
