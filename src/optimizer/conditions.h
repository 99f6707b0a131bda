#pragma once

#include <optional>
#include <string_view>

#include "optimizer/column_references.h"

// Building and taking apart Boolean expressions.

namespace firesteel {

/// A call to a function that no setting affects, over arguments of the types that it takes.
ExprRef make_operator(std::string_view name, Exprs arguments);
ExprRef make_null(const DataType& type);

bool is_null_literal(const Expr& expr);
bool is_boolean_literal(const Expr& expr, bool value);

/// The operands of a tree of ORs, left to right.
Exprs split_disjuncts(const ExprRef& condition);
ExprRef join_disjuncts(const Exprs& disjuncts);

/// `=`, `<=>`, `<`, `<=`, `>` or `>=`.
bool is_comparison(const Expr& expr);
/// `=` or `<=>`.
bool is_equality(const Expr& expr);

bool contains_expr(const Exprs& exprs, const Expr& wanted);

/// Whether it is deterministic and cannot fail, so that it may run on any row, any number of times.
bool runs_anywhere(const Expr& expr);
bool all_deterministic(const Exprs& exprs);

/// The columns in which a null keeps `condition` from being true.
ColumnSet null_rejected_columns(const ExprRef& condition);

/// The column, if `condition` compares one with literals and does nothing else.
std::optional<ColumnId> column_against_literals(const Expr& condition);

/// A condition over `columns` alone that holds wherever `condition` does and runs anywhere, or null.
ExprRef implied_condition(const ExprRef& condition, const ColumnSet& columns);

}  // namespace firesteel
