#include "connect/requests.h"

namespace firesteel {
namespace {

bool is_named_by(const proto::InterruptRequest& request, const Operation& operation) {
  switch (request.interrupt_type()) {
    case proto::InterruptRequest::INTERRUPT_TYPE_ALL:
      return true;
    case proto::InterruptRequest::INTERRUPT_TYPE_TAG:
      return operation.has_tag(request.operation_tag());
    case proto::InterruptRequest::INTERRUPT_TYPE_OPERATION_ID:
      return operation.id() == request.operation_id();
    default:
      reject_message("The interrupt does not say which operations it is for.");
  }
}

}  // namespace

proto::InterruptResponse interrupt_operations(const proto::InterruptRequest& request, ClientSession& client) {
  proto::InterruptResponse response;
  for (const auto& [id, operation] : client.operations.entries()) {
    if (is_named_by(request, *operation) && operation->interrupt()) response.add_interrupted_ids(id);
  }
  return response;
}

}  // namespace firesteel
