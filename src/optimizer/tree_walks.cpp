#include "optimizer/tree_walks.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "optimizer/column_references.h"
#include "plan/builders.h"
#include "plan/plan_exprs.h"

namespace firesteel {
namespace {

class ReusedRewriter {
 public:
  explicit ReusedRewriter(PlanRewrite rewrite) : rewrite_(rewrite) {}

  PlanRef rewrite_tree(const PlanRef& plan) { return rewrite_(relink(plan)); }

 private:
  PlanRef relink(const PlanRef& plan) {
    return rewrite_up(plan, [&](const PlanRef& node) { return relink_node(node); });
  }

  PlanRef relink_node(const PlanRef& node) {
    const auto* reuse = node->try_as<Reuse>();
    if (reuse == nullptr) return map_subquery_plans(node, [&](const PlanRef& subquery) { return relink(subquery); });
    if (!rewritten_.contains(reuse->plan)) rewritten_.emplace(reuse->plan, rewrite_tree(reuse->plan));
    const PlanRef& plan = rewritten_.at(reuse->plan);
    return plan == reuse->plan ? node : make_plan(Reuse{.plan = plan, .positions = reuse->positions}, {}, node->output);
  }

  PlanRewrite rewrite_;
  std::unordered_map<PlanRef, PlanRef> rewritten_;
};

}  // namespace

PlanRef map_inputs(const PlanRef& plan, PlanRewrite rewrite) {
  Plans inputs;
  inputs.reserve(plan->inputs.size());
  for (const PlanRef& input : plan->inputs) inputs.push_back(rewrite(input));
  return inputs == plan->inputs ? plan : plan->with_inputs(std::move(inputs));
}

PlanRef rewrite_up(const PlanRef& plan, PlanRewrite rewrite) {
  return rewrite(map_inputs(plan, [&](const PlanRef& input) { return rewrite_up(input, rewrite); }));
}

PlanRef map_subquery_plans(const PlanRef& plan, PlanRewrite rewrite) {
  const auto rewrite_subquery = [&](const ExprRef& expr) {
    return expr->is<Subquery>() ? with_subquery_plan(expr, rewrite(expr->as<Subquery>().plan)) : expr;
  };
  return map_exprs(
      plan, [&](const ExprRef& expr) { return has_subquery(expr) ? transform_up(expr, rewrite_subquery) : expr; });
}

PlanRef rewrite_with_reused(const PlanRef& plan, PlanRewrite rewrite) {
  return ReusedRewriter(rewrite).rewrite_tree(plan);
}

bool any_node(const PlanRef& plan, FunctionRef<bool(const Plan&)> test) {
  return test(*plan) || std::ranges::any_of(plan->inputs, [&](const PlanRef& input) { return any_node(input, test); });
}

bool passes_through(const Plan& plan) {
  return plan.is<Filter>() || plan.is<Sort>() || plan.is<Limit>() || plan.is<Tail>() || plan.is<Repartition>() ||
         plan.is<Sample>() || plan.is<Hint>();
}

PlanRef over_input(const PlanRef& plan, const PlanRef& input) {
  return plan->with_inputs({input}, concatenated(input->output, added_columns(*plan)));
}

Columns added_columns(const Plan& plan) {
  size_t count = 0;
  if (const auto* window = plan.try_as<Window>()) count = window->functions.size();
  if (const auto* generate = plan.try_as<Generate>()) count = generate->generator->type.element().fields().size();
  return {plan.output.end() - static_cast<ptrdiff_t>(count), plan.output.end()};
}

PlanRef rejoin(const Plan& original, Join join, const PlanRef& left, const PlanRef& right) {
  const Column* mark = join.type == JoinType::Mark ? &original.output.back() : nullptr;
  return make_join(std::move(join), left, right, mark);
}

PlanRef make_reuse(const PlanRef& plan, Columns output) {
  Reuse reuse{.plan = plan, .positions = std::vector<size_t>(output.size())};
  std::iota(reuse.positions.begin(), reuse.positions.end(), 0);
  return make_plan(std::move(reuse), {}, std::move(output));
}

}  // namespace firesteel
