#pragma once

#include "connect/client_session.h"

// What each kind of request does in its session. Those that hold plans need a deep stack.

namespace firesteel {

/// Runs a query or a command, and pushes its responses to the operation.
void execute_plan(const proto::Plan& plan, ClientSession& client, Operation& operation);

proto::AnalyzePlanResponse analyze_plan(const proto::AnalyzePlanRequest& request, ClientSession& client);

proto::ConfigResponse configure(const proto::ConfigRequest& request, ClientSession& client);

proto::InterruptResponse interrupt_operations(const proto::InterruptRequest& request, ClientSession& client);

}  // namespace firesteel
