#pragma once

#include "plan/plan.h"

namespace firesteel {

using ExprRewrite = FunctionRef<ExprRef(const ExprRef&)>;

/// Like `map_children`, but the result becomes nullable where its new children make it so.
ExprRef rebind_children(const ExprRef& expr, ExprRewrite rewrite);

/// Applies `replace` to every ColumnRef, those inside subqueries too.
ExprRef replace_columns(const ExprRef& expr, ExprRewrite replace);
PlanRef replace_columns(const PlanRef& plan, ExprRewrite replace);

/// A Project that has all of `input`'s columns and then these.
PlanRef append_columns(const PlanRef& input, const Exprs& exprs, const Columns& columns);

/// `input` itself if its columns have these types already.
PlanRef cast_columns(const PlanRef& input, const std::vector<DataType>& types, const SettingsRef& settings);

}  // namespace firesteel
