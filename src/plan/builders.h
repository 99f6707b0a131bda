#pragma once

#include <vector>

#include "plan/operators.h"

// Makes resolved nodes whose output follows from their inputs.

namespace firesteel {

/// `input` itself if `condition` is null.
PlanRef make_filter(const PlanRef& input, ExprRef condition);
PlanRef make_project(const PlanRef& input, Exprs exprs, Columns output);
/// Keeps these columns of `input`, which is returned as it is if they are its output already.
PlanRef make_selection(const PlanRef& input, const Columns& columns);
/// With every column that the type of join yields. A Mark join's is `mark`.
PlanRef make_join(Join join, const PlanRef& left, const PlanRef& right, const Column* mark = nullptr);
PlanRef make_distinct(const PlanRef& input);
/// With new columns.
PlanRef make_local_data(Table table);
/// One row of no columns.
PlanRef make_one_row();
PlanRef make_empty(Columns output);

/// A join's condition, as the hash join runs it.
struct JoinKeys {
  Exprs left;
  Exprs right;
  /// For each key, whether null matches null.
  std::vector<bool> null_safe;
  /// The other conjuncts, or null.
  ExprRef residual;
};
JoinKeys split_join_keys(const ExprRef& condition, const Columns& left, const Columns& right);

}  // namespace firesteel
