#include "analyzer/expr_resolver.h"

#include <fmt/format.h>

#include "analyzer/column_names.h"
#include "analyzer/computed_values.h"
#include "analyzer/generators.h"
#include "analyzer/grouping.h"
#include "analyzer/nested_fields.h"
#include "analyzer/pending_exprs.h"
#include "analyzer/subqueries.h"
#include "expr/binding.h"

namespace firesteel {
namespace {

/// Trying every part of a HAVING as a key costs the square of its depth.
constexpr uint32_t kDeepestKey = 32;

/// CHAR and VARCHAR are checked only where they are stored.
DataType without_string_bounds(const DataType& type) {
  if (type.is(TypeKind::String)) return TypeKind::String;
  if (!type.is_nested()) return type;
  Schema fields = type.fields();
  for (Field& field : fields) field.type = without_string_bounds(field.type);
  return type.with_fields(std::move(fields));
}

}  // namespace

Resolved refer_to(const AttributeRef& attribute) {
  const Column& column = attribute->column;
  return {attribute->reference, column.name, Resolved::Naming::Reference, {column.name}, column.metadata, attribute};
}

Exprs exprs_of(const std::vector<Resolved>& values) {
  Exprs exprs;
  exprs.reserve(values.size());
  for (const Resolved& value : values) exprs.push_back(value.expr);
  return exprs;
}

std::vector<std::string> texts_of(const std::vector<Resolved>& values) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const Resolved& value : values) texts.push_back(value.text);
  return texts;
}

ExprResolver::ExprResolver(Relation input, const Environment& environment, Clause clause)
    : input_(std::move(input)),
      environment_(environment),
      clause_(clause),
      grouping_(clause == Clause::Where || clause == Clause::OrderBy ? input_.scope->grouping.get() : nullptr),
      derives_names_(clause == Clause::Select || clause == Clause::Other) {}

Resolved ExprResolver::resolve(const ExprRef& expr) {
  Resolved value = resolve_node(expr);
  if (!value.expr->is<PendingGenerator>()) return value;
  if (clause_ == Clause::Select || clause_ == Clause::Other) {
    fail("UNSUPPORTED_GENERATOR.NESTED_IN_EXPRESSIONS", "A generator such as explode cannot be part of an expression.");
  }
  fail_misplaced_generator();
}

Resolved ExprResolver::resolve_item(const ExprRef& expr) {
  if (!expr->is<Alias>()) return resolve_node(expr);
  const ScopedValue unnamed(derives_names_, false);
  return resolve_alias(*expr, resolve_item(expr->children.front()));
}

std::vector<Resolved> ExprResolver::resolve_all(const Exprs& exprs) {
  std::vector<Resolved> values;
  values.reserve(exprs.size());
  for (const ExprRef& expr : exprs) {
    if (is_star(*expr)) {
      std::ranges::move(expand_star(*expr), std::back_inserter(values));
    } else {
      values.push_back(resolve(expr));
    }
  }
  return values;
}

ExprRef ExprResolver::resolve_condition(const ExprRef& expr, std::string_view error_condition) {
  ExprRef condition = resolve(expr).expr;
  if (!condition->type.is(TypeKind::Boolean)) {
    fail(error_condition, "A condition must be a BOOLEAN, and this one is a {}.", condition->type.sql());
  }
  return condition;
}

Resolved ExprResolver::resolve_node(const ExprRef& expr) {
  if (const auto* column = expr->try_as<UnresolvedColumn>()) return resolve_column(*column);
  if (expr->is<Literal>()) return {expr, derives_names_ ? literal_text(*expr, *settings()) : ""};
  if (auto key = resolve_as_key(expr)) return *std::move(key);
  if (expr->is<UnresolvedCall>()) return resolve_call(*expr);
  if (expr->is<Alias>()) return resolve_alias(*expr, resolve(expr->children.front()));
  if (expr->is<UnresolvedCast>()) return resolve_cast(*expr);
  if (expr->is<UnresolvedWindow>()) return resolve_over(*expr);
  if (expr->is<Subquery>()) return resolve_subquery(*expr);
  if (expr->is<ExtractValue>()) {
    const Resolved container = resolve(expr->children[0]);
    return extract_value(container, resolve(expr->children[1]), settings());
  }
  if (const auto* update = expr->try_as<UpdateField>()) {
    return update_field(resolve_all(expr->children), update->path, settings());
  }
  if (is_star(*expr)) fail("INVALID_USAGE_OF_STAR_OR_REGEX", "A star or a pattern cannot stand for one value.");
  if (expr->is<UnresolvedLambda>()) {
    fail("INVALID_LAMBDA_FUNCTION_CALL.NON_HIGHER_ORDER_FUNCTION", "Only a higher-order function takes a lambda.");
  }
  if (const auto* argument = expr->try_as<NamedArgument>()) {
    fail("NAMED_PARAMETERS_NOT_SUPPORTED", "The argument `{}` cannot be given by name here.", argument->name);
  }
  return adopt_resolved(expr);
}

std::optional<Resolved> ExprResolver::resolve_as_key(const ExprRef& expr) {
  if (clause_ != Clause::Having || inside_ != Inside::Nothing || expr->depth > kDeepestKey ||
      contains<Subquery>(expr)) {
    return std::nullopt;
  }
  const ScopedValue inside(inside_, Inside::PossibleKey);
  try {
    Resolved value = resolve_node(expr);
    if (grouping_->groups_by(value.expr)) return value;
  } catch (const Error&) {
    // It is no key, and may still make sense with the aliases.
    return std::nullopt;
  }
  return std::nullopt;
}

Resolved ExprResolver::resolve_alias(const Expr& expr, Resolved child) const {
  const auto& alias = expr.as<Alias>();
  if (alias.names.size() != 1 && !child.expr->is<PendingGenerator>()) {
    fail("MULTI_ALIAS_WITHOUT_GENERATOR", "Only a generator can take the several names {}.",
         fmt::join(alias.names, ", "));
  }
  return {.expr = std::move(child.expr),
          .text = derives_names_ ? fmt::format("{} AS {}", child.text, quote_if_needed(alias.names.front())) : "",
          .naming = Resolved::Naming::Alias,
          .names = alias.names,
          .metadata = alias.metadata.value_or(child.metadata)};
}

Resolved ExprResolver::resolve_cast(const Expr& expr) {
  const auto& cast = expr.as<UnresolvedCast>();
  const Resolved child = resolve(expr.children.front());
  const CastMode mode = cast.mode.value_or(default_cast_mode(*settings()));
  const DataType type = without_string_bounds(cast.type);
  Resolved result{.expr = as_computed(make_cast(child.expr, type, mode, settings()), settings())};
  if (type.is_nested()) {
    // Spark leaves a cast to an array, a map or a struct out of a column's name.
    result.text = child.text;
  } else if (derives_names_) {
    result.text = fmt::format("{}({} AS {})", mode == CastMode::Try ? "TRY_CAST" : "CAST", child.text, type.sql());
  }
  if (child.is_named()) {
    result.naming = Resolved::Naming::CastOfNamed;
    result.names = child.names;
  }
  return result;
}

Resolved ExprResolver::resolve_subquery(const Expr& expr) {
  const auto& subquery = expr.as<Subquery>();
  const std::vector<Resolved> values = resolve_all(expr.children);
  const auto earlier_names = static_cast<std::ptrdiff_t>(correlated_names_.size());
  const size_t earlier_calls = environment_.query->nondeterministic_calls;
  Environment inner = environment_;
  inner.outer = this;
  const PlanRef plan = materialize(resolve_plan(subquery.plan, inner)).plan;
  const bool deterministic = environment_.query->nondeterministic_calls == earlier_calls;
  return {make_subquery(subquery.kind, plan, exprs_of(values), deterministic, settings()),
          subquery_text(subquery.kind, texts_of(values),
                        {correlated_names_.begin() + earlier_names, correlated_names_.end()})};
}

Resolved ExprResolver::adopt_resolved(const ExprRef& expr) {
  const auto* reference = expr->try_as<ColumnRef>();
  if (reference == nullptr) {
    return {map_children(expr, [&](const ExprRef& child) { return resolve(child).expr; }),
            std::string(expr->node_name())};
  }
  const auto has_id = [&](const AttributeRef& attribute) { return attribute->column.id == reference->id; };
  if (const auto found = std::ranges::find_if(input_.visible(), has_id); found != input_.visible().end()) {
    return refer_to(*found);
  }
  const AttributeRef attribute = find_origin(reference->id);
  return attribute ? refer_to(attribute) : Resolved{expr, reference->name};
}

ExprRef resolve_constant(const ExprRef& expr, const Environment& environment) {
  return ExprResolver({.scope = make_scope({})}, environment, Clause::Other).resolve(expr).expr;
}

}  // namespace firesteel
