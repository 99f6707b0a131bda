#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/function_ref.h"
#include "base/node.h"
#include "expr/expr.h"

namespace firesteel {

class Plan;
using PlanRef = std::shared_ptr<const Plan>;
using Plans = std::vector<PlanRef>;

/// Reads or replaces one of a node's expressions. A payload that holds any has `void visit_exprs(ExprVisitor)`.
using ExprVisitor = FunctionRef<void(ExprRef&)>;

/// An immutable, shared plan node: resolved (operators.h), unresolved (unresolved_plan.h) or a command (commands.h).
class Plan : public Node {
 public:
  virtual ~Plan() = default;

  Plans inputs;
  /// Empty until the plan is resolved.
  Columns output;
  /// The number by which a DataFrame's columns refer to it.
  std::optional<int64_t> frame_id;
  uint32_t depth = 1;

  /// The same node over other inputs, with the given output or the same one.
  PlanRef with_inputs(Plans replacements, Columns new_output) const;
  PlanRef with_inputs(Plans replacements) const { return with_inputs(std::move(replacements), output); }
  PlanRef with_frame_id(int64_t id) const;

  /// The node's own expressions, in a fixed order.
  Exprs exprs() const;

  /// Derives `depth`, and refuses a tree deeper than kMaxTreeDepth.
  static PlanRef seal(std::shared_ptr<Plan> plan, Plans inputs, Columns output);

 protected:
  friend PlanRef map_exprs(const PlanRef& plan, FunctionRef<ExprRef(const ExprRef&)> rewrite);
  virtual std::shared_ptr<Plan> clone() const = 0;
  virtual void visit_exprs(ExprVisitor visitor) = 0;
};

template <typename Payload>
class PlanOf final : public Plan {
 public:
  explicit PlanOf(Payload payload) : payload_(std::move(payload)) { hold(payload_); }

 private:
  std::shared_ptr<Plan> clone() const override { return std::make_shared<PlanOf>(payload_); }
  void visit_exprs([[maybe_unused]] ExprVisitor visitor) override {
    if constexpr (requires { payload_.visit_exprs(visitor); }) payload_.visit_exprs(visitor);
  }

  Payload payload_;
};

template <typename Payload>
PlanRef make_plan(Payload payload, Plans inputs = {}, Columns output = {}) {
  return Plan::seal(std::make_shared<PlanOf<Payload>>(std::move(payload)), std::move(inputs), std::move(output));
}

/// Applies `rewrite` to each of the node's own expressions. Returns `plan` itself if none changed.
PlanRef map_exprs(const PlanRef& plan, FunctionRef<ExprRef(const ExprRef&)> rewrite);

// For payloads' `visit_exprs`. They skip expressions that are absent.
void visit_each(ExprVisitor visitor, ExprRef& expr);
void visit_each(ExprVisitor visitor, Exprs& exprs);
void visit_each(ExprVisitor visitor, std::vector<Exprs>& rows);
void visit_each(ExprVisitor visitor, std::vector<SortOrder>& orders);

template <typename... Members>
void visit_members(ExprVisitor visitor, Members&... members) {
  (visit_each(visitor, members), ...);
}

}  // namespace firesteel
