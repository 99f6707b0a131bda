#pragma once

#include <vector>

#include "plan/operators.h"

namespace firesteel {

/// A deterministic condition on its way down a plan.
struct Conjunct {
  ExprRef expr;
  /// It follows from conditions that are tested anyway, so it may be dropped.
  bool is_implied = false;
};
using Conjuncts = std::vector<Conjunct>;

Conjuncts required_conjuncts(const ExprRef& condition);
Exprs required_exprs(const Conjuncts& conjuncts);

/// Where a join's own conjuncts, and those of a filter over it, belong.
struct JoinFilters {
  /// No longer outer on a side whose added nulls the filter rejects.
  Join join;
  Conjuncts left;
  Conjuncts right;
  Conjuncts above;
};

JoinFilters distribute_over_join(const Plan& join, const Conjuncts& filter);

}  // namespace firesteel
