#include <absl/cleanup/cleanup.h>

#include <algorithm>

#include "formats/write/file_write.h"
#include "optimizer/optimizer.h"
#include "planner/planner.h"
#include "session/command.h"
#include "session/drawn_table.h"

// The commands that do something with a query: explain it, draw its rows, or write them.

namespace firesteel {
namespace {

ResultRows explain_query(const Explain& explain, const Plans& inputs, Statement& statement) {
  try {
    return {{Value::of_bytes(statement.explain(inputs.front(), explain.mode))}};
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Analysis) throw;
    return {{Value::of_bytes("Error occurred during query planning: ")}, {Value::of_bytes(error.what())}};
  }
}

Schema drawing_schema(const Plan& plan, Statement& /*statement*/) {
  return {text_field(plan.as<ShowRows>().html ? "html_string" : "show_string")};
}

Table show_rows(const Plan& plan, Statement& statement) {
  ShowRows show = plan.as<ShowRows>();
  show.rows = std::max(show.rows, 0);
  const PlanRef& input = plan.inputs.front();
  Table table;
  if (find_command(*input) != nullptr) {
    table = statement.collect(input);
  } else {
    // One more row tells whether any are left out.
    const PlanRef analyzed = statement.analyze(input);
    table = statement.catalog().run(make_plan(Limit{.count = int64_t{show.rows} + 1}, {analyzed}, analyzed->output));
    table.schema = schema_of(analyzed->output);
  }
  return Table::from_rows(drawing_schema(plan, statement),
                          {{Value::of_bytes(draw_table(table, show, statement.settings()))}});
}

void write_files(const WriteFiles& write, const Plans& inputs, Statement& statement) {
  const PlanRef analyzed = statement.analyze(inputs.front());
  // Even a commit that fails may have changed the files.
  const absl::Cleanup advance_generation = [&] { ++statement.objects().shared->file_generation; };
  write_to_files(write, *analyzed, statement.context(), [&](Sink& sink, bool keep_partitions) {
    run_plan(optimize(analyzed, statement.context()), sink, statement.context(), keep_partitions);
  });
}

}  // namespace

Commands query_commands() {
  return {report({text_field("plan", true)}, explain_query),
          {.name = ShowRows::kName, .schema = drawing_schema, .run = show_rows},
          action(write_files)};
}

}  // namespace firesteel
