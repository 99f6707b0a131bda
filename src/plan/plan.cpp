#include "plan/plan.h"

#include <algorithm>

#include "base/limits.h"

namespace firesteel {

PlanRef Plan::seal(std::shared_ptr<Plan> plan, Plans inputs, Columns output) {
  for (const PlanRef& input : inputs) plan->depth = std::max(plan->depth, input->depth + 1);
  if (plan->depth > kMaxTreeDepth) {
    fail("FAILED_TO_PARSE_TOO_COMPLEX", "A query is nested more than {} steps deep.", kMaxTreeDepth);
  }
  plan->inputs = std::move(inputs);
  plan->output = std::move(output);
  return plan;
}

PlanRef Plan::with_inputs(Plans replacements, Columns new_output) const {
  std::shared_ptr<Plan> copy = clone();
  copy->frame_id = frame_id;
  return seal(std::move(copy), std::move(replacements), std::move(new_output));
}

PlanRef Plan::with_frame_id(int64_t id) const {
  std::shared_ptr<Plan> copy = clone();
  copy->frame_id = id;
  return seal(std::move(copy), inputs, output);
}

Exprs Plan::exprs() const {
  Exprs found;
  // This visitor only reads, which spares each payload a second, const list of its expressions.
  const_cast<Plan*>(this)->visit_exprs([&](const ExprRef& expr) { found.push_back(expr); });
  return found;
}

PlanRef map_exprs(const PlanRef& plan, FunctionRef<ExprRef(const ExprRef&)> rewrite) {
  const Exprs before = plan->exprs();
  Exprs after(before.size());
  std::ranges::transform(before, after.begin(), rewrite);
  if (after == before) return plan;

  std::shared_ptr<Plan> copy = plan->clone();
  copy->frame_id = plan->frame_id;
  auto next = after.begin();
  copy->visit_exprs([&](ExprRef& expr) { expr = *next++; });
  return Plan::seal(std::move(copy), plan->inputs, plan->output);
}

void visit_each(ExprVisitor visitor, ExprRef& expr) {
  if (expr) visitor(expr);
}

void visit_each(ExprVisitor visitor, Exprs& exprs) {
  for (ExprRef& expr : exprs) visit_each(visitor, expr);
}

void visit_each(ExprVisitor visitor, std::vector<Exprs>& rows) {
  for (Exprs& row : rows) visit_each(visitor, row);
}

void visit_each(ExprVisitor visitor, std::vector<SortOrder>& orders) {
  for (SortOrder& order : orders) visit_each(visitor, order.expr);
}

}  // namespace firesteel
