#include <algorithm>
#include <unordered_map>

#include "optimizer/estimates/estimator.h"
#include "optimizer/row_guarantees.h"
#include "optimizer/rules/rules.h"
#include "optimizer/tree_walks.h"
#include "plan/serialize.h"
#include "vector/compare.h"

namespace firesteel {
namespace {

/// A held result is written, read and hidden from the key filters of joins, so it must be well under its input.
constexpr double kLeastReduction = 3;
constexpr double kLeastRowsScanned = 10'000;

/// Ignores which columns are read, since their ids differ between copies.
uint64_t hash_shape(const Expr& expr) {
  uint64_t hash = expr.is<Literal>() ? expr.as<Literal>().value.hash() : expr.node_name().size();
  for (const ExprRef& child : expr.children) hash = mix_bits(hash + hash_shape(*child));
  return hash;
}

bool is_row_by_row(const Plan& plan) { return plan.is<Project>() || plan.is<Filter>(); }

bool ends_in_join(const Plan& plan) {
  if (is_row_by_row(plan)) return ends_in_join(*plan.inputs[0]);
  // A join with one row only applies a scalar subquery.
  return plan.is<Join>() && !has_exactly_one_row(*plan.inputs[1]);
}

class SubplanSharing {
 public:
  SubplanSharing(const PlanRef& root, Estimator& estimator) : estimator_(estimator) {
    survey(root, false);
    for (const auto& [shape, plans] : candidates_) {
      if (plans.size() > 1) group_equal_plans(plans);
    }
    if (!groups_.empty()) count_readers(root);
  }

  PlanRef share(const PlanRef& plan) {
    const auto found = groups_.find(plan);
    if (found == groups_.end() || found->second->readers < 2) return share_inputs(plan);
    PlanRef& shared = found->second->shared;
    if (!shared) shared = share_inputs(plan);
    return make_reuse(shared, plan->output);
  }

 private:
  struct Summary {
    uint64_t shape = 0;
    bool is_repeatable = true;
    bool has_costly_node = false;
  };
  /// Plans that give the same rows.
  struct Group {
    size_t readers = 0;
    PlanRef shared;
  };

  Summary survey(const PlanRef& plan, bool feeds_join) {
    const Exprs exprs = plan->exprs();
    Summary summary{.shape = std::hash<std::string_view>{}(plan->node_name()) + plan->output.size(),
                    .is_repeatable = !depends_on_run(*plan),
                    .has_costly_node = plan->is<Aggregate>() || plan->is<Join>() || plan->is<Window>()};
    for (const ExprRef& expr : exprs) summary.shape = mix_bits(summary.shape + hash_shape(*expr));
    for (const PlanRef& input : plan->inputs) {
      const Summary part = survey(input, plan->is<Join>() || (feeds_join && is_row_by_row(*plan)));
      summary.shape = mix_bits(summary.shape + part.shape);
      summary.is_repeatable = summary.is_repeatable && part.is_repeatable;
      summary.has_costly_node = summary.has_costly_node || part.has_costly_node;
    }
    // Holding a part of a tree of joins would fix their order, and hide that part from the other parts' key filters.
    const bool splits_joins = feeds_join && ends_in_join(*plan);
    if (summary.is_repeatable && summary.has_costly_node && !splits_joins) candidates_[summary.shape].push_back(plan);
    return summary;
  }

  bool is_worth_holding(const PlanRef& plan) {
    const double scanned = estimator_.scanned_rows(plan);
    const double reduction = contains_node<Aggregate>(plan) ? 1 : kLeastReduction;
    return scanned >= kLeastRowsScanned && estimator_.rows(plan) * reduction <= scanned;
  }

  void group_equal_plans(const Plans& plans) {
    std::unordered_map<std::string, Plans> by_fingerprint;
    for (const PlanRef& plan : plans) by_fingerprint[plan_fingerprint(plan)].push_back(plan);
    for (const auto& [fingerprint, equal] : by_fingerprint) {
      if (equal.size() < 2 || !is_worth_holding(equal[0])) continue;
      const auto group = std::make_shared<Group>();
      for (const PlanRef& plan : equal) groups_.emplace(plan, group);
    }
  }

  /// Only the first copy of a plan runs, so the parts of the others are not counted.
  void count_readers(const PlanRef& plan) {
    const auto found = groups_.find(plan);
    if (found != groups_.end() && ++found->second->readers > 1) return;
    for (const PlanRef& input : plan->inputs) count_readers(input);
  }

  PlanRef share_inputs(const PlanRef& plan) {
    return map_inputs(plan, [&](const PlanRef& input) { return share(input); });
  }

  Estimator& estimator_;
  std::unordered_map<uint64_t, Plans> candidates_;
  std::unordered_map<PlanRef, std::shared_ptr<Group>> groups_;
};

}  // namespace

PlanRef reuse_subplans(const PlanRef& plan, Estimator& estimator) {
  return SubplanSharing(plan, estimator).share(plan);
}

}  // namespace firesteel
