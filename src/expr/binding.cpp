#include "expr/binding.h"

#include "expr/evaluator.h"
#include "expr/settled_binding.h"
#include "functions/coercion.h"
#include "functions/registry.h"
#include "functions/temporal/temporal_cast.h"

namespace firesteel {
namespace {

/// Each call folds its constant arguments anew, so the cost grows with the square of their depth. No function asks for
/// a constant deeper than this.
constexpr uint32_t kDeepestFoldedArgument = 48;

void collect_conjuncts(const ExprRef& condition, Exprs& conjuncts) {
  if (!is_call(*condition, "and")) {
    conjuncts.push_back(condition);
    return;
  }
  for (const ExprRef& operand : condition->children) collect_conjuncts(operand, conjuncts);
}

/// Halving keeps the tree shallow however many conjuncts there are.
ExprRef join_halves(std::span<const ExprRef> conjuncts) {
  if (conjuncts.size() == 1) return conjuncts.front();
  const size_t half = (conjuncts.size() + 1) / 2;
  return make_call("and", {join_halves(conjuncts.first(half)), join_halves(conjuncts.subspan(half))},
                   Settings::defaults());
}

}  // namespace

Argument describe_argument(const Expr& expr) {
  Argument argument{.type = expr.type, .nullable = expr.nullable, .is_literal = expr.is<Literal>()};
  if (argument.is_literal) argument.constant = expr.as<Literal>().value;
  if (const auto* lambda = expr.try_as<Lambda>()) argument.lambda_parameters = lambda->parameters.size();
  return argument;
}

CallSite make_call_site(std::string_view name, const Exprs& arguments, const Settings& settings) {
  CallSite site{.name = name, .settings = settings};
  site.arguments.reserve(arguments.size());
  for (const ExprRef& argument : arguments) {
    Argument& known = site.arguments.emplace_back(describe_argument(*argument));
    if (!argument->is<Lambda>() && argument->depth <= kDeepestFoldedArgument)
      known.constant = try_evaluate_constant(argument);
  }
  return site;
}

bool cast_arguments(const CallSite& site, const Signature& signature, Exprs& arguments, const SettingsRef& settings) {
  site.expect_count(signature.parameters.size());
  bool changed = false;
  for (size_t index = 0; index < arguments.size(); ++index) {
    ExprRef& argument = arguments[index];
    const DataType& wanted = signature.parameters[index];
    if (argument->type.same_as(wanted)) continue;
    if (!signature.casts_checked && !can_cast_implicitly(argument->type, wanted, *settings))
      site.reject(index, wanted.sql());
    if (const auto* lambda = argument->try_as<Lambda>()) {
      const ExprRef body = make_cast(argument->children.front(), wanted, settings);
      argument = make_expr(*lambda, {body}, body->type, body->nullable);
    } else {
      argument = make_cast(argument, wanted, settings);
    }
    changed = true;
  }
  return changed;
}

bool is_nullable(const Signature& signature, const CallSite& site) {
  return signature.nullability == Nullable::IfAnyArgument ? site.any_nullable()
                                                          : signature.nullability == Nullable::Always;
}

ExprRef make_call(std::string_view name, Exprs arguments, const SettingsRef& settings, std::string* display) {
  const ScalarBinder& binder = FunctionRegistry::builtins().at(name).scalar;
  if (!binder) internal_error(fmt::format("{} is not a scalar function.", name));
  return bind_until_settled(name, arguments, settings, binder, [&](const CallSite& site, const ScalarBinding& binding) {
    if (display != nullptr) *display = binding.display;
    const ExprTraits traits{.deterministic = binding.deterministic,
                            .foldable = binding.deterministic && !binding.is_generator,
                            .never_fails = !binding.can_fail};
    return make_expr(Call{.name = std::string(name), .settings = settings, .strict = binding.strict},
                     std::move(arguments), binding.type, is_nullable(binding, site), traits);
  });
}

ExprRef make_cast(const ExprRef& expr, const DataType& type, CastMode mode, const SettingsRef& settings) {
  if (expr->type == type) return expr;
  if (const auto* text = expr->try_as<Literal>();
      text != nullptr && expr->type.is(TypeKind::String) && !text->value.is_null()) {
    // Words such as "today" are dates only where they are written out, never in a column.
    if (std::optional<Value> special = special_datetime(text->value.bytes(), type, *settings)) {
      return make_literal(*std::move(special), type)->with_nullable(true);
    }
  }
  const ScalarBinding binding = bind_cast(expr->type, type, mode, *settings);
  const CallSite site{.arguments = {{.type = expr->type, .nullable = expr->nullable}}, .settings = *settings};
  return make_expr(Cast{.mode = mode, .settings = settings}, {expr}, binding.type, is_nullable(binding, site),
                   {.never_fails = !binding.can_fail});
}

ExprRef make_cast(const ExprRef& expr, const DataType& type, const SettingsRef& settings) {
  return make_cast(expr, type, default_cast_mode(*settings), settings);
}

Value evaluate_constant(const ExprRef& expr) {
  if (const auto* literal = expr->try_as<Literal>()) return literal->value;
  return Evaluator({expr}, {}).evaluate({.rows = 1}).front().value_at(0);
}

std::optional<Value> try_evaluate_constant(const ExprRef& expr) {
  if (!expr->traits.foldable) return std::nullopt;
  try {
    return evaluate_constant(expr);
  } catch (const Error&) {
    // The error belongs to whichever row reaches the expression, if any does.
    return std::nullopt;
  }
}

Exprs split_conjuncts(const ExprRef& condition) {
  Exprs conjuncts;
  if (condition) collect_conjuncts(condition, conjuncts);
  return conjuncts;
}

ExprRef join_conjuncts(const Exprs& conjuncts) { return conjuncts.empty() ? nullptr : join_halves(conjuncts); }

}  // namespace firesteel
