#include <algorithm>

#include "expr/binding.h"
#include "optimizer/aggregate_parts.h"
#include "optimizer/conditions.h"
#include "optimizer/estimates/estimator.h"
#include "optimizer/rules/rules.h"
#include "optimizer/subqueries/decorrelation.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

// Comparing rows with an aggregate of their own group joins a table to a grouping of itself. A window gives the same
// from one scan (Zuzarte and others, "WinMagic"), but it sorts, so it pays only where a join leaves few of the groups.

namespace firesteel {
namespace {

constexpr double kLargestShareOfGroups = 0.02;

class SelfJoin {
 public:
  /// `grouping` has one key, which the join equates with the column `key` of its other input.
  SelfJoin(const Plan& grouping, ColumnId key, Estimator& estimator)
      : grouping_(grouping), key_(key), estimator_(estimator) {}

  /// `plan` with the grouping's columns too, or null.
  PlanRef add_window(const PlanRef& plan, bool has_few_groups) const {
    if (plan->is<Scan>()) return has_few_groups ? window_over_scan(*plan) : nullptr;
    const auto* join = plan->try_as<Join>();
    const bool is_plain =
        plan->is<Project>() || plan->is<Filter>() || (join != nullptr && join->type == JoinType::Inner);
    if (!is_plain || !all_deterministic(plan->exprs())) return nullptr;
    Plans inputs = plan->inputs;
    const auto source = std::ranges::find_if(inputs, [&](const PlanRef& input) { return yields_column(*input, key_); });
    if (source == inputs.end()) return nullptr;
    if (join != nullptr) {
      has_few_groups = has_few_groups || leaves_few_groups(*join, *source, inputs[source == inputs.begin() ? 1 : 0]);
    }
    *source = add_window(*source, has_few_groups);
    if (!*source) return nullptr;
    if (join != nullptr) return make_join(*join, inputs[0], inputs[1]);
    return plan->is<Filter>() ? over_input(plan, *source) : with_more_columns(*plan, *source, grouping_.output);
  }

 private:
  bool leaves_few_groups(const Join& join, const PlanRef& source, const PlanRef& other) const {
    const JoinKeys keys = split_join_keys(join.condition, source->output, other->output);
    for (size_t index = 0; index < keys.left.size(); ++index) {
      if (!is_column(*keys.left[index], key_)) continue;
      const KeyEstimate key{estimator_.value(source, keys.left[index]), estimator_.value(other, keys.right[index])};
      if (matched_share({&key, 1}, estimator_.rows(other)) <= kLargestShareOfGroups) return true;
    }
    return false;
  }

  PlanRef window_over_scan(const Plan& plan) const {
    const auto& scan = plan.as<Scan>();
    const auto& grouped = grouping_.inputs[0]->as<Scan>();
    if (scan.source->description() != grouped.source->description() ||
        scan.source->schema() != grouped.source->schema()) {
      return nullptr;
    }
    const Substitutions same_fields = substitutions_of(grouped.columns, make_column_refs(scan.columns));
    const auto& aggregate = grouping_.as<Aggregate>();
    const ExprRef key = substitute(aggregate.keys[0], same_fields);
    const Exprs shared_filters = substitute(grouped.filters, same_fields);
    const auto is_shared = [&](const ExprRef& filter) { return contains_expr(scan.filters, *filter); };
    if (!is_column(*key, key_) || !std::ranges::all_of(shared_filters, is_shared)) return nullptr;

    Window window{.partition_by = {key}};
    for (const ExprRef& call : substitute(aggregate.aggregates, same_fields))
      window.functions.push_back(over_partition(*call));
    const Columns results(grouping_.output.begin() + 1, grouping_.output.end());
    const PlanRef rows =
        make_plan(Scan{.source = scan.source, .columns = scan.columns, .filters = shared_filters}, {}, scan.columns);
    const PlanRef windowed = make_plan(std::move(window), {rows}, concatenated(scan.columns, results));
    Exprs other_filters = scan.filters;
    std::erase_if(other_filters, [&](const ExprRef& filter) { return contains_expr(shared_filters, *filter); });
    return make_project(make_filter(windowed, join_conjuncts(other_filters)),
                        concatenated(make_column_refs(windowed->output), {key}),
                        concatenated(windowed->output, {grouping_.output[0]}));
  }

  static ExprRef over_partition(const Expr& call) {
    const auto& aggregate = call.as<AggregateCall>();
    const WindowCall whole{.name = aggregate.name,
                           .options = aggregate.options,
                           .arguments = call.children.size(),
                           .frame = {.is_range = false, .upper = {.kind = FrameBound::Kind::UnboundedFollowing}},
                           .settings = aggregate.settings};
    return make_expr(whole, call.children, call.type, call.nullable, call.own_traits);
  }

  const Plan& grouping_;
  ColumnId key_;
  Estimator& estimator_;
};

/// `id`, and the columns that an inner join at the top of `plan` equates with it.
std::vector<ColumnId> equal_columns(const Plan& plan, ColumnId id) {
  std::vector<ColumnId> equal = {id};
  const auto* join = plan.try_as<Join>();
  if (join == nullptr || join->type != JoinType::Inner) return equal;
  for (const ExprRef& conjunct : split_conjuncts(join->condition)) {
    if (!is_call(*conjunct, "=")) continue;
    for (const size_t side : {0, 1}) {
      const auto* other = conjunct->children[1 - side]->try_as<ColumnRef>();
      if (other != nullptr && is_column(*conjunct->children[side], id)) equal.push_back(other->id);
    }
  }
  return equal;
}

bool groups_a_scan_by_one_key(const Plan& plan) {
  const auto* aggregate = plan.try_as<Aggregate>();
  return aggregate != nullptr && aggregate->keys.size() == 1 && groups_exactly(aggregate->keys[0]->type) &&
         plan.inputs[0]->is<Scan>() && !aggregate->aggregates.empty() && all_deterministic(aggregate->aggregates) &&
         std::ranges::none_of(aggregate->aggregates, [](const ExprRef& call) {
           return aggregate_filter(*call) || bind_aggregate(*call).order_sensitive;
         });
}

}  // namespace

PlanRef replace_self_joins(const PlanRef& plan, Estimator& estimator) {
  const auto* join = plan->try_as<Join>();
  if (join == nullptr || join->type != JoinType::Inner || !groups_a_scan_by_one_key(*plan->inputs[1])) return plan;
  const Plan& grouping = *plan->inputs[1];
  Exprs conjuncts = split_conjuncts(join->condition);
  for (ExprRef& conjunct : conjuncts) {
    const JoinKeys keys = split_join_keys(conjunct, plan->inputs[0]->output, grouping.output);
    if (keys.left.empty() || keys.null_safe[0] || !keys.left[0]->is<ColumnRef>()) continue;
    if (!is_column(*keys.right[0], grouping.output[0].id)) continue;
    for (const ColumnId key : equal_columns(*plan->inputs[0], keys.left[0]->as<ColumnRef>().id)) {
      const PlanRef windowed = SelfJoin(grouping, key, estimator).add_window(plan->inputs[0], false);
      if (!windowed) continue;
      conjunct = make_operator("isnotnull", {keys.left[0]});
      return make_selection(make_filter(windowed, join_conjuncts(conjuncts)), plan->output);
    }
  }
  return plan;
}

}  // namespace firesteel
