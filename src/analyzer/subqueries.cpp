#include "analyzer/subqueries.h"

#include <algorithm>

#include "analyzer/substitution.h"
#include "expr/binding.h"
#include "functions/coercion.h"

namespace firesteel {
namespace {

/// `(a, b) IN (SELECT x, y ...)` may arrive as one struct.
Exprs unpack_row(Exprs values, size_t columns) {
  if (values.size() != 1 || columns == 1 || !is_call(*values.front(), "named_struct")) return values;
  const Exprs& names_and_values = values.front()->children;
  Exprs fields;
  for (size_t index = 1; index < names_and_values.size(); index += 2) fields.push_back(names_and_values[index]);
  return fields;
}

/// Casts `values` in place, and returns the plan with its columns cast.
PlanRef coerce_membership(const PlanRef& plan, Exprs& values, const SettingsRef& settings) {
  if (values.size() != plan->output.size()) {
    fail("DATATYPE_MISMATCH.IN_SUBQUERY_LENGTH_MISMATCH", "IN compares {} values with a subquery of {} columns.",
         values.size(), plan->output.size());
  }
  const Columns& output = plan->output;
  std::vector<DataType> types;
  for (size_t index = 0; index < values.size(); ++index) {
    const auto type = wider_type(values[index]->type, output[index].type, *settings);
    if (!type) {
      fail("DATATYPE_MISMATCH.IN_SUBQUERY_DATA_TYPE_MISMATCH", "IN cannot compare a {} with the subquery's {}.",
           values[index]->type.sql(), output[index].type.sql());
    }
    if (!type->is_orderable()) {
      fail("DATATYPE_MISMATCH.INVALID_ORDERING_TYPE", "IN cannot compare values of type {}.", type->sql());
    }
    values[index] = make_cast(values[index], *type, settings);
    types.push_back(*type);
  }
  return cast_columns(plan, types, settings);
}

}  // namespace

ExprRef make_subquery(SubqueryKind kind, PlanRef plan, Exprs values, bool deterministic, const SettingsRef& settings) {
  DataType type = TypeKind::Boolean;
  bool nullable = false;
  if (kind == SubqueryKind::Scalar) {
    if (plan->output.size() != 1) {
      fail("INVALID_SUBQUERY_EXPRESSION.SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN",
           "A subquery that stands for one value must have one column, and this one has {}.", plan->output.size());
    }
    type = plan->output.front().type;
    nullable = true;
  } else if (kind == SubqueryKind::In) {
    values = unpack_row(std::move(values), plan->output.size());
    plan = coerce_membership(plan, values, settings);
    nullable = std::ranges::any_of(values, &Expr::nullable) || std::ranges::any_of(plan->output, &Column::nullable);
  }
  return make_expr(Subquery{kind, std::move(plan)}, std::move(values), type, nullable,
                   {.deterministic = deterministic, .foldable = false, .never_fails = kind != SubqueryKind::Scalar});
}

}  // namespace firesteel
