#include "optimizer/rules/rules.h"

namespace firesteel {

PlanRef remove_hints(const PlanRef& plan) { return plan->is<Hint>() ? plan->inputs[0] : plan; }

}  // namespace firesteel
