#include "optimizer/estimates/estimator.h"

#include <algorithm>
#include <cmath>

#include "expr/binding.h"
#include "optimizer/conditions.h"
#include "optimizer/estimates/costs.h"
#include "optimizer/estimates/selectivity.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

constexpr double kGeneratedRows = 4;
constexpr double kRecursionLevels = 10;
constexpr double kUnknownRows = 1000;
/// An anti join is written in the hope of finding something.
constexpr double kLeastUnmatchedShare = 0.1;
/// Keeps products of many sizes finite.
constexpr double kMostRows = 1e30;

double own_work_per_input_row(const Plan& plan) {
  if (plan.is<Aggregate>()) return kGroupingCost;
  if (plan.is<Window>() || plan.is<Sort>()) return kSortingCost;
  return plan.is<Join>() ? kOutputCost : 0;
}

}  // namespace

double joined_rows(JoinType type, double left_rows, double pairs, double matched_share) {
  double rows = left_rows;
  if (type == JoinType::Inner) rows = pairs;
  if (type == JoinType::Left || type == JoinType::Right || type == JoinType::Full) rows = std::max(left_rows, pairs);
  if (type == JoinType::Semi) rows = std::min(left_rows * matched_share, pairs);
  if (type == JoinType::Anti) rows = left_rows * std::max(1 - matched_share, kLeastUnmatchedShare);
  return std::clamp(rows, 1.0, kMostRows);
}

double Estimator::rows(const PlanRef& plan) {
  if (const auto found = rows_.find(plan); found != rows_.end()) return found->second;
  const double count = std::clamp(count_rows(*plan), 1.0, kMostRows);
  return rows_[plan] = count;
}

double Estimator::count_rows(const Plan& plan) {
  if (const auto* scan = plan.try_as<Scan>()) return scans_.rows(*scan);
  if (const auto* local = plan.try_as<LocalData>()) return static_cast<double>(local->table->rows());
  if (const auto* range = plan.try_as<Range>()) return static_cast<double>(range->size());
  if (const auto* reuse = plan.try_as<Reuse>()) return rows(reuse->plan);
  if (const auto* aggregate = plan.try_as<Aggregate>()) return groups(plan.inputs[0], aggregate->keys);
  if (plan.is<Join>()) return count_join_rows(plan);
  if (plan.inputs.empty()) return kUnknownRows;
  double input = 0;
  for (const PlanRef& each : plan.inputs) input += rows(each);
  const auto at_most = [&](std::optional<int64_t> count) {
    return count ? std::min(input, static_cast<double>(*count)) : input;
  };
  if (const auto* filter = plan.try_as<Filter>())
    return input * selectivity(plan.inputs, split_conjuncts(filter->condition));
  if (const auto* limit = plan.try_as<Limit>()) return at_most(limit->count);
  if (const auto* sort = plan.try_as<Sort>()) return at_most(sort->top);
  if (const auto* tail = plan.try_as<Tail>()) return at_most(tail->count);
  if (const auto* sample = plan.try_as<Sample>()) return input * (sample->upper - sample->lower);
  if (const auto* expand = plan.try_as<Expand>()) return input * static_cast<double>(expand->projections.size());
  if (plan.is<Generate>()) return input * kGeneratedRows;
  return plan.is<Recursion>() ? input * kRecursionLevels : input;
}

double Estimator::count_join_rows(const Plan& plan) {
  const auto& join = plan.as<Join>();
  const PlanRef& left = plan.inputs[0];
  const PlanRef& right = plan.inputs[1];
  const JoinKeys keys = split_join_keys(join.membership && !join.condition ? join.membership : join.condition,
                                        left->output, right->output);
  std::vector<KeyEstimate> estimates;
  for (size_t key = 0; key < keys.left.size(); ++key) {
    estimates.push_back({.left = value(left, keys.left[key]), .right = value(right, keys.right[key])});
  }
  const double residual = selectivity(plan.inputs, split_conjuncts(keys.residual));
  const double pairs = rows(left) * rows(right) / combined_spread(estimates) * residual;
  const double count = joined_rows(join.type, rows(left), pairs, matched_share(estimates, rows(right)) * residual);
  return join.type == JoinType::Right || join.type == JoinType::Full ? std::max(count, rows(right)) : count;
}

double Estimator::groups(const PlanRef& plan, const Exprs& keys) {
  if (keys.empty()) return 1;
  // Keys from one table make no more combinations than it has rows.
  std::map<double, double> combinations_by_table_rows;
  for (const ExprRef& key : keys) {
    const ColumnEstimate estimate = value(plan, key);
    double& combinations = combinations_by_table_rows.try_emplace(estimate.table_rows, 1).first->second;
    combinations = std::min(combinations * estimate.distinct, std::max(estimate.table_rows, estimate.distinct));
  }
  double count = 1;
  for (const auto& [table_rows, combinations] : combinations_by_table_rows) count *= combinations;
  return std::min(count, rows(plan));
}

double Estimator::selectivity(const Plans& inputs, const Exprs& conjuncts) {
  return guess_selectivity(conjuncts, [&](const ExprRef& expr) { return value(inputs, expr); });
}

double Estimator::shrinkable_work(const PlanRef& plan) {
  if (plan->inputs.empty()) return rows(plan) * row_width(plan->output) * kDecodeCost;
  double total = plan->is<Aggregate>() ? rows(plan) * build_cost(row_width(plan->output)) : 0;
  for (const PlanRef& input : plan->inputs)
    total += shrinkable_work(input) + (rows(input) * own_work_per_input_row(*plan));
  return total;
}

double Estimator::scanned_rows(const PlanRef& plan) {
  if (const auto* scan = plan->try_as<Scan>()) return scans_.table_rows(*scan);
  double total = plan->inputs.empty() ? rows(plan) : 0;
  for (const PlanRef& input : plan->inputs) total += scanned_rows(input);
  return total;
}

ColumnEstimate Estimator::value(const PlanRef& plan, const ExprRef& expr) { return value(Plans{plan}, expr); }

ColumnEstimate Estimator::value(const Plans& inputs, const ExprRef& expr) {
  std::optional<ColumnEstimate> widest;
  for (const ColumnId id : referenced_columns(expr)) {
    for (const PlanRef& input : inputs) {
      if (!yields_column(*input, id)) continue;
      const ColumnEstimate estimate = column(input, id);
      if (!widest || estimate.distinct > widest->distinct) widest = estimate;
    }
  }
  if (!widest) return ColumnEstimate::all_different(expr->traits.deterministic ? 1 : rows(inputs[0]));
  if (expr->is<ColumnRef>()) return *widest;
  widest->bounds.reset();
  widest->reaches_scan = false;
  if (expr->type.is(TypeKind::Boolean)) widest->distinct = widest->domain = 2;
  return *widest;
}

ColumnEstimate Estimator::column(const PlanRef& plan, ColumnId id) {
  const std::pair key(plan, id);
  if (const auto found = columns_.find(key); found != columns_.end()) return found->second;
  ColumnEstimate estimate = describe_column(plan, find_column(plan->output, id));
  estimate.distinct = std::min(estimate.distinct, rows(plan));
  return columns_[key] = estimate;
}

ColumnEstimate Estimator::describe_column(const PlanRef& plan, size_t position) {
  const Column& wanted = plan->output[position];
  if (const auto* scan = plan->try_as<Scan>()) return scans_.column(*scan, wanted.id);
  if (const auto* project = plan->try_as<Project>()) return value(plan->inputs, project->exprs[position]);
  if (const auto* aggregate = plan->try_as<Aggregate>(); aggregate != nullptr && position < aggregate->keys.size()) {
    return value(plan->inputs, aggregate->keys[position]);
  }
  if (const auto* reuse = plan->try_as<Reuse>()) {
    ColumnEstimate estimate = column(reuse->plan, reuse->plan->output[reuse->positions[position]].id);
    estimate.reaches_scan = false;
    return estimate;
  }
  if (const auto* expand = plan->try_as<Expand>()) {
    ColumnEstimate widest;
    for (const Exprs& projection : expand->projections) {
      const ColumnEstimate estimate = value(plan->inputs, projection[position]);
      if (estimate.distinct > widest.distinct) widest = estimate;
    }
    widest.distinct = std::max(widest.distinct, static_cast<double>(expand->projections.size()));
    widest.reaches_scan = false;
    return widest;
  }
  return plan->is<Union>() ? describe_union_column(*plan, position) : describe_passed_column(plan, wanted);
}

ColumnEstimate Estimator::describe_union_column(const Plan& plan, size_t position) {
  ColumnEstimate total{.table_rows = 0};
  for (const PlanRef& input : plan.inputs) {
    const ColumnEstimate estimate = column(input, input->output[position].id);
    total.distinct = std::max(total.distinct, estimate.distinct);
    total.domain = std::max(total.domain, estimate.domain);
    total.table_rows += estimate.table_rows;
    total.reaches_scan = total.reaches_scan || estimate.reaches_scan;
  }
  total.distinct = std::max(total.distinct, static_cast<double>(plan.inputs.size()));
  return total;
}

ColumnEstimate Estimator::describe_passed_column(const PlanRef& plan, const Column& wanted) {
  const auto input =
      std::ranges::find_if(plan->inputs, [&](const PlanRef& each) { return yields_column(*each, wanted.id); });
  if (input == plan->inputs.end()) return ColumnEstimate::all_different(rows(plan));
  ColumnEstimate estimate = column(*input, wanted.id);
  if (plan->is<Limit>()) estimate.reaches_scan = false;
  const auto* join = plan->try_as<Join>();
  if (join != nullptr && (join->type == JoinType::Inner || join->type == JoinType::Semi)) {
    const JoinKeys keys = split_join_keys(join->condition, plan->inputs[0]->output, plan->inputs[1]->output);
    const bool is_left = input == plan->inputs.begin();
    for (size_t key = 0; key < keys.left.size(); ++key) {
      if (!is_column(*(is_left ? keys.left : keys.right)[key], wanted.id)) continue;
      return estimate.shared_with(value(plan->inputs, (is_left ? keys.right : keys.left)[key]));
    }
  }
  return estimate.thinned(rows(*input), rows(plan));
}

}  // namespace firesteel
