#include "connect/client_session.h"

#include "base/thread_pool.h"

namespace firesteel {

ClientSession::~ClientSession() {
  // Its views may hold plans of any depth.
  run_with_deep_stack([this] { session.reset(); });
}

void ClientSession::release_operation(const std::string& id) {
  if (const auto operation = operations.remove(id)) operation->interrupt();
}

void ClientSession::release_operations() {
  for (const auto& [id, operation] : operations.entries()) release_operation(id);
}

Table collect_table(Session& session, const PlanRef& plan, const Cancellation& cancellation) {
  Table table;
  session.execute(plan,
                  {.on_schema = [&](const Schema& schema) { table.schema = schema; },
                   .on_batch = [&](Batch batch) { table.batches.push_back(std::move(batch)); }},
                  cancellation);
  return table;
}

}  // namespace firesteel
