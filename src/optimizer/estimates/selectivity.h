#pragma once

#include "base/function_ref.h"
#include "expr/expr.h"
#include "optimizer/estimates/column_estimate.h"

namespace firesteel {

using ValueEstimator = FunctionRef<ColumnEstimate(const ExprRef&)>;

/// The share of rows for which all conjuncts are true, from statistics and rules of thumb.
double guess_selectivity(const Exprs& conjuncts, ValueEstimator estimate);

/// A number, a time or an unscaled decimal, as ColumnEstimate's bounds hold it.
std::optional<double> as_bound(const Value& value);

}  // namespace firesteel
