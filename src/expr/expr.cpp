#include "expr/expr.h"

#include <algorithm>
#include <atomic>
#include <unordered_set>

#include "base/limits.h"

namespace firesteel {
namespace {

bool same_meaning(const SettingsRef& left, const SettingsRef& right) {
  return left == right || (left->ansi() == right->ansi() && left->time_zone() == right->time_zone());
}

/// Only the top few levels count, so that hashing every node of a deep tree stays linear.
size_t hash_levels(const Expr& expr, int levels) {
  size_t hash = std::hash<std::string_view>()(expr.node_name()) + expr.depth;
  if (const auto* literal = expr.try_as<Literal>()) hash += literal->value.hash();
  if (const auto* column = expr.try_as<ColumnRef>()) hash += static_cast<size_t>(column->id);
  if (const auto* call = expr.try_as<Call>()) hash += std::hash<std::string>()(call->name);
  if (levels > 0) {
    for (const ExprRef& child : expr.children) hash = (hash * 1'000'003) ^ hash_levels(*child, levels - 1);
  }
  return hash;
}

}  // namespace

ColumnId new_column_id() {
  static std::atomic<uint64_t> next = 1;
  return ColumnId{next++};
}

ExprRef Expr::seal(std::shared_ptr<Expr> expr, Exprs children) {
  expr->traits = expr->own_traits;
  for (const ExprRef& child : children) {
    expr->traits.deterministic &= child->traits.deterministic;
    expr->traits.foldable &= child->traits.foldable;
    expr->traits.never_fails &= child->traits.never_fails;
    expr->depth = std::max(expr->depth, child->depth + 1);
  }
  if (expr->depth > kMaxTreeDepth) {
    fail("FAILED_TO_PARSE_TOO_COMPLEX", "An expression is nested more than {} levels deep.", kMaxTreeDepth);
  }
  expr->children = std::move(children);
  return expr;
}

ExprRef Expr::with_children(Exprs replacements) const {
  std::shared_ptr<Expr> copy = clone();
  copy->type = type;
  copy->nullable = nullable;
  copy->own_traits = own_traits;
  return seal(std::move(copy), std::move(replacements));
}

ExprRef Expr::with_nullable(bool is_nullable) const {
  const auto copy = std::const_pointer_cast<Expr>(with_children(children));
  copy->nullable = is_nullable;
  return copy;
}

bool Call::operator==(const Call& other) const { return name == other.name && same_meaning(settings, other.settings); }

bool Cast::operator==(const Cast& other) const { return mode == other.mode && same_meaning(settings, other.settings); }

ExprRef make_literal(Value value, const DataType& type) {
  const bool nullable = value.is_null();
  return make_expr(Literal{std::move(value)}, {}, type, nullable, ExprTraits{});
}

ExprRef make_boolean(bool value) { return make_literal(Value::of_integer(value ? 1 : 0), TypeKind::Boolean); }
ExprRef make_int(int32_t value) { return make_literal(Value::of_integer(value), TypeKind::Int); }
ExprRef make_long(int64_t value) { return make_literal(Value::of_integer(value), TypeKind::Long); }
ExprRef make_string(std::string value) { return make_literal(Value::of_bytes(std::move(value)), TypeKind::String); }

ExprRef make_column_ref(const Column& column) {
  return make_expr(ColumnRef{.id = column.id, .name = column.name}, {}, column.type, column.nullable);
}

Exprs make_column_refs(const Columns& columns) {
  Exprs refs(columns.size());
  std::ranges::transform(columns, refs.begin(), make_column_ref);
  return refs;
}

Column new_column(std::string name, const Expr& expr) {
  return {.id = new_column_id(), .name = std::move(name), .type = expr.type, .nullable = expr.nullable};
}

Schema schema_of(const Columns& columns) {
  Schema schema;
  schema.reserve(columns.size());
  for (const Column& column : columns) schema.push_back({column.name, column.type, column.nullable, column.metadata});
  return schema;
}

Columns columns_of(const Schema& schema) {
  Columns columns;
  columns.reserve(schema.size());
  for (const Field& field : schema)
    columns.push_back({new_column_id(), field.name, field.type, field.nullable, field.metadata});
  return columns;
}

bool is_call(const Expr& expr, std::string_view name) {
  const auto* call = expr.try_as<Call>();
  return call != nullptr && call->name == name;
}

bool same_expr(const Expr& left, const Expr& right) {
  if (&left == &right) return true;
  return left.depth == right.depth && left.same_payload(right) && left.type.same_as(right.type) &&
         std::ranges::equal(left.children, right.children,
                            [](const ExprRef& a, const ExprRef& b) { return same_expr(*a, *b); });
}

size_t hash_expr(const Expr& expr) { return hash_levels(expr, 6); }

void visit_expr(const ExprRef& expr, FunctionRef<bool(const ExprRef&)> visitor) {
  if (!visitor(expr)) return;
  for (const ExprRef& child : expr->children) visit_expr(child, visitor);
}

ExprRef map_children(const ExprRef& expr, FunctionRef<ExprRef(const ExprRef&)> rewrite) {
  Exprs children(expr->children.size());
  std::ranges::transform(expr->children, children.begin(), rewrite);
  return children == expr->children ? expr : expr->with_children(std::move(children));
}

ExprRef transform_up(const ExprRef& expr, FunctionRef<ExprRef(const ExprRef&)> rewrite) {
  return rewrite(map_children(expr, [&](const ExprRef& child) { return transform_up(child, rewrite); }));
}

std::vector<ColumnId> referenced_columns(const ExprRef& expr) {
  if (const auto* column = expr->try_as<ColumnRef>()) return {column->id};
  std::vector<ColumnId> columns;
  std::unordered_set<ColumnId> seen;
  visit_expr(expr, [&](const ExprRef& node) {
    if (const auto* lambda = node->try_as<Lambda>()) seen.insert(lambda->parameters.begin(), lambda->parameters.end());
    const auto* column = node->try_as<ColumnRef>();
    if (column != nullptr && seen.insert(column->id).second) columns.push_back(column->id);
    return true;
  });
  return columns;
}

}  // namespace firesteel
