#pragma once

#include "optimizer/joins/join_costs.h"

namespace firesteel {

/// The cheapest tree over all of a graph's relations, or a good one if they are many. It has a cross product only if
/// it must.
JoinTreeRef find_cheapest_tree(const JoinGraph& graph, Estimator& estimator);

}  // namespace firesteel
