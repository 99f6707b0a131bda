#pragma once

#include "base/function_ref.h"
#include "base/query_context.h"
#include "plan/plan.h"
#include "plan/stream.h"

namespace firesteel {

/// Runs an optimized plan into `sink`, on all threads. With `keep_partitions`, each morsel is one of the partitions
/// that the program asked for.
void run_plan(const PlanRef& plan, Sink& sink, const QueryContext& context, bool keep_partitions = false);

/// Hands `consume` the rows in order, one call at a time, from any thread. While it blocks, the query waits.
void stream_plan(const PlanRef& plan, FunctionRef<void(Batch)> consume, const QueryContext& context);

Table collect_plan(const PlanRef& plan, const QueryContext& context);

}  // namespace firesteel
