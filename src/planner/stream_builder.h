#pragma once

#include <map>
#include <string>
#include <vector>

#include "exec/pipeline.h"
#include "plan/operators.h"
#include "planner/pushed_filters.h"

namespace firesteel {

/// Picks the operators for an optimized plan. An operator that must see all of its input runs that input while it is
/// being built, so each later choice is made knowing what the earlier pipelines gave: a join's probe side is planned
/// after its build side has run.
class StreamBuilder {
 public:
  /// What the operators above ask of a node's rows.
  struct Demand {
    PushedFilters filters;
    /// Each morsel must be one of the partitions that a Spark program would see.
    bool partitions = false;
    /// No more than the first this many rows will be used.
    size_t rows = SIZE_MAX;
  };

  explicit StreamBuilder(const QueryContext& context) : context_(context) {}

  Stream build(const PlanRef& plan, const Demand& demand);

 private:
  /// The rows that one step of a recursive query gave.
  struct Level {
    size_t depth;
    std::vector<Batch> batches;
  };

  Stream build_input(const Plan& plan, size_t input, const Demand& demand, const PushedFilters& more_filters = {});
  Stream build_leaf(const PlanRef& plan, const Demand& demand);
  Stream build_scan(const Plan& plan, const Demand& demand);
  Stream build_reuse(const Plan& plan);
  Stream build_join(const PlanRef& plan, const Demand& demand);
  Stream build_recursion(const Plan& plan, const Demand& demand);
  /// Null for a node that holds its input.
  Operator row_operator(const PlanRef& plan) const;
  std::shared_ptr<MorselSource> hold_input(const PlanRef& plan, Stream input, const Demand& demand,
                                           const Workers& workers) const;

  OperatorMetrics& metrics_for(const Plan& plan, std::string detail = {}) const;

  const QueryContext& context_;
  std::map<const Plan*, std::vector<Batch>> reused_;
  std::map<uint64_t, Level> previous_levels_;
};

}  // namespace firesteel
