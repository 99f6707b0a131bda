#include <algorithm>

#include "optimizer/column_references.h"
#include "optimizer/rules/rules.h"

namespace firesteel {
namespace {

/// The Union that `plan` is or only renames, or null.
const Plan* find_union(const Plan& plan) {
  if (plan.is<Union>()) return &plan;
  const auto* project = plan.try_as<Project>();
  if (project == nullptr || !plan.inputs[0]->is<Union>()) return nullptr;
  const bool only_renames =
      std::ranges::equal(project->exprs, plan.inputs[0]->output,
                         [](const ExprRef& expr, const Column& column) { return is_column(*expr, column.id); });
  return only_renames ? plan.inputs[0].get() : nullptr;
}

}  // namespace

PlanRef flatten_unions(const PlanRef& plan) {
  if (!plan->is<Union>()) return plan;
  Plans inputs;
  for (const PlanRef& input : plan->inputs) {
    if (const Plan* nested = find_union(*input)) {
      inputs.insert(inputs.end(), nested->inputs.begin(), nested->inputs.end());
    } else {
      inputs.push_back(input);
    }
  }
  return inputs == plan->inputs ? plan : plan->with_inputs(std::move(inputs));
}

}  // namespace firesteel
