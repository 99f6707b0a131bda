#include "analyzer/distinct.h"

#include <algorithm>

#include "analyzer/plan_resolvers.h"
#include "analyzer/suggestions.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// For each visible column, whether one of the names means it.
std::vector<bool> find_keys(const Attributes& visible, const std::vector<std::string>& names, bool case_sensitive) {
  std::vector<bool> is_key(visible.size());
  for (const std::string& name : names) {
    bool found = false;
    for (size_t position = 0; position < visible.size(); ++position) {
      if (same_name(visible[position]->column.name, name, case_sensitive)) is_key[position] = found = true;
    }
    if (!found) fail_unknown_name("_LEGACY_ERROR_TEMP_1201", name, visible);
  }
  return is_key;
}

Relation keep_first_rows(const Relation& input, const std::vector<std::string>& names, const Environment& environment) {
  Attributes visible = input.visible();
  const std::vector<bool> is_key = find_keys(visible, names, environment.case_sensitive());
  Aggregate aggregate;
  Columns output;
  Columns other_columns;
  for (size_t position = 0; position < visible.size(); ++position) {
    AttributeRef& attribute = visible[position];
    Column column = attribute->column;
    if (is_key[position]) {
      check_comparable(column);
      aggregate.keys.push_back(attribute->reference);
      output.push_back(std::move(column));
      continue;
    }
    aggregate.aggregates.push_back(make_aggregate("first", {attribute->reference}, environment.settings));
    column.id = new_column_id();
    attribute = with_column(*attribute, column);
    other_columns.push_back(std::move(column));
  }
  output.insert(output.end(), other_columns.begin(), other_columns.end());
  return {make_plan(std::move(aggregate), {input.plan}, std::move(output)), make_scope(std::move(visible)),
          input.frames};
}

}  // namespace

void check_comparable(const Column& column) {
  const bool has_map = column.type.contains(TypeKind::Map);
  if (!has_map && !column.type.contains(TypeKind::Variant)) return;
  fail(has_map ? "UNSUPPORTED_FEATURE.SET_OPERATION_ON_MAP_TYPE" : "UNSUPPORTED_FEATURE.SET_OPERATION_ON_VARIANT_TYPE",
       "Rows cannot be compared by `{}`, which is a {}.", column.name, column.type.sql());
}

Relation make_distinct_rows(const Relation& input) {
  const Relation rows = materialize(input);
  std::ranges::for_each(rows.plan->output, check_comparable);
  return rows.with_plan(rows.plan->output.empty() ? make_plan(Limit{.count = 1}, {rows.plan})
                                                  : make_distinct(rows.plan));
}

Relation resolve_deduplicate(const Plan& plan, const Environment& environment) {
  const std::vector<std::string>& names = plan.as<Deduplicate>().column_names;
  const Relation input = resolve_input(plan, environment);
  Relation result = names.empty() ? make_distinct_rows(input) : keep_first_rows(materialize(input), names, environment);
  // Unlike SQL's DISTINCT, this leaves dropped columns in reach of a filter or a sort.
  result.scope = std::make_shared<Scope>(Scope{.visible = result.visible(), .below = input.scope->below});
  return result;
}

}  // namespace firesteel
