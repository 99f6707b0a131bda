#include "optimizer/row_guarantees.h"

#include <algorithm>

#include "optimizer/conditions.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"
#include "vector/batch.h"

namespace firesteel {
namespace {

bool never_repeats_rows(const Plan& plan) {
  const auto* sample = plan.try_as<Sample>();
  return sample != nullptr ? !sample->with_replacement : passes_through(plan) || plan.is<Window>();
}

bool keeps_every_row(const Plan& plan) {
  const auto* sort = plan.try_as<Sort>();
  return plan.is<Project>() || plan.is<Window>() || plan.is<Hint>() || (sort != nullptr && !sort->top);
}

bool join_is_unique_on(const Plan& plan, const ColumnSet& columns) {
  const JoinType type = plan.as<Join>().type;
  if (type == JoinType::Full || type == JoinType::Right) return false;
  const bool can_repeat = type == JoinType::Inner || type == JoinType::Left;
  return is_unique_on(*plan.inputs[0], columns) && (!can_repeat || matches_at_most_once(plan));
}

bool projection_is_unique_on(const Plan& plan, const ColumnSet& columns) {
  const Exprs& exprs = plan.as<Project>().exprs;
  ColumnSet sources;
  for (size_t index = 0; index < exprs.size(); ++index) {
    const auto* source = exprs[index]->try_as<ColumnRef>();
    if (source != nullptr && columns.contains(plan.output[index].id)) sources.insert(source->id);
  }
  return is_unique_on(*plan.inputs[0], sources);
}

}  // namespace

bool has_no_rows(const Plan& plan) { return plan.is<LocalData>() && plan.as<LocalData>().table->rows() == 0; }

bool has_at_most_one_row(const Plan& plan) { return is_unique_on(plan, {}); }

bool has_exactly_one_row(const Plan& plan) {
  if (keeps_every_row(plan)) return has_exactly_one_row(*plan.inputs[0]);
  return is_global_aggregate(plan) || (plan.is<LocalData>() && plan.as<LocalData>().table->rows() == 1);
}

bool is_one_empty_row(const Plan& plan) {
  return plan.is<LocalData>() && plan.output.empty() && has_exactly_one_row(plan);
}

bool is_global_aggregate(const Plan& plan) { return plan.is<Aggregate>() && plan.as<Aggregate>().keys.empty(); }

bool depends_on_run(const Plan& node) { return node.is<PreviousLevel>() || !all_deterministic(node.exprs()); }

bool is_unique_on(const Plan& plan, const ColumnSet& columns) {
  if (const auto* aggregate = plan.try_as<Aggregate>()) {
    return std::ranges::all_of(std::span(plan.output).first(aggregate->keys.size()),
                               [&](const Column& key) { return columns.contains(key.id); });
  }
  if (const auto* limit = plan.try_as<Limit>(); limit != nullptr && limit->count && *limit->count <= 1) return true;
  if (const auto* local = plan.try_as<LocalData>()) return local->table->rows() <= 1;
  if (plan.is<Range>()) return columns.contains(plan.output[0].id);
  if (plan.is<Project>()) return projection_is_unique_on(plan, columns);
  if (plan.is<Join>()) return !plan.as<Join>().lateral && join_is_unique_on(plan, columns);
  return never_repeats_rows(plan) && is_unique_on(*plan.inputs[0], columns);
}

bool matches_at_most_once(const Plan& join) {
  const JoinKeys keys = split_join_keys(join.as<Join>().condition, join.inputs[0]->output, join.inputs[1]->output);
  ColumnSet columns;
  for (const ExprRef& key : keys.right) {
    if (const auto* column = key->try_as<ColumnRef>()) columns.insert(column->id);
  }
  return is_unique_on(*join.inputs[1], columns);
}

}  // namespace firesteel
