// Calls of scalar, higher-order, aggregate and window functions.

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/analyzer_functions.h"
#include "analyzer/column_names.h"
#include "analyzer/expr_resolver.h"
#include "analyzer/grouping.h"
#include "analyzer/named_arguments.h"
#include "analyzer/pending_exprs.h"
#include "analyzer/suggestions.h"
#include "analyzer/window_calls.h"
#include "base/ascii.h"
#include "expr/binding.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

const FunctionDefinition& find_function(const std::string& name) {
  const FunctionDefinition* definition = FunctionRegistry::builtins().find(name);
  if (definition != nullptr) return *definition;
  fail("UNRESOLVED_ROUTINE", "There is no function named `{}`.{}", name, suggest(name, all_function_names()));
}

void reject_aggregate_syntax(std::string_view name, const UnresolvedCall& call, bool takes_ignore_nulls = false) {
  const auto reject_if = [&](bool present, std::string_view syntax) {
    if (present) fail("INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX", "`{}` does not take {}.", name, syntax);
  };
  reject_if(call.distinct, "DISTINCT");
  reject_if(call.filter != nullptr, "FILTER");
  reject_if(!call.within_group.empty(), "WITHIN GROUP");
  reject_if(!takes_ignore_nulls && call.ignore_nulls.value_or(false), "IGNORE NULLS");
}

bool takes_ignore_nulls(std::string_view name) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"first", "first_value", "last", "last_value", "any_value", "lag", "lead", "nth_value"});
  return std::ranges::find(kNames, name) != kNames.end();
}

bool takes_within_group(std::string_view name) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"listagg", "mode", "percentile_cont", "percentile_disc", "string_agg"});
  return std::ranges::find(kNames, name) != kNames.end();
}

bool is_generator(const Expr& expr) {
  const auto* call = expr.try_as<Call>();
  if (call == nullptr || !expr.type.is(TypeKind::Array) || !expr.type.element().is(TypeKind::Struct)) return false;
  const CallSite site = make_call_site(call->name, expr.children, *call->settings);
  return FunctionRegistry::builtins().at(call->name).scalar(site).is_generator;
}

bool is_count_of_rows(std::string_view name, const Expr& call) {
  if (name != "count" || call.children.size() != 1 || call.as<UnresolvedCall>().distinct) return false;
  const auto* star = call.children.front()->try_as<Star>();
  if (star != nullptr && !star->target.empty()) {
    fail("_LEGACY_ERROR_TEMP_1021", "count({}.*) is not allowed: write count(*), or list the columns.",
         fmt::join(star->target, "."));
  }
  return star != nullptr;
}

void check_aggregate_argument(std::string_view name, const ExprRef& argument) {
  if (contains<AggregateCall>(argument)) {
    fail("NESTED_AGGREGATE_FUNCTION", "`{}` cannot take another aggregate. Compute that one in a subquery.", name);
  }
  if (contains<PendingWindow>(argument)) {
    fail("_LEGACY_ERROR_TEMP_1031", "`{}` cannot take a window function. Compute that one in a subquery.", name);
  }
  if (!argument->traits.deterministic) {
    fail("AGGREGATE_FUNCTION_WITH_NONDETERMINISTIC_EXPRESSION",
         "`{}` cannot take a non-deterministic expression. Compute that one in a subquery.", name);
  }
}

void check_aggregate_filter(const ExprRef& filter) {
  const auto reject_if = [](bool present, std::string_view condition, std::string_view what) {
    if (present) fail(condition, "The FILTER of an aggregate cannot use {}.", what);
  };
  reject_if(contains<AggregateCall>(filter), "INVALID_AGGREGATE_FILTER.CONTAINS_AGGREGATE", "an aggregate");
  reject_if(contains<PendingWindow>(filter), "INVALID_AGGREGATE_FILTER.CONTAINS_WINDOW_FUNCTION", "a window function");
  reject_if(!filter->traits.deterministic, "INVALID_AGGREGATE_FILTER.NON_DETERMINISTIC", "a non-deterministic value");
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
    reject_aggregate_syntax(name, call);
    const std::vector<Resolved> arguments = resolve_arguments(name, expr.children);
    Resolved result = function({name, arguments, *this});
    if (!result.expr->traits.deterministic) ++environment_.query->nondeterministic_calls;
    if (result.naming == Resolved::Naming::Derived) result.text = describe(name, result.text, arguments);
    return result;
  }
  const FunctionDefinition& definition = find_function(name);
  if (definition.scalar) {
    reject_aggregate_syntax(name, call);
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

void ExprResolver::check_aggregate_allowed(std::string_view name) {
  if (clause_ == Clause::Select || clause_ == Clause::Having) return;
  if (clause_ == Clause::GroupBy) fail("GROUP_BY_AGGREGATE", "Rows cannot be grouped by the aggregate `{}`.", name);
  if (grouping_ == nullptr && clause_ == Clause::Where) {
    fail("INVALID_WHERE_CONDITION", "WHERE cannot use the aggregate `{}`. Use HAVING.", name);
  }
  if (grouping_ == nullptr) fail("UNSUPPORTED_EXPR_FOR_OPERATOR", "The aggregate `{}` cannot be used here.", name);
  reached_below_ = true;
}

std::vector<Resolved> ExprResolver::resolve_ordered_arguments(const std::string& name, const Expr& call,
                                                              AggregateOptions& options) {
  const auto& syntax = call.as<UnresolvedCall>();
  options.distinct = syntax.distinct;
  options.ignore_nulls = syntax.ignore_nulls.value_or(false);
  if (options.ignore_nulls && !takes_ignore_nulls(name)) reject_aggregate_syntax(name, {.ignore_nulls = true});
  if (!takes_within_group(name)) reject_aggregate_syntax(name, {.within_group = syntax.within_group});
  std::vector<Resolved> values =
      resolve_arguments(name, is_count_of_rows(name, call) ? Exprs{make_int(1)} : call.children);
  for (const SortOrder& order : syntax.within_group) {
    values.push_back(resolve(order.expr));
    options.within_group.push_back({order.descending, order.nulls_first});
    const Expr& joined = *values.front().expr;
    const bool is_joined_text = joined.type.layout() == Layout::String && same_expr(joined, *values.back().expr);
    if (syntax.distinct && name.ends_with("agg") && !is_joined_text) {
      fail("INVALID_WITHIN_GROUP_EXPRESSION.MISMATCH_WITH_DISTINCT_INPUT",
           "With DISTINCT, `{}` can be ordered only by the strings that it joins.", name);
    }
  }
  return values;
}

Resolved ExprResolver::resolve_aggregate(const std::string& name, const Expr& expr) {
  const auto& call = expr.as<UnresolvedCall>();
  const ScopedValue inside(inside_, Inside::Aggregate);
  const size_t earlier_input_references = input_references_;
  const size_t earlier_outer_references = outer_references_;
  AggregateOptions options;
  const std::vector<Resolved> values = resolve_ordered_arguments(name, expr, options);
  for (const Resolved& value : values) check_aggregate_argument(name, value.expr);
  const Resolved filter = call.filter ? resolve(call.filter) : Resolved{};
  if (filter.expr && !filter.expr->type.is(TypeKind::Boolean)) {
    fail("INVALID_AGGREGATE_FILTER.NOT_BOOLEAN", "The FILTER of `{}` must be a BOOLEAN.", name);
  }
  if (filter.expr) check_aggregate_filter(filter.expr);

  std::string pattern;
  Resolved result{make_aggregate(name, exprs_of(values), settings(), options, filter.expr, &pattern)};
  if (pattern.empty()) pattern = name + "({*})";
  if (call.distinct && pattern.find("DISTINCT") == std::string::npos)
    pattern.insert(pattern.find('(') + 1, "DISTINCT ");
  result.text = describe(name, pattern, values);
  if (filter.expr) result.text += fmt::format(" FILTER (WHERE {})", filter.text);

  if (outer_references_ == earlier_outer_references) {
    check_aggregate_allowed(name);
    return result;
  }
  if (input_references_ != earlier_input_references) {
    fail("UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.AGGREGATE_FUNCTION_MIXED_OUTER_LOCAL_REFERENCES",
         "`{}` cannot take columns of both a subquery and the query around it.", name);
  }
  ExprResolver& outer = *environment_.outer;
  if (outer.grouping_ == nullptr || clause_ == Clause::Select) {
    fail("UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.CORRELATED_REFERENCE",
         "`{}` of an outer query's columns can be used only in a condition of a subquery in HAVING.", name);
  }
  outer.reached_below_ = true;
  result.expr = outer.grouping_->rewrite(result.expr, outer.clause_);
  return result;
}

Resolved ExprResolver::resolve_grouping(const std::string& name, const Exprs& arguments) {
  const bool is_id = name == "grouping_id";
  const ScopedValue inside(inside_, Inside::Aggregate);
  const std::vector<Resolved> values = resolve_all(arguments);
  if (!is_id) make_call_site(name, exprs_of(values), *settings()).expect_count(1);
  if (clause_ != Clause::Select && grouping_ == nullptr) fail_without_grouping_sets();
  reached_below_ = true;
  return {make_expr(PendingGrouping{is_id}, exprs_of(values), is_id ? TypeKind::Long : TypeKind::Byte, false),
          describe(name, "", values)};
}

Resolved ExprResolver::resolve_over(const Expr& expr) {
  if (clause_ != Clause::Select) {
    fail(clause_ == Clause::Where || clause_ == Clause::Having ? "_LEGACY_ERROR_TEMP_1034"
                                                               : "UNSUPPORTED_EXPR_FOR_OPERATOR",
         "A window function belongs in a select list. Name it there, and use the name.");
  }
  const Expr& call = *expr.children.front();
  const auto* syntax = call.try_as<UnresolvedCall>();
  const std::string name = syntax != nullptr ? ascii_lower(syntax->name) : "";
  if (syntax == nullptr || find_analyzer_function(name) != nullptr ||
      !(find_function(name).window || find_function(name).aggregate)) {
    fail("UNSUPPORTED_EXPR_FOR_WINDOW", "Only an aggregate or a window function can be used with OVER.");
  }
  if (find_function(name).window) reject_aggregate_syntax(name, *syntax, true);
  if (syntax->distinct) fail("DISTINCT_WINDOW_FUNCTION_UNSUPPORTED", "`{}` cannot take DISTINCT over a window.", name);
  if (syntax->filter) fail("_LEGACY_ERROR_TEMP_1030", "`{}` cannot take FILTER over a window.", name);

  const ScopedValue inside(inside_, inside_ == Inside::Aggregate ? inside_ : Inside::Window);
  const auto& window = expr.as<UnresolvedWindow>();
  WindowUse use{.name = name, .frame = window.frame, .orders = window.order_by};
  use.arguments = resolve_ordered_arguments(name, call, use.options);
  use.partition_keys = resolve_all(window.partition_by);
  for (const SortOrder& order : window.order_by) use.order_keys.push_back(resolve(order.expr));
  return make_window_call(use, environment_);
}

}  // namespace firesteel
