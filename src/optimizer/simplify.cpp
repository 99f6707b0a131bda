#include "optimizer/simplify.h"

#include <algorithm>

#include "expr/binding.h"
#include "optimizer/conditions.h"
#include "optimizer/unwrap_casts.h"

namespace firesteel {
namespace {

/// The comparison that holds when the operands change places.
std::string mirrored(const std::string& name) {
  if (name == "=" || name == "<=>") return name;
  return (name[0] == '<' ? ">" : "<") + name.substr(1);
}

/// Of `<`, `<=`, `>` and `>=`, the one that holds when `name` does not. Spark's order is total, NaN included.
std::string opposite(const std::string& name) {
  return std::string(name[0] == '<' ? ">" : "<") + (name.size() == 1 ? "=" : "");
}

/// Rewrites `(a AND b) OR (a AND c)` as `a AND (b OR c)`, or returns null.
ExprRef factor_disjuncts(const Exprs& disjuncts) {
  std::vector<Exprs> branches;
  for (const ExprRef& disjunct : disjuncts) branches.push_back(split_conjuncts(disjunct));
  Exprs shared = branches.front();
  std::erase_if(shared, [&](const ExprRef& conjunct) {
    return !conjunct->traits.deterministic ||
           !std::ranges::all_of(branches, [&](const Exprs& branch) { return contains_expr(branch, *conjunct); });
  });
  if (shared.empty()) return nullptr;
  Exprs remainders;
  for (Exprs& branch : branches) {
    std::erase_if(branch, [&](const ExprRef& conjunct) { return contains_expr(shared, *conjunct); });
    if (branch.empty()) return join_conjuncts(shared);
    remainders.push_back(join_conjuncts(branch));
  }
  shared.push_back(join_disjuncts(remainders));
  return join_conjuncts(shared);
}

/// Takes a whole chain of ANDs or of ORs at once, so that a long one costs linear time.
ExprRef simplify_connective(const ExprRef& expr) {
  const bool is_or = is_call(*expr, "or");
  const Exprs original = is_or ? split_disjuncts(expr) : split_conjuncts(expr);
  Exprs operands;
  for (const ExprRef& operand : original) {
    ExprRef simple = simplify(operand);
    if (is_boolean_literal(*simple, is_or)) return simple;
    if (!is_boolean_literal(*simple, !is_or)) operands.push_back(std::move(simple));
  }
  if (operands.empty()) return make_boolean(!is_or);
  if (is_or && operands.size() > 1) {
    if (ExprRef factored = factor_disjuncts(operands)) return factored;
  }
  if (operands == original) return expr;
  return is_or ? join_disjuncts(operands) : join_conjuncts(operands);
}

/// NOT of `operand` with the NOT moved inwards, or null if it cannot move.
ExprRef negate_inside(const ExprRef& operand) {
  const Exprs& children = operand->children;
  if (is_call(*operand, "not")) return children[0];
  if (is_call(*operand, "isnull")) return make_operator("isnotnull", children);
  if (is_call(*operand, "isnotnull")) return make_operator("isnull", children);
  if (is_comparison(*operand) && !is_equality(*operand)) {
    return make_operator(opposite(operand->as<Call>().name), children);
  }
  const bool is_or = is_call(*operand, "or");
  if (!is_or && !is_call(*operand, "and")) return nullptr;
  Exprs negated = is_or ? split_disjuncts(operand) : split_conjuncts(operand);
  for (ExprRef& part : negated) part = make_operator("not", {part});
  return is_or ? join_conjuncts(negated) : join_disjuncts(negated);
}

/// `replacement` where it can stand for `expr`: their nested fields may differ in nullability.
ExprRef if_same_type(const ExprRef& replacement, const ExprRef& expr) {
  return replacement->type == expr->type ? replacement : expr;
}

/// Drops the branches of CASE or IF that a literal condition rules out.
ExprRef simplify_branches(const ExprRef& expr) {
  const Exprs& children = expr->children;
  Exprs kept;
  size_t index = 0;
  for (; index + 1 < children.size() && !is_boolean_literal(*children[index], true); index += 2) {
    if (!children[index]->is<Literal>()) kept.insert(kept.end(), {children[index], children[index + 1]});
  }
  if (index < children.size()) kept.push_back(children[std::min(index + 1, children.size() - 1)]);
  if (kept.size() == children.size()) return expr;
  if (kept.empty()) return make_null(expr->type);
  if (kept.size() == 1) return if_same_type(kept[0], expr);
  return expr->with_children(std::move(kept));
}

ExprRef simplify_comparison(const ExprRef& expr) {
  const Exprs& operands = expr->children;
  if (!operands[0]->is<Literal>() || operands[1]->is<Literal>()) return unwrap_casts(expr);
  return unwrap_casts(make_operator(mirrored(expr->as<Call>().name), {operands[1], operands[0]}));
}

/// For a call whose arguments are simple already.
ExprRef simplify_call(const ExprRef& expr) {
  const auto& call = expr->as<Call>();
  const Exprs& arguments = expr->children;
  if (call.strict && std::ranges::any_of(arguments, [](const ExprRef& child) { return is_null_literal(*child); })) {
    return make_null(expr->type);
  }
  if (is_comparison(*expr)) return simplify_comparison(expr);
  if (call.name == "in") {
    const bool is_plain_equality = arguments.size() == 2 && !arguments[0]->type.is_nested();
    return is_plain_equality ? simplify_call(make_operator("=", arguments)) : unwrap_casts(expr);
  }
  if ((call.name == "isnull" || call.name == "isnotnull") && !arguments[0]->nullable) {
    return make_boolean(call.name == "isnotnull");
  }
  if (call.name == "coalesce" && !arguments[0]->nullable) return if_same_type(arguments[0], expr);
  if (call.name == "when" || call.name == "if") return simplify_branches(expr);
  return expr;
}

ExprRef fold(const ExprRef& expr) {
  if (!expr->traits.foldable || expr->is<Lambda>()) return nullptr;
  std::optional<Value> value = try_evaluate_constant(expr);
  return value ? make_literal(std::move(*value), expr->type) : nullptr;
}

}  // namespace

ExprRef simplify(const ExprRef& expr) {
  if (expr->is<ColumnRef>() || expr->is<Literal>()) return expr;
  if (ExprRef folded = fold(expr)) return folded;
  if (is_call(*expr, "and") || is_call(*expr, "or")) return simplify_connective(expr);
  if (is_call(*expr, "not")) {
    if (const ExprRef moved = negate_inside(expr->children[0])) return simplify(moved);
  }
  ExprRef result = map_children(expr, [](const ExprRef& child) { return simplify(child); });
  if (result != expr) {
    if (ExprRef folded = fold(result)) return folded;
  }
  return result->is<Call>() ? simplify_call(result) : result;
}

}  // namespace firesteel
