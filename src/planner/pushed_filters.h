#pragma once

#include <memory>
#include <vector>

#include "exec/join/hash_join.h"
#include "plan/plan.h"

namespace firesteel {

/// A promise from a join further up the plan: it drops every row whose `column` is null or is not among one of its
/// keys, so anything below may drop such rows sooner.
struct PushedFilter {
  ColumnId column;
  std::shared_ptr<HashJoin> join;
  size_t key;
};
using PushedFilters = std::vector<PushedFilter>;

/// The filters that `join` itself makes for its probe side.
PushedFilters filters_of(const std::shared_ptr<HashJoin>& join);

/// Those of the filters on `plan`'s output that may be applied to one of its inputs, in terms of that input's columns.
PushedFilters filters_for_input(const Plan& plan, size_t input, const PushedFilters& filters);

}  // namespace firesteel
