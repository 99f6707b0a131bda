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

PlanRef select_values(Exprs values) { return make_plan(Project{.exprs = std::move(values)}, {make_plan(OneRow{})}); }

PlanRef Statement::parse(std::string_view sql, SqlParameters parameters) {
  // A variable can hold a statement that executes that variable.
  constexpr size_t kMaxNestedTexts = 100;
  if (++texts_parsed_ > kMaxNestedTexts) {
    fail("NESTED_EXECUTE_IMMEDIATE", "EXECUTE IMMEDIATE is nested more than {} deep.", kMaxNestedTexts);
  }
  parameters.evaluate_name = [this](const ExprRef& expr) {
    const ExprRef name = evaluate(expr);
    if (!name->type.is(TypeKind::String)) {
      fail("NOT_A_CONSTANT_STRING.WRONG_TYPE", "IDENTIFIER() takes a string, not {}.", name->type.sql());
    }
    if (name->as<Literal>().value.is_null()) fail("NOT_A_CONSTANT_STRING.NULL", "IDENTIFIER() cannot take null.");
    return name->as<Literal>().value.bytes();
  };
  return parse_statement(sql, context_.settings, parameters);
}

ExprRef Statement::evaluate(const ExprRef& expr) {
  const Table table = collect(select_values({expr}));
  if (table.schema.size() != 1 || table.rows() != 1) {
    fail("UNSUPPORTED_GENERATOR.OUTSIDE_SELECT", "An expression that should give one value gives several, or none.");
  }
  return make_literal(table.to_rows()[0][0], table.schema[0].type);
}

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
