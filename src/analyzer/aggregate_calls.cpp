// Calls of aggregate and window functions.

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/analyzer_functions.h"
#include "analyzer/call_syntax.h"
#include "analyzer/expr_resolver.h"
#include "analyzer/grouping.h"
#include "analyzer/pending_exprs.h"
#include "analyzer/window_calls.h"
#include "base/ascii.h"
#include "expr/binding.h"

namespace firesteel {
namespace {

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
  if (!filter->type.is(TypeKind::Boolean)) {
    fail("INVALID_AGGREGATE_FILTER.NOT_BOOLEAN", "The FILTER of an aggregate must be a BOOLEAN.");
  }
  const auto reject_if = [](bool present, std::string_view condition, std::string_view what) {
    if (present) fail(condition, "The FILTER of an aggregate cannot use {}.", what);
  };
  reject_if(contains<AggregateCall>(filter), "INVALID_AGGREGATE_FILTER.CONTAINS_AGGREGATE", "an aggregate");
  reject_if(contains<PendingWindow>(filter), "INVALID_AGGREGATE_FILTER.CONTAINS_WINDOW_FUNCTION", "a window function");
  reject_if(!filter->traits.deterministic, "INVALID_AGGREGATE_FILTER.NON_DETERMINISTIC", "a non-deterministic value");
}

/// Distinct values can be ordered only by themselves.
void check_distinct_order(std::string_view name, const Exprs& values, const AggregateOptions& options) {
  if (!options.distinct || options.within_group.empty()) return;
  if (options.within_group.size() > 1 || values.front()->type.layout() != Layout::String ||
      !same_expr(*values.front(), *values.back())) {
    fail("INVALID_WITHIN_GROUP_EXPRESSION.MISMATCH_WITH_DISTINCT_INPUT",
         "With DISTINCT, `{}` can be ordered only by the strings that it joins.", name);
  }
}

std::string aggregate_pattern(const std::string& name, std::string pattern, bool distinct) {
  if (pattern.empty()) pattern = name + "({*})";
  if (distinct && pattern.find("DISTINCT") == std::string::npos) pattern.insert(pattern.find('(') + 1, "DISTINCT ");
  return pattern;
}

/// The name of the aggregate or window function that stands before OVER.
std::string windowed_function_name(const Expr& call) {
  const auto* syntax = call.try_as<UnresolvedCall>();
  std::string name = syntax != nullptr ? ascii_lower(syntax->name) : "";
  if (syntax == nullptr || find_analyzer_function(name) != nullptr ||
      !(find_function(name).window || find_function(name).aggregate)) {
    fail("UNSUPPORTED_EXPR_FOR_WINDOW", "Only an aggregate or a window function can be used with OVER.");
  }
  check_call_syntax(name, *syntax, find_function(name).aggregate ? CallKind::Aggregate : CallKind::Window);
  if (syntax->distinct) fail("DISTINCT_WINDOW_FUNCTION_UNSUPPORTED", "`{}` cannot take DISTINCT over a window.", name);
  if (syntax->filter) fail("_LEGACY_ERROR_TEMP_1030", "`{}` cannot take FILTER over a window.", name);
  return name;
}

}  // namespace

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
  std::vector<Resolved> values =
      resolve_arguments(name, is_count_of_rows(name, call) ? Exprs{make_int(1)} : call.children);
  for (const SortOrder& order : syntax.within_group) {
    values.push_back(resolve(order.expr));
    options.within_group.push_back({order.descending, order.nulls_first});
  }
  return values;
}

Resolved ExprResolver::bind_aggregate_call(const std::string& name, const Expr& expr) {
  const auto& call = expr.as<UnresolvedCall>();
  check_call_syntax(name, call, CallKind::Aggregate);
  const ScopedValue inside(inside_, Inside::Aggregate);
  AggregateOptions options;
  const std::vector<Resolved> values = resolve_ordered_arguments(name, expr, options);
  for (const Resolved& value : values) check_aggregate_argument(name, value.expr);
  const Resolved filter = call.filter ? resolve(call.filter) : Resolved{};
  if (filter.expr) check_aggregate_filter(filter.expr);

  std::string pattern;
  Resolved result{make_aggregate(name, exprs_of(values), settings(), options, filter.expr, &pattern)};
  check_distinct_order(name, exprs_of(values), options);
  result.text = describe(name, aggregate_pattern(name, pattern, call.distinct), values);
  if (filter.expr) result.text += fmt::format(" FILTER (WHERE {})", filter.text);
  return result;
}

Resolved ExprResolver::resolve_aggregate(const std::string& name, const Expr& expr) {
  const size_t earlier_input_references = input_references_;
  const size_t earlier_outer_references = outer_references_;
  Resolved result = bind_aggregate_call(name, expr);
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
    const bool in_condition = clause_ == Clause::Where || clause_ == Clause::Having;
    fail(in_condition ? "_LEGACY_ERROR_TEMP_1034" : "UNSUPPORTED_EXPR_FOR_OPERATOR",
         "A window function belongs in a select list. Name it there, and use the name.");
  }
  const ScopedValue inside(inside_, inside_ == Inside::Aggregate ? inside_ : Inside::Window);
  const Expr& call = *expr.children.front();
  const auto& window = expr.as<UnresolvedWindow>();
  WindowUse use{.name = windowed_function_name(call), .frame = window.frame, .orders = window.order_by};
  use.arguments = resolve_ordered_arguments(use.name, call, use.options);
  use.partition_keys = resolve_all(window.partition_by);
  for (const SortOrder& order : window.order_by) use.order_keys.push_back(resolve(order.expr));
  return make_window_call(use, environment_);
}

}  // namespace firesteel
