#include <algorithm>

#include "optimizer/conditions.h"
#include "optimizer/rules/rules.h"

namespace firesteel {
namespace {

PlanRef make_limit(const PlanRef& input, const Limit& limit) { return make_plan(limit, {input}, input->output); }

Limit merge_limits(const Limit& outer, const Limit& inner) {
  Limit merged{.offset = inner.offset + outer.offset, .count = outer.count};
  if (inner.count) {
    const int64_t remaining = std::max<int64_t>(*inner.count - outer.offset, 0);
    merged.count = std::min(remaining, outer.count.value_or(remaining));
  }
  return merged;
}

PlanRef limit_sort(const PlanRef& plan, int64_t rows) {
  const PlanRef& input = plan->inputs[0];
  Sort sort = input->as<Sort>();
  if (!sort.global || (sort.top && *sort.top <= rows)) return plan;
  sort.top = rows;
  const PlanRef top = make_plan(std::move(sort), input->inputs, input->output);
  return plan->as<Limit>().offset == 0 ? top : plan->with_inputs({top});
}

}  // namespace

PlanRef push_limits(const PlanRef& plan) {
  const auto* limit = plan->try_as<Limit>();
  if (limit == nullptr) return plan;
  const PlanRef& input = plan->inputs[0];
  if (const auto* inner = input->try_as<Limit>()) {
    return push_limits(make_limit(input->inputs[0], merge_limits(*limit, *inner)));
  }
  if (input->is<Project>() && all_deterministic(input->as<Project>().exprs)) {
    return input->with_inputs({push_limits(make_limit(input->inputs[0], *limit))});
  }
  if (input->is<Sort>() && limit->count) return limit_sort(plan, limit->offset + *limit->count);
  return plan;
}

}  // namespace firesteel
