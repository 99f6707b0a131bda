// `withColumns`, `withColumnsRenamed` and `drop`.

#include <algorithm>
#include <unordered_set>

#include "analyzer/plan_resolvers.h"
#include "analyzer/select_list.h"
#include "analyzer/suggestions.h"
#include "analyzer/time_windows.h"

namespace firesteel {
namespace {

const std::string& alias_name(const ExprRef& alias) { return alias->as<Alias>().names.front(); }

void check_distinct_names(const Exprs& aliases, bool case_sensitive) {
  for (auto alias = aliases.begin(); alias != aliases.end(); ++alias) {
    const auto is_same = [&](const ExprRef& other) {
      return same_name(alias_name(other), alias_name(*alias), case_sensitive);
    };
    if (std::any_of(aliases.begin(), alias, is_same)) {
      fail("COLUMN_ALREADY_EXISTS", "The column `{}` is given twice.", alias_name(*alias));
    }
  }
}

/// Unlike an alias in a select list, a column given here does not inherit metadata.
ExprRef with_own_metadata(const ExprRef& alias) {
  const auto& [names, metadata] = alias->as<Alias>();
  return make_expr(Alias{names, metadata.value_or("")}, alias->children);
}

}  // namespace

Relation resolve_with_columns(const Plan& plan, const Environment& environment) {
  const auto& [columns, must_exist] = plan.as<WithColumns>();
  const bool case_sensitive = environment.case_sensitive();
  check_distinct_names(columns, case_sensitive);
  const Relation input = add_time_window(resolve_input(plan, environment), columns, {}, environment);
  SelectList list(input, environment);
  std::vector<bool> replaces(columns.size());
  for (const AttributeRef& attribute : input.visible()) {
    const auto replacement = std::ranges::find_if(columns, [&](const ExprRef& alias) {
      return same_name(alias_name(alias), attribute->column.name, case_sensitive);
    });
    if (replacement == columns.end()) {
      list.keep(attribute);
    } else {
      list.add(with_own_metadata(*replacement));
      replaces[replacement - columns.begin()] = true;
    }
  }
  for (size_t index = 0; index < columns.size(); ++index) {
    if (replaces[index]) continue;
    if (must_exist) fail_unresolved_column({alias_name(columns[index])}, input.visible());
    list.add(with_own_metadata(columns[index]));
  }
  return list.build();
}

Relation resolve_rename_columns(const Plan& plan, const Environment& environment) {
  const Relation input = resolve_input(plan, environment);
  Attributes visible = input.visible();
  for (const auto& [from, to] : plan.as<RenameColumns>().renames) {
    for (AttributeRef& attribute : visible) {
      if (same_name(attribute->column.name, from, environment.case_sensitive())) attribute = renamed(*attribute, to);
    }
  }
  return with_visible(input, std::move(visible));
}

Relation resolve_drop_columns(const Plan& plan, const Environment& environment) {
  const auto& drop = plan.as<DropColumns>();
  const Relation input = resolve_input(plan, environment);
  ExprResolver resolver(input, environment, Clause::Other);
  std::unordered_set<ColumnId> origins;
  for (const ExprRef& expr : drop.columns) {
    const auto* column = expr->try_as<UnresolvedColumn>();
    const std::optional<Resolved> found = column != nullptr ? resolver.find_column(*column) : std::nullopt;
    if (found && found->attribute) origins.insert(found->attribute->origin);
  }
  Attributes visible = input.visible();
  std::erase_if(visible, [&](const AttributeRef& attribute) {
    return origins.contains(attribute->origin) || std::ranges::any_of(drop.names, [&](const std::string& name) {
             return same_name(attribute->column.name, name, environment.case_sensitive());
           });
  });
  return with_visible(input, std::move(visible));
}

}  // namespace firesteel
