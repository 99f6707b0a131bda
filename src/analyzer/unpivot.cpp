#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "analyzer/expr_resolver.h"
#include "analyzer/plan_resolvers.h"
#include "expr/binding.h"
#include "functions/coercion.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// The values that make one output row of each input row.
struct ValueGroup {
  std::vector<Resolved> values;
  std::optional<std::string> label;
};

std::vector<Resolved> other_columns(const Attributes& visible, const std::vector<Resolved>& taken) {
  std::unordered_set<ColumnId> origins;
  for (const Resolved& value : taken) {
    if (!value.attribute) {
      fail("UNPIVOT_REQUIRES_ATTRIBUTES",
           "UNPIVOT can find the other columns only if those given are plain columns, unlike {}.", value.column_name());
    }
    origins.insert(value.attribute->origin);
  }
  std::vector<Resolved> others;
  for (const AttributeRef& attribute : visible) {
    if (!origins.contains(attribute->origin)) others.push_back(refer_to(attribute));
  }
  return others;
}

std::vector<ValueGroup> resolve_groups(const Unpivot& unpivot, const std::vector<Resolved>& ids,
                                       ExprResolver& resolver) {
  std::vector<ValueGroup> groups;
  if (!unpivot.groups) {
    for (const Resolved& value : other_columns(resolver.input().visible(), ids)) groups.push_back({{value}});
  }
  for (const Unpivot::Group& group : unpivot.groups.value_or(std::vector<Unpivot::Group>{})) {
    std::vector<Resolved> values = resolver.resolve_all(group.values);
    if (group.values.size() == 1 && ExprResolver::is_star(*group.values.front())) {
      for (const Resolved& value : values) groups.push_back({{value}});
    } else if (values.size() == unpivot.value_names.size()) {
      groups.push_back({std::move(values), group.label});
    } else {
      fail("UNPIVOT_VALUE_SIZE_MISMATCH", "Each group of UNPIVOT needs {} columns, and one has {}.",
           unpivot.value_names.size(), values.size());
    }
  }
  if (groups.empty()) fail("UNPIVOT_REQUIRES_VALUE_COLUMNS", "UNPIVOT needs at least one column that is not an id.");
  return groups;
}

Column value_column(const std::vector<ValueGroup>& groups, size_t position, std::string name,
                    const Settings& settings) {
  Column column{.id = new_column_id(), .name = std::move(name), .nullable = false};
  for (const ValueGroup& group : groups) {
    const Resolved& value = group.values[position];
    const auto type = wider_type_without_strings(column.type, value.expr->type, settings);
    if (!type) {
      fail("UNPIVOT_VALUE_DATA_TYPE_MISMATCH", "UNPIVOT cannot put `{}`, a {}, in one column with a {}.",
           value.column_name(), value.expr->type.sql(), column.type.sql());
    }
    column.type = *type;
    column.nullable = column.nullable || value.expr->nullable;
  }
  return column;
}

std::string label_of(const ValueGroup& group) {
  std::vector<std::string> names;
  for (const Resolved& value : group.values) names.push_back(value.column_name());
  return group.label.value_or(fmt::format("{}", fmt::join(names, "_")));
}

AttributeRef id_attribute(const Resolved& id) {
  Column column = new_column(id.column_name(), *id.expr);
  column.metadata = id.metadata;
  return id.attribute ? with_column(*id.attribute, std::move(column)) : make_attribute(std::move(column));
}

}  // namespace

Relation resolve_unpivot(const Plan& plan, const Environment& environment) {
  const auto& unpivot = plan.as<Unpivot>();
  const SettingsRef& settings = environment.settings;
  ExprResolver resolver(resolve_input(plan, environment), environment, Clause::Other);
  std::vector<Resolved> ids = resolver.resolve_all(unpivot.ids.value_or(Exprs{}));
  const std::vector<ValueGroup> groups = resolve_groups(unpivot, ids, resolver);
  if (!unpivot.ids) {
    std::vector<Resolved> values;
    for (const ValueGroup& group : groups) values.insert(values.end(), group.values.begin(), group.values.end());
    ids = other_columns(resolver.input().visible(), values);
  }

  Columns value_columns;
  for (const std::string& name : unpivot.value_names) {
    value_columns.push_back(value_column(groups, value_columns.size(), name, *settings));
  }
  Attributes visible;
  std::ranges::transform(ids, std::back_inserter(visible), id_attribute);
  visible.push_back(make_attribute({new_column_id(), unpivot.label_name, TypeKind::String, false}));
  std::ranges::copy(make_attributes(value_columns), std::back_inserter(visible));

  Expand expand;
  for (const ValueGroup& group : groups) {
    Exprs& projection = expand.projections.emplace_back(exprs_of(ids));
    projection.push_back(make_string(label_of(group)));
    for (size_t index = 0; index < value_columns.size(); ++index) {
      projection.push_back(make_cast(group.values[index].expr, value_columns[index].type, settings));
    }
  }
  ExprRef has_value;
  for (size_t index = 0; index < value_columns.size() && !unpivot.include_nulls; ++index) {
    const ExprRef is_present = make_call("isnotnull", {make_column_ref(value_columns[index])}, settings);
    has_value = has_value ? make_call("or", {has_value, is_present}, settings) : is_present;
  }
  const PlanRef rows = make_plan(std::move(expand), {resolver.input().plan}, columns_of(visible));
  return {make_filter(rows, has_value), make_scope(std::move(visible)), resolver.input().frames};
}

}  // namespace firesteel
