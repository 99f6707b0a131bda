#pragma once

#include <optional>

#include "plan/plan_exprs.h"

// Computing an aggregate in two steps, and what it gives for no rows.

namespace firesteel {

/// Whether a key of this type is the very value that each of its rows had. Grouping takes -0.0 for 0.0.
bool groups_exactly(const DataType& type);

/// An AggregateCall's FILTER condition, or null.
ExprRef aggregate_filter(const Expr& call);

/// The literal that an AggregateCall gives for no rows.
ExprRef empty_group_value(const Expr& call);

/// `value`, or what `call` gives for no rows where `value` is null.
ExprRef or_empty_group_value(const ExprRef& value, const Expr& call);

/// Whether `call` over all rows follows from `call` over any parts of them, with no error that only a part raises.
bool can_combine(const Expr& call);

/// The AggregateCall that combines the results of `call` in `partial`. A null there stands for a part without rows.
ExprRef combine_partials(const Expr& call, const ExprRef& partial);

/// The result of `call`, given that of `combine_partials`.
ExprRef finish_combined(const Expr& call, const ExprRef& combined);

}  // namespace firesteel
