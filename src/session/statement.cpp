#include "session/statement.h"

#include "analyzer/analyzer.h"
#include "optimizer/explain.h"
#include "optimizer/optimizer.h"
#include "planner/planner.h"
#include "session/command.h"

namespace firesteel {

Statement::Statement(SessionSettings& session_settings, SessionObjects& objects, ThreadPool& pool,
                     const Cancellation& cancellation)
    : session_settings_(session_settings),
      objects_(objects),
      context_{.settings = session_settings.current(), .pool = pool, .cancellation = cancellation, .profile = profile_},
      catalog_(objects, context_) {}

PlanRef Statement::analyze(const PlanRef& plan) { return firesteel::analyze(plan, catalog_, context_.settings); }

Schema Statement::schema(const PlanRef& plan) {
  if (const Command* command = find_command(*plan)) return command->schema(*plan, *this);
  return schema_of(analyze(plan)->output);
}

void Statement::execute(const PlanRef& plan, const ResultHandler& result) {
  if (const Command* command = find_command(*plan)) {
    Table table = command->run(*plan, *this);
    result.on_schema(table.schema);
    for (Batch& batch : table.batches) {
      if (batch.rows > 0) result.on_batch(std::move(batch));
    }
    return;
  }
  const PlanRef analyzed = analyze(plan);
  const PlanRef optimized = optimize(analyzed, context_);
  result.on_schema(schema_of(analyzed->output));
  stream_plan(optimized, result.on_batch, context_);
}

Table Statement::collect(const PlanRef& plan) {
  Table table;
  execute(plan, {.on_schema = [&](const Schema& schema) { table.schema = schema; },
                 .on_batch = [&](Batch batch) { table.batches.push_back(std::move(batch)); }});
  return table;
}

std::string Statement::explain(const PlanRef& plan, ExplainMode mode) {
  if (find_command(*plan) != nullptr) return fmt::format("== Physical Plan ==\nExecute {}\n\n", plan->node_name());
  const PlanRef analyzed = analyze(plan);
  return explain_plan(plan, analyzed, optimize(analyzed, context_), mode, context_);
}

}  // namespace firesteel
