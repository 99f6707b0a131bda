// Calls of scalar and higher-order functions.

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/analyzer_functions.h"
#include "analyzer/call_syntax.h"
#include "analyzer/column_names.h"
#include "analyzer/expr_resolver.h"
#include "analyzer/named_arguments.h"
#include "analyzer/pending_exprs.h"
#include "base/ascii.h"
#include "expr/binding.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

bool is_generator(const Expr& expr) {
  const auto* call = expr.try_as<Call>();
  if (call == nullptr || !expr.type.is(TypeKind::Array) || !expr.type.element().is(TypeKind::Struct)) return false;
  const CallSite site = make_call_site(call->name, expr.children, *call->settings);
  return FunctionRegistry::builtins().at(call->name).scalar(site).is_generator;
}

}  // namespace

std::string ExprResolver::describe(std::string_view name, std::string_view pattern,
                                   const std::vector<Resolved>& arguments) const {
  return derives_names_ ? call_text(name, pattern, texts_of(arguments)) : "";
}

Resolved ExprResolver::resolve_call(const Expr& expr) {
  const auto& call = expr.as<UnresolvedCall>();
  const std::string name = ascii_lower(call.name);
  if (name == "grouping" || name == "grouping_id") return resolve_grouping(name, expr.children);
  if (const AnalyzerFunction function = find_analyzer_function(name)) {
    check_call_syntax(name, call, CallKind::Scalar);
    const std::vector<Resolved> arguments = resolve_arguments(name, expr.children);
    Resolved result = function({name, arguments, *this});
    if (!result.expr->traits.deterministic) ++environment_.query->nondeterministic_calls;
    if (result.naming == Resolved::Naming::Derived) result.text = describe(name, result.text, arguments);
    return result;
  }
  const FunctionDefinition& definition = find_function(name);
  if (definition.scalar) {
    check_call_syntax(name, call, CallKind::Scalar);
    return resolve_scalar(name, expr.children);
  }
  if (definition.aggregate) return resolve_aggregate(name, expr);
  fail("WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE", "`{}` is a window function, and needs OVER.", name);
}

std::vector<Resolved> ExprResolver::resolve_arguments(const std::string& name, const Exprs& arguments) {
  const FunctionDefinition* definition = FunctionRegistry::builtins().find(name);
  if (definition == nullptr) return resolve_all(arguments);
  const Exprs positional = arrange_arguments(name, definition->named_parameters, arguments, settings());
  return definition->lambda_parameters ? resolve_lambda_arguments(name, positional) : resolve_all(positional);
}

std::vector<Resolved> ExprResolver::resolve_lambda_arguments(const std::string& name, const Exprs& arguments) {
  std::vector<Resolved> values;
  for (const ExprRef& argument : arguments) {
    const auto* lambda = argument->try_as<UnresolvedLambda>();
    if (lambda == nullptr) {
      values.push_back(resolve(argument));
    } else {
      const Lambda untyped{std::vector<ColumnId>(lambda->parameters.size())};
      values.push_back({make_expr(untyped, {make_literal({}, TypeKind::Null)})});
    }
  }
  const LambdaTyper& typer = FunctionRegistry::builtins().at(name).lambda_parameters;
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (!arguments[index]->is<UnresolvedLambda>()) continue;
    values[index] =
        resolve_lambda(*arguments[index], typer(make_call_site(name, exprs_of(values), *settings()), index));
  }
  return values;
}

Resolved ExprResolver::resolve_lambda(const Expr& lambda, const Schema& parameters) {
  const std::vector<std::string>& names = lambda.as<UnresolvedLambda>().parameters;
  if (names.size() > parameters.size()) {
    fail("INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH", "The lambda has {} parameters, and can be given {}.",
         names.size(), parameters.size());
  }
  Columns visible = lambda_parameters_;
  Lambda resolved;
  for (size_t index = 0; index < names.size(); ++index) {
    const auto same = [&](const std::string& name) {
      return same_name(name, names[index], settings()->case_sensitive());
    };
    if (std::ranges::count_if(names, same) > 1) {
      fail("INVALID_LAMBDA_FUNCTION_CALL.DUPLICATE_ARG_NAMES", "The lambda has two parameters named `{}`.",
           names[index]);
    }
    visible.push_back({new_column_id(), names[index], parameters[index].type, parameters[index].nullable});
    resolved.parameters.push_back(visible.back().id);
  }
  const ScopedValue in_scope(lambda_parameters_, visible);
  const Resolved body = resolve(lambda.children.front());
  if (contains<Subquery>(body.expr)) {
    fail("UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.HIGHER_ORDER_FUNCTION", "A lambda cannot hold a subquery.");
  }
  std::vector<std::string> texts(names.size() + 1, "namedlambdavariable()");
  texts.front() = body.text;
  return {make_expr(std::move(resolved), {body.expr}, body.expr->type, body.expr->nullable),
          call_text("lambdafunction", "", texts)};
}

Resolved ExprResolver::resolve_scalar(const std::string& name, const Exprs& arguments) {
  const std::vector<Resolved> values = resolve_arguments(name, arguments);
  std::string pattern;
  ExprRef call = make_call(name, exprs_of(values), settings(), &pattern);
  if (!call->own_traits.deterministic) ++environment_.query->nondeterministic_calls;
  if (is_generator(*call)) call = make_expr(PendingGenerator{name.ends_with("_outer")}, {call}, call->type);
  return {std::move(call), describe(name, pattern, values)};
}

}  // namespace firesteel
