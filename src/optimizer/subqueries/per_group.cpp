#include "expr/binding.h"
#include "optimizer/conditions.h"
#include "optimizer/subqueries/decorrelation.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"
#include "plan/plan_exprs.h"

// Turns a node that ran once for each outer row into one that runs once for each group of its input.

namespace firesteel {

PlanRef raise_projection_over_limit(const PlanRef& limit) {
  const PlanRef& input = limit->inputs[0];
  if (!input->is<Project>()) return limit;
  return input->with_inputs({raise_projection_over_limit(over_input(limit, input->inputs[0]))});
}

PlanRef limit_each_group(const PlanRef& input, const Limit& limit, Exprs keys) {
  const auto* sort = input->try_as<Sort>();
  const WindowCall row_number{.name = "row_number", .frame = {.is_range = false}, .settings = Settings::defaults()};
  Window window{.partition_by = std::move(keys),
                .order_by = sort != nullptr ? sort->orders : std::vector<SortOrder>{},
                .functions = {make_expr(row_number, {}, TypeKind::Int, false)}};
  const Column number = new_column("row_number", *window.functions[0]);
  const PlanRef numbered =
      make_plan(std::move(window), {sort != nullptr ? input->inputs[0] : input}, concatenated(input->output, {number}));
  const ExprRef position = make_cast(make_column_ref(number), TypeKind::Long, Settings::defaults());
  Exprs bounds;
  if (limit.offset > 0) bounds.push_back(make_operator(">", {position, make_long(limit.offset)}));
  if (limit.count) bounds.push_back(make_operator("<=", {position, make_long(limit.offset + *limit.count)}));
  return make_filter(numbered, join_conjuncts(bounds));
}

PlanRef with_more_keys(const Plan& aggregate, const PlanRef& input, const Exprs& keys, const Columns& columns) {
  Aggregate grouped = aggregate.as<Aggregate>();
  grouped.keys = concatenated(keys, grouped.keys);
  return make_plan(std::move(grouped), {input}, concatenated(columns, aggregate.output));
}

PlanRef with_more_columns(const Plan& project, const PlanRef& input, const Columns& columns) {
  const ColumnSet present = column_set(project.output);
  Columns missing = columns;
  std::erase_if(missing, [&](const Column& column) { return present.contains(column.id); });
  return make_project(input, concatenated(project.as<Project>().exprs, make_column_refs(missing)),
                      concatenated(project.output, missing));
}

PlanRef with_more_partition_keys(const Plan& window, const PlanRef& input, const Exprs& keys) {
  Window partitioned = window.as<Window>();
  partitioned.partition_by = concatenated(keys, partitioned.partition_by);
  return make_plan(std::move(partitioned), {input}, concatenated(input->output, added_columns(window)));
}

}  // namespace firesteel
