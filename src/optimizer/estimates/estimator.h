#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "optimizer/estimates/scan_estimator.h"

namespace firesteel {

/// Guesses at the sizes of plans without subqueries. It works out only what it is asked, and remembers it.
class Estimator {
 public:
  explicit Estimator(const QueryContext& context) : scans_(context) {}

  /// At least one.
  double rows(const PlanRef& plan);
  /// Of an expression over the plan's output.
  ColumnEstimate value(const PlanRef& plan, const ExprRef& expr);
  /// Over the outputs of all `inputs`.
  ColumnEstimate value(const Plans& inputs, const ExprRef& expr);
  /// The groups that these keys over the plan's output make.
  double groups(const PlanRef& plan, const Exprs& keys);
  /// The share of pairs of rows from `inputs` for which conjuncts other than join keys hold.
  double selectivity(const Plans& inputs, const Exprs& conjuncts);
  /// The cost, as in costs.h, of running the plan, without what its scans spend on rows that they drop.
  double shrinkable_work(const PlanRef& plan);
  /// The rows that its scans look at.
  double scanned_rows(const PlanRef& plan);

 private:
  double count_rows(const Plan& plan);
  double count_join_rows(const Plan& plan);
  ColumnEstimate column(const PlanRef& plan, ColumnId id);
  ColumnEstimate describe_column(const PlanRef& plan, size_t position);
  ColumnEstimate describe_passed_column(const PlanRef& plan, const Column& column);
  ColumnEstimate describe_union_column(const Plan& plan, size_t position);

  ScanEstimator scans_;
  std::unordered_map<PlanRef, double> rows_;
  std::map<std::pair<PlanRef, ColumnId>, ColumnEstimate> columns_;
};

/// The rows that a join gives, from those of its left side, its matching pairs and the share of left rows that match.
double joined_rows(JoinType type, double left_rows, double pairs, double matched_share);

}  // namespace firesteel
