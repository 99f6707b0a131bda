#include "analyzer/window_extraction.h"

#include <algorithm>
#include <span>

#include "analyzer/pending_exprs.h"
#include "plan/operators.h"

namespace firesteel {
namespace {

/// The calls that one Window node computes.
struct WindowGroup {
  ExprRef specification;
  Exprs calls;
  Columns columns;
};

bool same_window(const Expr& left, const Expr& right) {
  return left.same_payload(right) &&
         std::ranges::equal(std::span(left.children).subspan(1), std::span(right.children).subspan(1),
                            [](const ExprRef& one, const ExprRef& other) { return same_expr(*one, *other); });
}

bool reads_any(const ExprRef& expr, const Columns& columns) {
  return std::ranges::any_of(referenced_columns(expr),
                             [&](ColumnId id) { return std::ranges::find(columns, id, &Column::id) != columns.end(); });
}

/// Joins the last group with the same window, unless the call needs a result of that group or a later one.
ExprRef add_to_group(std::vector<WindowGroup>& groups, const ExprRef& pending) {
  auto group = std::find_if(groups.rbegin(), groups.rend(), [&](const WindowGroup& candidate) {
    return reads_any(pending, candidate.columns) || same_window(*candidate.specification, *pending);
  });
  if (group == groups.rend() || reads_any(pending, group->columns)) {
    groups.push_back({pending});
    group = groups.rbegin();
  }
  const ExprRef& call = pending->children.front();
  for (size_t index = 0; index < group->calls.size() && call->traits.deterministic; ++index) {
    if (same_expr(*group->calls[index], *call)) return make_column_ref(group->columns[index]);
  }
  group->calls.push_back(call);
  group->columns.push_back(new_column(call->as<WindowCall>().name, *call));
  return make_column_ref(group->columns.back());
}

PlanRef make_window(const PlanRef& input, const WindowGroup& group) {
  const auto& orders = group.specification->as<PendingWindow>().orders;
  const auto keys = std::span(group.specification->children).subspan(1);
  const auto partition_keys = keys.first(keys.size() - orders.size());
  Window window{.partition_by = Exprs(partition_keys.begin(), partition_keys.end()), .functions = group.calls};
  for (size_t index = 0; index < orders.size(); ++index) {
    window.order_by.push_back(
        {keys[partition_keys.size() + index], orders[index].descending, orders[index].nulls_first});
  }
  Columns output = input->output;
  output.insert(output.end(), group.columns.begin(), group.columns.end());
  return make_plan(std::move(window), {input}, std::move(output));
}

}  // namespace

PlanRef extract_windows(PlanRef input, Exprs& exprs) {
  std::vector<WindowGroup> groups;
  for (ExprRef& expr : exprs) {
    if (expr->children.empty()) continue;
    expr = transform_up(
        expr, [&](const ExprRef& part) { return part->is<PendingWindow>() ? add_to_group(groups, part) : part; });
  }
  for (const WindowGroup& group : groups) input = make_window(input, group);
  return input;
}

}  // namespace firesteel
