#include "analyzer/grouping_keys.h"

#include <algorithm>
#include <array>

#include "analyzer/nested_fields.h"
#include "analyzer/substitution.h"
#include "expr/binding.h"
#include "plan/serialize.h"

namespace firesteel {
namespace {

bool is_commutative(const Expr& expr) {
  constexpr auto kOperators = std::to_array<std::string_view>({"+", "*", "=", "<=>", "and", "or", "&", "|", "^"});
  const auto* call = expr.try_as<Call>();
  return call != nullptr && expr.children.size() == 2 && std::ranges::find(kOperators, call->name) != kOperators.end();
}

std::vector<ColumnId> outer_columns(const PlanRef& plan, const std::unordered_set<ColumnId>& input) {
  std::vector<ColumnId> ids;
  replace_columns(plan, [&](const ExprRef& reference) {
    if (const ColumnId id = reference->as<ColumnRef>().id; input.contains(id)) ids.push_back(id);
    return reference;
  });
  return ids;
}

bool same_subquery(const Subquery& left, const Subquery& right, const std::unordered_set<ColumnId>& input) {
  return left.kind == right.kind && outer_columns(left.plan, input) == outer_columns(right.plan, input) &&
         plan_fingerprint(left.plan) == plan_fingerprint(right.plan);
}

/// Each time that a lambda is written, its parameters get other ids.
ExprRef body_with_parameters(const Expr& lambda, const std::vector<ColumnId>& parameters) {
  const std::vector<ColumnId>& own = lambda.as<Lambda>().parameters;
  return replace_columns(lambda.children.front(), [&](const ExprRef& reference) {
    const auto found = std::ranges::find(own, reference->as<ColumnRef>().id);
    if (found == own.end()) return reference;
    return make_column_ref({parameters[found - own.begin()], "", reference->type, reference->nullable});
  });
}

}  // namespace

bool same_key(const ExprRef& left, const ExprRef& right, const std::unordered_set<ColumnId>& input) {
  if (left == right) return true;
  if (!left->same_kind(*right) || left->depth != right->depth || !left->type.same_as(right->type)) return false;
  if (const auto* lambda = left->try_as<Lambda>()) {
    return lambda->parameters.size() == right->as<Lambda>().parameters.size() &&
           same_key(left->children.front(), body_with_parameters(*right, lambda->parameters), input);
  }
  const auto* subquery = left->try_as<Subquery>();
  if (subquery != nullptr ? !same_subquery(*subquery, right->as<Subquery>(), input) : !left->same_payload(*right)) {
    return false;
  }
  const auto same = [&](const ExprRef& one, const ExprRef& other) { return same_key(one, other, input); };
  return std::ranges::equal(left->children, right->children, same) ||
         (is_commutative(*left) && same(left->children[0], right->children[1]) &&
          same(left->children[1], right->children[0]));
}

ExprRef with_sorted_maps(const ExprRef& value, const SettingsRef& settings) {
  const DataType& type = value->type;
  if (!type.contains(TypeKind::Map)) return value;
  ExprRef sorted;
  if (type.is(TypeKind::Array)) {
    sorted = transform_items(value, [&](const ExprRef& item) { return with_sorted_maps(item, settings); }, settings);
  } else if (type.is(TypeKind::Map)) {
    const ExprRef keys = make_call("sort_array", {make_call("map_keys", {value}, settings)}, settings);
    const auto value_of = [&](const ExprRef& key) {
      return with_sorted_maps(make_call("$item", {value, key}, settings), settings);
    };
    sorted = make_call("map_from_arrays", {keys, transform_items(keys, value_of, settings)}, settings);
  } else {
    std::vector<std::string> names;
    Exprs fields;
    for (const Field& field : type.fields()) {
      fields.push_back(with_sorted_maps(field_at({value}, names.size(), settings).expr, settings));
      names.push_back(field.name);
    }
    sorted = make_struct(names, fields, settings, value);
  }
  // The pieces are read as nullable, yet hold a null only where the value did.
  return make_expr(sorted->as<Call>(), sorted->children, type, value->nullable, sorted->own_traits);
}

}  // namespace firesteel
