#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "connect/guarded_map.h"
#include "connect/operation.h"
#include "session/session.h"

namespace firesteel {

/// One client's session of the engine, and what the protocol keeps beside it.
struct ClientSession {
  explicit ClientSession(std::shared_ptr<Session> engine_session) : session(std::move(engine_session)) {}
  ~ClientSession();

  /// Stops the operation if it still runs, and forgets it.
  void release_operation(const std::string& id);
  void release_operations();

  std::shared_ptr<Session> session;
  /// Lets a client notice that its session was lost and made again.
  const std::string server_side_id = random_uuid();
  std::atomic<Operation::Clock::time_point> last_used = Operation::Clock::now();

  GuardedMap<Operation> operations;
  /// Uploaded local data, by names of the form "cache/<hash>".
  GuardedMap<const std::string> artifacts;
  GuardedMap<const Table> checkpoints;
  /// The errors whose messages were cut short, until the client asks for the rest.
  GuardedMap<const Error> long_errors;
};

/// Runs a plan and keeps its whole result.
Table collect_table(Session& session, const PlanRef& plan, const Cancellation& cancellation);

}  // namespace firesteel
