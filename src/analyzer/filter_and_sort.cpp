// The operations that keep their input's columns, yet may use others that a projection under them dropped.

#include "analyzer/dropped_columns.h"
#include "analyzer/grouping.h"
#include "analyzer/plan_resolvers.h"
#include "analyzer/positions.h"
#include "analyzer/window_calls.h"

#include "analyzer/time_windows.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// The resolver's input, with all that `exprs` read. Their aggregates become columns.
PlanRef input_for(const ExprResolver& resolver, Exprs& exprs, Clause clause) {
  const Relation& input = resolver.input();
  if (!resolver.reached_below()) return input.plan;
  Grouping* grouping = input.scope->grouping.get();
  if (grouping != nullptr) {
    for (ExprRef& expr : exprs) expr = grouping->rewrite(expr, clause);
  }
  return expose_dropped_columns(input.plan, exprs, grouping, resolver.settings());
}

bool is_order_by_all(const std::vector<SortOrder>& orders, ExprResolver& resolver) {
  const auto* column = orders.size() == 1 ? orders.front().expr->try_as<UnresolvedColumn>() : nullptr;
  return column != nullptr && column->parts.size() == 1 && same_name(column->parts.front(), "all", false) &&
         !resolver.find_in_input(*column);
}

ExprRef resolve_sort_key(const ExprRef& key, ExprResolver& resolver) {
  const std::optional<int64_t> position = written_position(*key);
  if (!position || !resolver.settings()->flag("spark.sql.orderByOrdinal")) return resolver.resolve(key).expr;
  const Attributes& visible = resolver.input().visible();
  if (*position < 1 || *position > std::ssize(visible)) {
    fail("ORDER_BY_POS_OUT_OF_RANGE", "ORDER BY {} is outside the select list, which has {} items.", *position,
         visible.size());
  }
  return visible[static_cast<size_t>(*position) - 1]->reference;
}

void set_sort_keys(std::vector<SortOrder>& orders, const Exprs& keys) {
  for (size_t index = 0; index < orders.size(); ++index) {
    check_orderable(keys[index]->type);
    orders[index].expr = keys[index];
  }
}

}  // namespace

Relation resolve_filter(const Plan& plan, const Environment& environment) {
  const Relation rows = resolve_input(plan, environment);
  ExprResolver resolver(add_time_window(rows, plan.exprs(), {}, environment), environment, Clause::Where);
  Exprs condition{resolver.resolve_condition(plan.as<Filter>().condition, "DATATYPE_MISMATCH.FILTER_NOT_BOOLEAN")};
  const PlanRef input = input_for(resolver, condition, Clause::Where);
  return rows.with_plan(make_filter(input, condition.front()));
}

Relation resolve_order_by(const Plan& plan, const Environment& environment) {
  const auto& order_by = plan.as<OrderBy>();
  ExprResolver resolver(resolve_input(plan, environment), environment, Clause::OrderBy);
  Sort sort{.orders = order_by.orders, .global = order_by.global};
  Exprs keys;
  if (is_order_by_all(sort.orders, resolver)) {
    keys = references_to(resolver.input().visible());
    sort.orders.resize(keys.size(), order_by.orders.front());
  } else {
    for (const SortOrder& order : sort.orders) keys.push_back(resolve_sort_key(order.expr, resolver));
  }
  const PlanRef input = input_for(resolver, keys, Clause::OrderBy);
  set_sort_keys(sort.orders, keys);
  return resolver.input().with_plan(make_plan(std::move(sort), {input}, input->output));
}

Relation resolve_repartition(const Plan& plan, const Environment& environment) {
  Repartition repartition = plan.as<Repartition>();
  if (repartition.partitions && *repartition.partitions <= 0) {
    fail("INVALID_PARAMETER_VALUE.INTEGER", "The number of partitions must be more than zero, not {}.",
         *repartition.partitions);
  }
  ExprResolver resolver(resolve_input(plan, environment), environment, Clause::Where);
  Exprs keys = exprs_of(resolver.resolve_all(plan.exprs()));
  const PlanRef input = input_for(resolver, keys, Clause::Where);
  if (repartition.ranges.empty()) {
    repartition.keys = std::move(keys);
  } else {
    set_sort_keys(repartition.ranges, keys);
  }
  return resolver.input().with_plan(make_plan(std::move(repartition), {input}, input->output));
}

}  // namespace firesteel
