// SELECT, `select` and `groupBy`.

#include <algorithm>

#include "analyzer/distinct.h"
#include "analyzer/grouping.h"
#include "analyzer/pending_exprs.h"
#include "analyzer/plan_resolvers.h"
#include "analyzer/positions.h"
#include "analyzer/select_list.h"
#include "analyzer/time_windows.h"
#include "expr/binding.h"

namespace firesteel {
namespace {

/// For the clauses that can name the items of the select list.
ExprResolver resolver_beside(const SelectList& list, const Relation& input, const Environment& environment,
                             Clause clause) {
  ExprResolver resolver(input, environment, clause);
  for (size_t position = 0; position < list.size(); ++position) resolver.add_alias(list.item(position));
  return resolver;
}

ExprRef key_at_position(const SelectList& list, int64_t position) {
  if (position < 1 || std::cmp_greater(position, list.size())) {
    fail("GROUP_BY_POS_OUT_OF_RANGE", "GROUP BY {} is outside the select list, which has {} items.", position,
         list.size());
  }
  ExprRef key = list.item(static_cast<size_t>(position) - 1).expr;
  if (contains<AggregateCall>(key)) fail("GROUP_BY_POS_AGGREGATE", "GROUP BY {} names an aggregate.", position);
  return key;
}

bool reads_column_outside_aggregates(const ExprRef& expr) {
  if (expr->is<AggregateCall>()) return false;
  return expr->is<ColumnRef>() || std::ranges::any_of(expr->children, reads_column_outside_aggregates);
}

Exprs keys_of_group_by_all(const SelectList& list) {
  Exprs keys;
  bool needs_keys = false;
  for (size_t position = 0; position < list.size(); ++position) {
    ExprRef item = list.item(position).expr;
    needs_keys = needs_keys || reads_column_outside_aggregates(item);
    if (!contains<AggregateCall>(item)) keys.push_back(std::move(item));
  }
  if (keys.empty() && needs_keys) {
    fail("UNRESOLVED_ALL_IN_GROUP_BY", "GROUP BY ALL finds no item without an aggregate. Name the keys.");
  }
  return keys;
}

Exprs resolve_keys(const Select& select, const SelectList& list, const Relation& input,
                   const Environment& environment) {
  if (select.group_by_all) {
    const auto column = find_attribute(*input.scope, {"all"}, environment.case_sensitive());
    return column ? Exprs{column->attribute->reference} : keys_of_group_by_all(list);
  }
  ExprResolver resolver = environment.settings->flag("spark.sql.groupByAliases")
                              ? resolver_beside(list, input, environment, Clause::GroupBy)
                              : ExprResolver(input, environment, Clause::GroupBy);
  const bool by_position = environment.settings->flag("spark.sql.groupByOrdinal");
  Exprs keys;
  for (const ExprRef& key : select.group_by) {
    const std::optional<int64_t> position = by_position ? written_position(*key) : std::nullopt;
    if (position &&
        std::ranges::any_of(select.items, [](const ExprRef& item) { return ExprResolver::is_star(*item); })) {
      fail("STAR_GROUP_BY_POS", "GROUP BY cannot use positions in a select list that has a star.");
    }
    keys.push_back(position ? key_at_position(list, *position) : resolver.resolve(key).expr);
  }
  return keys;
}

/// The unresolved keys, with the items that positions stand for.
Exprs written_keys(const Select& select) {
  Exprs keys = select.group_by;
  for (ExprRef& key : keys) {
    const int64_t position = written_position(*key).value_or(0);
    if (position >= 1 && position <= std::ssize(select.items)) key = select.items[static_cast<size_t>(position) - 1];
  }
  return keys;
}

Relation aggregate(const Select& select, SelectList& list, const Relation& input, const Environment& environment) {
  const auto grouping = std::make_shared<Grouping>(input, resolve_keys(select, list, input, environment),
                                                   select.grouping_sets, environment.settings);
  if (!select.having) return list.build(grouping, nullptr);
  ExprResolver resolver = resolver_beside(list, input, environment, Clause::Having);
  resolver.set_grouping(*grouping);
  const ExprRef having = make_cast(resolver.resolve(select.having).expr, TypeKind::Boolean, environment.settings);
  if (contains<PendingWindow>(having)) fail("UNSUPPORTED_EXPR_FOR_OPERATOR", "HAVING cannot use a window function.");
  if (contains<PendingGenerator>(having)) fail_misplaced_generator();
  return list.build(grouping, having);
}

}  // namespace

Relation resolve_project(const Plan& plan, const Environment& environment) {
  const Exprs& items = plan.as<Project>().exprs;
  SelectList list(add_time_window(resolve_input(plan, environment), items, {}, environment), environment);
  for (const ExprRef& item : items) list.add(item);
  return list.build();
}

Relation resolve_select(const Plan& plan, const Environment& environment) {
  const auto& select = plan.as<Select>();
  const bool has_keys = !select.group_by.empty() || select.group_by_all || select.grouping_sets;
  if (select.having && !has_keys && environment.settings->flag("spark.sql.legacy.parser.havingWithoutGroupByAsWhere")) {
    const PlanRef rows = make_plan(Select{.items = select.items, .distinct = select.distinct}, plan.inputs);
    return resolve_filter(*make_plan(Filter{select.having}, {rows}), environment);
  }
  const Relation input =
      add_time_window(resolve_input(plan, environment), select.items, written_keys(select), environment);
  SelectList list(input, environment);
  for (const ExprRef& item : select.items) list.add(item);

  const Relation result = has_keys || select.having ? aggregate(select, list, input, environment) : list.build();
  return select.distinct ? make_distinct_rows(result) : result;
}

Relation resolve_group_by(const Plan& plan, const Environment& environment) {
  const auto& group_by = plan.as<GroupBy>();
  const Relation input =
      add_time_window(resolve_input(plan, environment), group_by.aggregates, group_by.keys, environment);
  SelectList list(input, environment);
  for (const ExprRef& key : group_by.keys) list.add(key);
  Exprs keys;
  for (size_t position = 0; position < list.size(); ++position) keys.push_back(list.item(position).expr);
  for (const ExprRef& item : group_by.aggregates) list.add(item);
  Relation result =
      list.build(std::make_shared<Grouping>(input, keys, group_by.grouping_sets, environment.settings), nullptr);
  if (environment.settings->flag("spark.sql.retainGroupColumns")) return result;
  return with_visible(result, {result.visible().begin() + std::ssize(keys), result.visible().end()});
}

}  // namespace firesteel
