#pragma once

#include <google/rpc/status.pb.h>

#include "base/error.h"
#include "connect/messages.h"

// Errors in the form from which a client picks its exception class.

namespace firesteel {

/// The exception being handled. One that is not ours becomes an internal error.
Error current_error();

/// Whether the whole message fits in gRPC's trailing metadata.
bool fits_in_status(const Error& error);

/// With an `error_id` that is not empty, the client asks for `describe_error`.
google::rpc::Status to_status(const Error& error, const std::string& error_id);

void describe_error(const Error& error, proto::FetchErrorDetailsResponse& response);

}  // namespace firesteel
