#include "optimizer/conditions.h"

#include <algorithm>

#include "expr/binding.h"

namespace firesteel {
namespace {

void add_disjuncts(const ExprRef& condition, Exprs& disjuncts) {
  if (!is_call(*condition, "or")) {
    disjuncts.push_back(condition);
    return;
  }
  for (const ExprRef& child : condition->children) add_disjuncts(child, disjuncts);
}

/// Adds the columns in which a null makes `expr` null.
void add_null_sources(const Expr& expr, ColumnSet& sources) {
  if (const auto* column = expr.try_as<ColumnRef>()) sources.insert(column->id);
  const auto* call = expr.try_as<Call>();
  if (is_call(expr, "in")) {
    add_null_sources(*expr.children.front(), sources);
  } else if (expr.is<Cast>() || (call != nullptr && call->strict)) {
    for (const ExprRef& child : expr.children) add_null_sources(*child, sources);
  }
}

}  // namespace

ExprRef make_operator(std::string_view name, Exprs arguments) {
  return make_call(name, std::move(arguments), Settings::defaults());
}

ExprRef make_null(const DataType& type) { return make_literal(Value(), type); }

bool is_null_literal(const Expr& expr) { return expr.is<Literal>() && expr.as<Literal>().value.is_null(); }

bool is_boolean_literal(const Expr& expr, bool value) {
  const auto* literal = expr.try_as<Literal>();
  return literal != nullptr && !literal->value.is_null() && literal->value.boolean() == value;
}

Exprs split_disjuncts(const ExprRef& condition) {
  Exprs disjuncts;
  add_disjuncts(condition, disjuncts);
  return disjuncts;
}

ExprRef join_disjuncts(const Exprs& disjuncts) {
  ExprRef result;
  for (const ExprRef& disjunct : disjuncts) result = result ? make_operator("or", {result, disjunct}) : disjunct;
  return result;
}

bool is_comparison(const Expr& expr) {
  return is_equality(expr) || is_call(expr, "<") || is_call(expr, "<=") || is_call(expr, ">") || is_call(expr, ">=");
}

bool is_equality(const Expr& expr) { return is_call(expr, "=") || is_call(expr, "<=>"); }

bool contains_expr(const Exprs& exprs, const Expr& wanted) {
  return std::ranges::any_of(exprs, [&](const ExprRef& expr) { return same_expr(*expr, wanted); });
}

bool runs_anywhere(const Expr& expr) { return expr.traits.deterministic && expr.traits.never_fails; }

bool all_deterministic(const Exprs& exprs) {
  return std::ranges::all_of(exprs, [](const ExprRef& expr) { return expr->traits.deterministic; });
}

ColumnSet null_rejected_columns(const ExprRef& condition) {
  ColumnSet rejected;
  if (is_call(*condition, "and")) {
    for (const ExprRef& child : condition->children) rejected.merge(null_rejected_columns(child));
  } else if (is_call(*condition, "or")) {
    rejected = null_rejected_columns(condition->children[0]);
    const ColumnSet others = null_rejected_columns(condition->children[1]);
    std::erase_if(rejected, [&](ColumnId id) { return !others.contains(id); });
  } else {
    add_null_sources(is_call(*condition, "isnotnull") ? *condition->children[0] : *condition, rejected);
  }
  return rejected;
}

std::optional<ColumnId> column_against_literals(const Expr& condition) {
  if (!is_comparison(condition) && !is_call(condition, "in")) return std::nullopt;
  const auto* column = condition.children[0]->try_as<ColumnRef>();
  const bool rest_are_literals = std::all_of(condition.children.begin() + 1, condition.children.end(),
                                             [](const ExprRef& child) { return child->is<Literal>(); });
  return column != nullptr && rest_are_literals ? std::optional(column->id) : std::nullopt;
}

ExprRef implied_condition(const ExprRef& condition, const ColumnSet& columns) {
  Exprs parts;
  if (is_call(*condition, "and")) {
    for (const ExprRef& conjunct : split_conjuncts(condition)) {
      if (ExprRef part = implied_condition(conjunct, columns)) parts.push_back(std::move(part));
    }
    return join_conjuncts(parts);
  }
  if (is_call(*condition, "or")) {
    for (const ExprRef& disjunct : split_disjuncts(condition)) {
      parts.push_back(implied_condition(disjunct, columns));
      if (!parts.back()) return nullptr;
    }
    return join_disjuncts(parts);
  }
  return runs_anywhere(*condition) && reads_only(condition, columns) ? condition : nullptr;
}

}  // namespace firesteel
