#include <algorithm>
#include <unordered_map>

#include "optimizer/column_references.h"
#include "optimizer/expression_cost.h"
#include "optimizer/rules/rules.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// Past this depth a chain of projections is left in pieces, which run just as fast.
constexpr uint32_t kDeepestInlined = 64;

using UseCounts = std::unordered_map<ColumnId, size_t>;

/// Counts only the columns that `uses` holds already.
void count_uses(const Expr& expr, size_t weight, UseCounts& uses) {
  if (const auto* column = expr.try_as<ColumnRef>()) {
    if (const auto found = uses.find(column->id); found != uses.end()) found->second += weight;
  }
  // A lambda's body runs once for each element.
  for (const ExprRef& child : expr.children) count_uses(*child, expr.is<Lambda>() ? 2 : weight, uses);
}

bool changes_nothing(const Plan& project) {
  const Columns& input = project.inputs[0]->output;
  return std::ranges::equal(project.output, input, {}, &Column::id, &Column::id) &&
         std::ranges::equal(project.as<Project>().exprs, input,
                            [](const ExprRef& expr, const Column& column) { return is_column(*expr, column.id); });
}

/// The columns that a Project makes, as opposed to those that it keeps.
Substitutions definitions_of(const Plan& project) {
  const Exprs& exprs = project.as<Project>().exprs;
  Substitutions definitions;
  for (size_t index = 0; index < exprs.size(); ++index) {
    const Column& column = project.output[index];
    if (!is_column(*exprs[index], column.id)) definitions.emplace(column.id, exprs[index]);
  }
  return definitions;
}

bool can_inline(const Substitutions& definitions, const Exprs& readers) {
  UseCounts uses;
  for (const auto& [id, definition] : definitions) uses.emplace(id, 0);
  for (const ExprRef& reader : readers) count_uses(*reader, 1, uses);
  return std::ranges::all_of(uses, [&](const auto& use) {
    const Expr& definition = *definitions.at(use.first);
    if (use.second == 0) return true;
    if (use.second == 1) return definition.traits.deterministic && definition.depth < kDeepestInlined;
    return is_cheap_to_repeat(definition);
  });
}

}  // namespace

PlanRef merge_projections(const PlanRef& plan) {
  const auto* upper = plan->try_as<Project>();
  if (upper == nullptr) return plan;
  const PlanRef& lower = plan->inputs[0];
  if (changes_nothing(*plan)) return lower;
  if (!lower->is<Project>()) return plan;
  const Substitutions definitions = definitions_of(*lower);
  if (!can_inline(definitions, upper->exprs)) return plan;
  return make_project(lower->inputs[0], substitute(upper->exprs, definitions), plan->output);
}

}  // namespace firesteel
