#include "planner/planner.h"

#include "exec/held_rows.h"
#include "exec/ordered_sink.h"
#include "planner/stream_builder.h"

namespace firesteel {

void run_plan(const PlanRef& plan, Sink& sink, const QueryContext& context, bool keep_partitions) {
  Stream rows = StreamBuilder(context).build(plan, {.partitions = keep_partitions});
  std::move(rows).run(sink, context.profile.add("Output"), context);
}

void stream_plan(const PlanRef& plan, FunctionRef<void(Batch)> consume, const QueryContext& context) {
  OrderedSink sink(consume);
  run_plan(plan, sink, context);
}

Table collect_plan(const PlanRef& plan, const QueryContext& context) {
  Stream rows = StreamBuilder(context).build(plan, {});
  return {.schema = schema_of(plan->output),
          .batches = collect_batches(std::move(rows), {context, context.profile.add("Output")})};
}

}  // namespace firesteel
