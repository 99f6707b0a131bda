#include "connect/requests.h"
#include "connect/result_encoder.h"
#include "connect/translate/commands.h"
#include "connect/translate/literals.h"
#include "connect/translate/translator.h"
#include "text/type_text.h"

namespace firesteel {
namespace {

/// Older clients send a statement's parts in the command itself.
proto::Relation statement_of(const proto::SqlCommand& command) {
  if (command.has_input()) return command.input();
  proto::Relation relation;
  auto& sql = *relation.mutable_sql();
  sql.set_query(command.sql());
  for (const auto& [name, value] : command.args()) *(*sql.mutable_named_arguments())[name].mutable_literal() = value;
  for (const auto& value : command.pos_args()) *sql.add_pos_arguments()->mutable_literal() = value;
  return relation;
}

class Execution {
 public:
  Execution(ClientSession& client, Operation& operation)
      : client_(client),
        session_(*client.session),
        operation_(operation),
        translator_(client, operation.cancellation()) {}

  void run_query(const proto::Relation& relation) {
    const PlanRef plan = translator_.relation(relation);
    measure_observations();
    ResultEncoder encoder(operation_, arrow_options(*session_.settings()));
    session_.execute(plan,
                     {.on_schema = [&](const Schema& schema) { encoder.start(schema); },
                      .on_batch = [&](Batch batch) { encoder.add(std::move(batch)); }},
                     operation_.cancellation());
    encoder.finish();
  }

  void run_command(const proto::Command& command) {
    switch (command.command_type_case()) {
      case proto::Command::kSqlCommand:
        run_statement(statement_of(command.sql_command()));
        break;
      case proto::Command::kCheckpointCommand:
        checkpoint(command.checkpoint_command());
        break;
      case proto::Command::kRemoveCachedRemoteRelationCommand:
        client_.checkpoints.remove(command.remove_cached_remote_relation_command().relation().relation_id());
        break;
      default:
        run(translate_command(command, translator_));
    }
  }

  void finish() {
    if (operation_.is_reattachable()) last_response_.mutable_result_complete();
    if (last_response_.ByteSizeLong() > 0) operation_.push(last_response_);
  }

 private:
  Table run(const PlanRef& plan) {
    if (!plan->is<CreateView>()) measure_observations();
    return translator_.run(plan);
  }

  /// `spark.sql`: a command runs now and is replaced by its result; a query is only checked.
  void run_statement(proto::Relation statement) {
    const PlanRef plan = translator_.relation(statement);
    proto::ExecutePlanResponse response;
    auto& result = *response.mutable_sql_command_result()->mutable_relation();
    if (session_.is_command(plan)) {
      const Table table = run(plan);
      const auto arrow_schema = to_arrow_schema(table.schema, arrow_options(*session_.settings()));
      result.mutable_local_relation()->set_data(to_ipc_stream(table.batches, arrow_schema));
      result.mutable_local_relation()->set_schema(type_to_json(DataType::structure(table.schema)));
    } else {
      session_.schema(plan);
      result = std::move(statement);
    }
    operation_.push(response);
  }

  void checkpoint(const proto::CheckpointCommand& command) {
    const std::string id = random_uuid();
    client_.checkpoints.add(id, std::make_shared<Table>(run(translator_.relation(command.relation()))));
    proto::ExecutePlanResponse response;
    response.mutable_checkpoint_command_result()->mutable_relation()->set_relation_id(id);
    operation_.push(response);
  }

  /// Each `observe` is a query of its own. It runs first, because the action may change what it reads.
  void measure_observations() {
    for (const Observation& observation : translator_.observations()) {
      const Table table = translator_.run(observation.metrics);
      const std::vector<Value> row = table.to_rows().at(0);
      auto& message = *last_response_.add_observed_metrics();
      message.set_name(observation.name);
      for (size_t index = 0; index < row.size(); ++index) {
        message.add_keys(table.schema[index].name);
        write_literal(row[index], table.schema[index].type, *message.add_values());
      }
    }
  }

  ClientSession& client_;
  Session& session_;
  Operation& operation_;
  Translator translator_;
  proto::ExecutePlanResponse last_response_;
};

}  // namespace

void execute_plan(const proto::Plan& plan, ClientSession& client, Operation& operation) {
  const PlanContent content = open_plan(plan);
  Execution execution(client, operation);
  if (content.relation) {
    execution.run_query(*content.relation);
  } else {
    execution.run_command(*content.command);
  }
  execution.finish();
}

}  // namespace firesteel
