#include "optimizer/expression_cost.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace firesteel {
namespace {

constexpr size_t kMostCheapNodes = 24;

/// Parts of the names of functions that parse, match or digest their input.
constexpr auto kCostlyNames = std::to_array<std::string_view>(
    {"json", "csv", "xml", "xpath", "variant", "regexp", "rlike", "url", "sha", "md5", "aes", "to_timestamp", "split"});

bool is_cheap_node(const Expr& expr) {
  if (expr.is<ColumnRef>() || expr.is<Literal>() || is_call(expr, "$field")) return true;
  if (expr.type.is_nested()) return false;
  const auto* call = expr.try_as<Call>();
  if (call == nullptr) return expr.is<Cast>();
  return std::ranges::none_of(kCostlyNames,
                              [&](std::string_view part) { return call->name.find(part) != std::string::npos; });
}

bool fits(const Expr& expr, size_t& nodes_left) {
  if (nodes_left == 0 || !is_cheap_node(expr)) return false;
  --nodes_left;
  return std::ranges::all_of(expr.children, [&](const ExprRef& child) { return fits(*child, nodes_left); });
}

}  // namespace

bool is_cheap_to_repeat(const Expr& expr) {
  size_t nodes_left = kMostCheapNodes;
  return expr.traits.deterministic && fits(expr, nodes_left);
}

}  // namespace firesteel
