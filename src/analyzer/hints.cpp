#include "analyzer/hints.h"

#include <algorithm>
#include <array>

#include "analyzer/plan_resolvers.h"
#include "base/ascii.h"

namespace firesteel {
namespace {

/// Empty if the hint is not about a join.
std::string_view join_strategy(std::string_view name) {
  if (name == "broadcast" || name == "broadcastjoin" || name == "mapjoin") return "broadcast";
  if (name == "merge" || name == "mergejoin" || name == "shuffle_merge") return "merge";
  return name == "shuffle_hash" || name == "shuffle_replicate_nl" ? name : "";
}

Relation with_hint(const Relation& relation, std::string strategy) {
  return relation.with_plan(make_plan(Hint{std::move(strategy)}, {relation.plan}, relation.plan->output));
}

/// A DataFrame's hint names columns and tables with strings.
ExprRef as_name(const ExprRef& parameter) {
  const auto* literal = parameter->try_as<Literal>();
  if (literal == nullptr || !parameter->type.is(TypeKind::String) || literal->value.is_null()) return parameter;
  return unresolved_column({literal->value.bytes()});
}

Relation resolve_join_hint(const Plan& plan, const std::string& strategy, Environment environment) {
  const Exprs& tables = plan.as<UnresolvedHint>().parameters;
  if (tables.empty()) return with_hint(resolve_input(plan, environment), strategy);
  std::vector<JoinHint> hints = environment.join_hints ? *environment.join_hints : std::vector<JoinHint>{};
  for (const ExprRef& table : tables) {
    const ExprRef name = as_name(table);
    if (!name->is<UnresolvedColumn>()) {
      fail("_LEGACY_ERROR_TEMP_1046", "The {} hint takes the names of tables.", strategy);
    }
    hints.push_back({name->as<UnresolvedColumn>().parts.back(), strategy});
  }
  environment.join_hints = std::make_shared<std::vector<JoinHint>>(std::move(hints));
  return resolve_input(plan, environment);
}

/// The parameters are perhaps a number of partitions, and then columns.
Repartition read_repartition(const std::string& name, std::span<const ExprRef> parameters) {
  Repartition repartition{.shuffle = name != "coalesce"};
  if (!parameters.empty() && parameters.front()->is<Literal>() && parameters.front()->type.is_integral()) {
    repartition.partitions = static_cast<int32_t>(parameters.front()->as<Literal>().value.integer());
    parameters = parameters.subspan(1);
  }
  for (const ExprRef& parameter : parameters) {
    ExprRef key = as_name(parameter);
    if (!key->is<UnresolvedColumn>() || !repartition.shuffle) {
      fail(repartition.shuffle ? "_LEGACY_ERROR_TEMP_1047" : "_LEGACY_ERROR_TEMP_1048",
           "The {} hint takes a number of partitions{}.", name, repartition.shuffle ? " and columns" : "");
    }
    if (name == "repartition_by_range") {
      repartition.ranges.push_back({std::move(key)});
    } else {
      repartition.keys.push_back(std::move(key));
    }
  }
  return repartition;
}

}  // namespace

Relation apply_join_hints(Relation relation, const std::string& table, const Environment& environment) {
  if (!environment.join_hints) return relation;
  for (const JoinHint& hint : *environment.join_hints) {
    if (same_name(hint.table, table, environment.case_sensitive())) return with_hint(relation, hint.strategy);
  }
  return relation;
}

Relation resolve_hint(const Plan& plan, const Environment& environment) {
  const auto& hint = plan.as<UnresolvedHint>();
  const std::string name = ascii_lower(hint.name);
  if (const std::string_view strategy = join_strategy(name); !strategy.empty()) {
    return resolve_join_hint(plan, std::string(strategy), environment);
  }
  constexpr auto kPartitioning =
      std::to_array<std::string_view>({"coalesce", "rebalance", "repartition", "repartition_by_range"});
  // Like Spark, pass over the hints of other engines.
  if (std::ranges::find(kPartitioning, name) == kPartitioning.end()) return resolve_input(plan, environment);
  return resolve_repartition(*make_plan(read_repartition(name, hint.parameters), plan.inputs), environment);
}

}  // namespace firesteel
