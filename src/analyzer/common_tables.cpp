// WITH and WITH RECURSIVE.

#include "analyzer/common_tables.h"

#include <numeric>
#include <utility>

#include "analyzer/plan_resolvers.h"
#include "analyzer/set_operations.h"
#include "analyzer/substitution.h"
#include "analyzer/tables.h"
#include "base/ascii.h"

namespace firesteel {

/// A name that WITH defines.
struct CommonTable {
  const With::Definition* definition;
  bool may_recurse;
  /// Where it was defined.
  Environment environment;

  /// The plan that was resolved to check the definition, until a reference takes it.
  std::optional<Relation> unused;
  /// Set if the definition is not deterministic, so that all references must read one result.
  PlanRef shared;

  /// Set for the name inside its own definition.
  struct Self {
    uint64_t recursion_id;
    /// Nothing until the rows that start the recursion are resolved.
    std::optional<Columns> columns;

    bool is_read = false;
  };
  std::optional<Self> self;
};

namespace {

Environment define_tables(const With& with, Environment environment);

Columns fresh_columns(Columns columns) {
  for (Column& column : columns) column.id = new_column_id();
  return columns;
}

Relation read_previous_level(CommonTable::Self& self, const std::string& name) {
  if (!self.columns) {
    fail("INVALID_RECURSIVE_CTE", "`{}` can read itself only after a UNION ALL, whose first side gives its first rows.",
         name);
  }
  self.is_read = true;
  return make_relation(make_plan(PreviousLevel{self.recursion_id}, {}, fresh_columns(*self.columns)));
}

/// Whether `plan` reads the previous level. Fails if it does where a level's rows would not be enough.
bool check_recursive_reference(const Plan& plan, uint64_t recursion_id) {
  if (const auto* level = plan.try_as<PreviousLevel>()) return level->id == recursion_id;
  for (size_t side = 0; side < plan.inputs.size(); ++side) {
    if (!check_recursive_reference(*plan.inputs[side], recursion_id)) continue;
    const auto* join = plan.try_as<Join>();
    const bool is_kept_side = join == nullptr || join->type == JoinType::Inner ||
                              (join->type != JoinType::Full && side == (join->type == JoinType::Right ? 1 : 0));
    const auto* aggregate = plan.try_as<Aggregate>();
    if (!is_kept_side || (aggregate != nullptr && !aggregate->aggregates.empty()) || plan.is<Window>() ||
        plan.is<Sort>()) {
      fail("INVALID_RECURSIVE_REFERENCE.PLACE",
           "A recursive CTE cannot read itself under an aggregate, a window or a sort, or on the side of a join that "
           "may be missing.");
    }
    return true;
  }
  return false;
}

Relation make_recursion(const CommonTable& table, uint64_t id, const PlanRef& first, const PlanRef& step) {
  const SettingsRef& settings = table.environment.settings;
  check_recursive_reference(*step, id);
  const std::vector<DataType> types = common_column_types(*first, *step, *settings);
  for (size_t index = 0; index < types.size(); ++index) {
    if (types[index].same_as(first->output[index].type)) continue;
    fail("CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE", "Column {} of `{}` starts as a {}, and its recursion gives a {}.",
         index + 1, table.definition->name, first->output[index].type.sql(), step->output[index].type.sql());
  }

  const Plans inputs{cast_columns(first, types, settings), cast_columns(step, types, settings)};
  const Recursion recursion{
      id, table.definition->max_levels.value_or(settings->integer("spark.sql.cteRecursionLevelLimit"))};
  return make_relation(make_plan(recursion, inputs, merged_columns(*inputs[0], *inputs[1])));
}

Relation resolve_recursive(const CommonTable& table, Environment environment) {
  const auto id = static_cast<uint64_t>(new_column_id());
  const auto inner = std::make_shared<CommonTable>(CommonTable{.definition = table.definition,
                                                               .may_recurse = true,
                                                               .environment = environment,
                                                               .self = CommonTable::Self{.recursion_id = id}});
  CommonTable::Self& self = inner->self.value();
  environment.common_tables = inner;
  PlanRef body = table.definition->plan;
  for (; body->is<With>(); body = body->inputs.front()) environment = define_tables(body->as<With>(), environment);
  const auto* operation = body->try_as<SetOperation>();
  if (operation == nullptr || operation->kind != SetOperation::Kind::Union) return resolve_plan(body, environment);

  const Relation first = materialize(resolve_plan(body->inputs[0], environment));
  Columns& level = self.columns.emplace(first.plan->output);
  for (Column& column : level) column.nullable = true;
  while (true) {
    const Relation step = materialize(resolve_plan(body->inputs[1], environment));
    if (!self.is_read) return combine(*operation, first, step, environment.settings);
    if (!operation->all) fail("UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE", "A recursive CTE needs UNION ALL, not UNION.");
    Relation result = make_recursion(table, id, first.plan, step.plan);
    if (std::ranges::equal(result.plan->output, level, {}, &Column::type, &Column::type)) return result;
    // The step puts nulls inside nested values, and so must expect them in what it reads.
    for (size_t index = 0; index < level.size(); ++index) level[index].type = result.plan->output[index].type;
  }
}

Relation resolve_definition(const CommonTable& table, size_t depth) {
  Environment environment = table.environment;
  environment.depth = depth;
  return table.may_recurse ? resolve_recursive(table, environment) : resolve_plan(table.definition->plan, environment);
}

Relation read_table(CommonTable& table, const Environment& environment) {
  if (table.self) return read_previous_level(*table.self, table.definition->name);
  if (table.shared) {
    Reuse reuse{table.shared, std::vector<size_t>(table.shared->output.size())};
    std::iota(reuse.positions.begin(), reuse.positions.end(), 0);
    return make_relation(make_plan(std::move(reuse), {}, fresh_columns(table.shared->output)));
  }
  if (auto unused = std::exchange(table.unused, std::nullopt)) return *std::move(unused);
  return resolve_definition(table, environment.depth);
}

CommonTable* find_table(const Environment& environment, const std::string& name) {
  CommonTable* table = environment.common_tables.get();
  while (table != nullptr && !same_name(table->definition->name, name, environment.case_sensitive())) {
    table = table->environment.common_tables.get();
  }
  return table;
}

Environment define_tables(const With& with, Environment environment) {
  for (const With::Definition& definition : with.definitions) {
    const auto table = std::make_shared<CommonTable>(CommonTable{&definition, with.recursive, environment});
    const size_t earlier_calls = environment.query->nondeterministic_calls;
    table->unused = resolve_definition(*table, environment.depth);
    // A CTE inside a subquery may read the outer row, and then has no one result.
    if (environment.query->nondeterministic_calls != earlier_calls && environment.outer == nullptr) {
      table->shared = materialize(*table->unused).plan;
    }
    environment.common_tables = table;
  }
  return environment;
}

}  // namespace

std::optional<Relation> resolve_common_table(const NameParts& name, const Environment& environment) {
  if (name.size() != 1) return std::nullopt;
  CommonTable* table = find_table(environment, name.front());
  if (table == nullptr) return std::nullopt;
  const std::string policy = ascii_upper(environment.settings->text("spark.sql.legacy.ctePrecedencePolicy"));
  while (policy != "CORRECTED" && !table->self) {
    CommonTable* outer = find_table(table->environment, name.front());
    if (outer == nullptr || outer->self) break;
    if (policy == "EXCEPTION") {
      fail("AMBIGUOUS_ALIAS_IN_NESTED_CTE", "Both an inner and an outer WITH define `{}`.", name.front());
    }
    table = outer;
  }
  return qualify(read_table(*table, environment), {table->definition->name}, table->definition->column_names);
}

Relation resolve_with(const Plan& plan, const Environment& environment) {
  return resolve_input(plan, define_tables(plan.as<With>(), environment));
}

}  // namespace firesteel
