#include <algorithm>

#include "expr/binding.h"
#include "optimizer/aggregate_parts.h"
#include "optimizer/conditions.h"
#include "optimizer/estimates/costs.h"
#include "optimizer/estimates/estimator.h"
#include "optimizer/rules/rules.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

// Eager aggregation: the input of a join that holds all that is aggregated is grouped first, by the columns that the
// join and the keys read, and the Aggregate above combines the results.

namespace firesteel {
namespace {

/// Estimates are rough, so the new plan must look clearly cheaper, and the saving be worth an operator.
constexpr double kRequiredCostShare = 0.8;
constexpr double kLeastRows = 50'000;

bool is_row_count(const Expr& call) {
  return call.as<AggregateCall>().name == "count" && call.children.size() == 1 && call.children[0]->is<Literal>() &&
         !is_null_literal(*call.children[0]);
}

bool is_column_or_cast(const Expr& expr) {
  return expr.is<Cast>() ? is_column_or_cast(*expr.children[0]) : expr.is<ColumnRef>();
}

/// An Aggregate directly over a join, and the side of the join to group first.
class EarlyGrouping {
 public:
  EarlyGrouping(PlanRef aggregate, size_t side)
      : plan_(std::move(aggregate)), join_(plan_->inputs[0]), side_(side), input_(join_->inputs[side]) {
    keys_ = columns_among(input_->output, columns_read(concatenated(aggregate_node().keys, join_->exprs())));
  }

  bool is_valid() const {
    const ColumnSet columns = column_set(input_->output);
    return !keys_.empty() && std::ranges::all_of(keys_, is_exact_key) &&
           std::ranges::all_of(aggregate_node().aggregates, [&](const ExprRef& call) {
             // It will see rows without a match, and will not see the rows of nulls that an outer join adds.
             const bool ignores_padding =
                 is_row_count(*call) || (!aggregate_filter(*call) && is_column_or_cast(*call->children[0]));
             return can_combine(*call) && reads_only(call, columns) && (ignores_padding || !is_padded()) &&
                    std::ranges::all_of(call->children, [](const ExprRef& child) { return runs_anywhere(*child); });
           });
  }

  bool pays(Estimator& estimator) const {
    const double joined = estimator.rows(join_);
    if (joined < kLeastRows) return false;
    const double rows = estimator.rows(input_);
    const double group_share = estimator.groups(input_, make_column_refs(keys_)) / rows;
    const auto& join = join_->as<Join>();
    const bool is_built = (join.build == JoinSide::Left) == (side_ == 0);
    const bool is_filtered = !is_built && (join.type == JoinType::Inner || is_padded());
    const double grouped = is_filtered ? std::min(rows, joined) : rows;

    const Columns upper_keys(plan_->output.begin(), plan_->output.begin() + std::ssize(aggregate_node().keys));
    const double each_joined_row = probe_cost(estimator.rows(join_->inputs[join.build == JoinSide::Left ? 0 : 1])) +
                                   kOutputCost + grouping_cost(estimator.rows(plan_), row_width(upper_keys));
    const double holding = build_cost(row_width(input_->output));
    const double before = (joined * each_joined_row) + (is_built ? rows * holding : 0);
    const double groups = grouped * group_share;
    const double grouping = (grouped * grouping_cost(groups, row_width(keys_))) + (groups * holding);
    return grouping + (before * group_share) < before * kRequiredCostShare;
  }

  /// The grouped input.
  PlanRef group_input() const {
    Columns output = keys_;
    for (const ExprRef& call : aggregate_node().aggregates) output.push_back(new_column("partial", *call));
    return make_plan(Aggregate{.keys = make_column_refs(keys_), .aggregates = aggregate_node().aggregates}, {input_},
                     std::move(output));
  }

  /// The whole, over a plan with the output of `group_input`.
  PlanRef combine(const PlanRef& grouped) const {
    const Aggregate& original = aggregate_node();
    Aggregate upper{.keys = original.keys};
    Columns output(plan_->output.begin(), plan_->output.begin() + std::ssize(original.keys));
    Exprs results = make_column_refs(output);
    for (const ExprRef& call : original.aggregates) {
      ExprRef partial = make_column_ref(grouped->output[keys_.size() + upper.aggregates.size()])->with_nullable(true);
      if (is_padded() && is_row_count(*call)) partial = make_operator("coalesce", {partial, make_long(1)});
      upper.aggregates.push_back(combine_partials(*call, partial));
      output.push_back(new_column("combined", *upper.aggregates.back()));
      results.push_back(finish_combined(*call, make_column_ref(output.back())));
    }
    Plans inputs = join_->inputs;
    inputs[side_] = grouped;
    const PlanRef joined = make_join(join_->as<Join>(), inputs[0], inputs[1]);
    return make_project(make_plan(std::move(upper), {joined}, std::move(output)), std::move(results), plan_->output);
  }

 private:
  static bool is_exact_key(const Column& key) { return groups_exactly(key.type); }
  const Aggregate& aggregate_node() const { return plan_->as<Aggregate>(); }
  bool is_padded() const { return side_ == 1 && join_->as<Join>().type == JoinType::Left; }

  PlanRef plan_;
  PlanRef join_;
  size_t side_;
  PlanRef input_;
  Columns keys_;
};

/// The Aggregate directly over the join below it, or null if there is none that suits.
PlanRef directly_over_join(const PlanRef& plan) {
  const PlanRef& input = plan->inputs[0];
  if (!all_deterministic(plan->exprs()) || !all_deterministic(input->exprs())) return nullptr;
  if (const auto* project = input->try_as<Project>(); project != nullptr && input->inputs[0]->is<Join>()) {
    const PlanRef inlined = substitute_in_node(plan, substitutions_of(input->output, project->exprs));
    return directly_over_join(inlined->with_inputs(input->inputs));
  }
  const auto* join = input->try_as<Join>();
  return join != nullptr && (join->type == JoinType::Inner || join->type == JoinType::Left) ? plan : nullptr;
}

}  // namespace

PlanRef push_aggregates(const PlanRef& plan, Estimator& estimator) {
  const PlanRef aggregate = plan->is<Aggregate>() ? directly_over_join(plan) : nullptr;
  if (!aggregate) return plan;
  for (const size_t side : {1, 0}) {
    const EarlyGrouping early(aggregate, side);
    if (early.is_valid() && early.pays(estimator))
      return early.combine(push_aggregates(early.group_input(), estimator));
  }
  return plan;
}

}  // namespace firesteel
