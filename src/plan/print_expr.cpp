#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

#include "base/ascii.h"
#include "plan/print.h"
#include "plan/unresolved_expr.h"
#include "text/value_text.h"

namespace firesteel {
namespace {

std::string column_to_text(std::string_view name, ColumnId id, ColumnStyle style) {
  return style == ColumnStyle::Name ? std::string(name) : fmt::format("{}#{}", name, static_cast<uint64_t>(id));
}

std::string call_to_text(std::string_view name, const Exprs& arguments, ColumnStyle style) {
  const auto argument = [&](size_t index) { return expr_to_text(arguments[index], style); };
  const bool is_symbol = !name.empty() && std::ispunct(static_cast<unsigned char>(name[0])) != 0 && name[0] != '$';
  if (arguments.size() == 2 && (is_symbol || name == "and" || name == "or")) {
    return fmt::format("({} {} {})", argument(0), ascii_upper(name), argument(1));
  }
  if (name == "not" && arguments.size() == 1) return "NOT " + argument(0);
  if (name == "in" && !arguments.empty()) {
    return fmt::format("{} IN ({})", argument(0), exprs_to_text({arguments.begin() + 1, arguments.end()}, style));
  }
  if (name == "$item") return fmt::format("{}[{}]", argument(0), argument(1));
  if (name == "$field" && arguments[0]->type.is(TypeKind::Struct) && arguments[1]->is<Literal>()) {
    const auto position = static_cast<size_t>(arguments[1]->as<Literal>().value.integer());
    return fmt::format("{}.{}", argument(0), arguments[0]->type.fields()[position].name);
  }
  return fmt::format("{}({})", name, exprs_to_text(arguments, style));
}

std::string aggregate_to_text(const Expr& expr, ColumnStyle style) {
  const auto& call = expr.as<AggregateCall>();
  const std::string text = fmt::format("{}({}{})", call.name, call.options.distinct ? "distinct " : "",
                                       exprs_to_text(aggregate_arguments(expr), style));
  return call.has_filter ? fmt::format("{} FILTER (WHERE {})", text, expr_to_text(expr.children.back(), style)) : text;
}

std::string subquery_to_text(const Expr& expr, ColumnStyle style) {
  switch (expr.as<Subquery>().kind) {
    case SubqueryKind::Scalar:
      return "scalar-subquery";
    case SubqueryKind::Exists:
      return "exists-subquery";
    default:
      return fmt::format("({}) IN subquery", exprs_to_text(expr.children, style));
  }
}

std::string unresolved_to_text(const Expr& expr, ColumnStyle style) {
  if (const auto* column = expr.try_as<UnresolvedColumn>()) return fmt::format("'{}", fmt::join(column->parts, "."));
  if (const auto* call = expr.try_as<UnresolvedCall>()) return call_to_text(call->name, expr.children, style);
  if (expr.is<Star>()) return "*";
  const std::string children = exprs_to_text(expr.children, style);
  if (const auto* alias = expr.try_as<Alias>()) return fmt::format("{} AS {}", children, fmt::join(alias->names, ", "));
  if (const auto* cast = expr.try_as<UnresolvedCast>()) {
    return fmt::format("cast({} as {})", children, cast->type.simple_string());
  }
  return fmt::format("{}({})", expr.node_name(), children);
}

template <typename Items, typename Describe>
std::string list_to_text(const Items& items, const Describe& describe) {
  std::string text;
  for (size_t index = 0; index < items.size(); ++index) text += (index == 0 ? "" : ", ") + describe(items[index]);
  return text;
}

}  // namespace

std::string expr_to_text(const ExprRef& expr, ColumnStyle style) {
  if (const auto* literal = expr->try_as<Literal>()) {
    return literal->value.is_null() ? "null" : value_to_text(literal->value, expr->type);
  }
  if (const auto* column = expr->try_as<ColumnRef>()) return column_to_text(column->name, column->id, style);
  if (const auto* call = expr->try_as<Call>()) return call_to_text(call->name, expr->children, style);
  if (const auto* call = expr->try_as<WindowCall>()) return call_to_text(call->name, expr->children, style);
  if (expr->is<AggregateCall>()) return aggregate_to_text(*expr, style);
  if (expr->is<Subquery>()) return subquery_to_text(*expr, style);
  if (expr->is<Lambda>()) return call_to_text("lambdafunction", expr->children, style);
  if (expr->is<Cast>())
    return fmt::format("cast({} as {})", expr_to_text(expr->children[0], style), expr->type.simple_string());
  return unresolved_to_text(*expr, style);
}

std::string exprs_to_text(const Exprs& exprs, ColumnStyle style) {
  return list_to_text(exprs, [&](const ExprRef& expr) { return expr_to_text(expr, style); });
}

std::string orders_to_text(const std::vector<SortOrder>& orders) {
  return list_to_text(orders, [](const SortOrder& order) {
    return fmt::format("{} {} NULLS {}", expr_to_text(order.expr), order.descending ? "DESC" : "ASC",
                       order.nulls_first ? "FIRST" : "LAST");
  });
}

std::string columns_to_text(const Columns& columns) {
  return list_to_text(
      columns, [](const Column& column) { return column_to_text(column.name, column.id, ColumnStyle::NameAndId); });
}

std::string definitions_to_text(const Exprs& exprs, std::span<const Column> output) {
  size_t position = 0;
  return list_to_text(exprs, [&](const ExprRef& expr) {
    const Column& column = output[position++];
    const std::string name = column_to_text(column.name, column.id, ColumnStyle::NameAndId);
    const bool is_kept = expr->is<ColumnRef>() && expr->as<ColumnRef>().id == column.id;
    return is_kept ? name : fmt::format("{} AS {}", expr_to_text(expr), name);
  });
}

}  // namespace firesteel
