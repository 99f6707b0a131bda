#include "connect/service.h"

#include <absl/cleanup/cleanup.h>

#include "base/thread_pool.h"
#include "connect/artifact_upload.h"
#include "connect/error_details.h"
#include "connect/requests.h"

namespace firesteel {
namespace {

template <typename Request>
std::shared_ptr<const Request> read_request(ServiceCall& call) {
  const std::optional<std::string> bytes = call.read();
  if (!bytes) reject_message("The call holds no request.");
  return parse_message<Request>(*bytes);
}

template <typename Response>
void reply(ServiceCall& call, const std::string& session_id, Response response) {
  response.set_session_id(session_id);
  if (call.client) response.set_server_side_session_id(call.client->server_side_id);
  call.write(std::make_shared<const std::string>(response.SerializeAsString()));
}

void run_operation(const proto::Plan& plan, ClientSession& client, Operation& operation) {
  try {
    run_with_deep_stack([&] { execute_plan(plan, client, operation); });
    operation.finish(std::nullopt);
  } catch (const std::exception&) {
    operation.finish(current_error());
  }
}

}  // namespace

ConnectService::ConnectService(std::shared_ptr<Engine> engine, std::optional<std::chrono::seconds> idle_limit)
    : sessions_(std::move(engine), idle_limit) {}

ConnectService::~ConnectService() {
  interrupt_everything();
  std::unique_lock lock(mutex_);
  query_ended_.wait(lock, [this] { return running_queries_ == 0; });
}

template <typename Request, auto Respond>
void ConnectService::in_session(ServiceCall& call) {
  const auto request = read_request<Request>(call);
  call.client = sessions_.open(*request);
  reply(call, request->session_id(), Respond(*request, *call.client));
}

std::span<const ConnectService::Method> ConnectService::methods() {
  static constexpr auto kMethods = std::to_array<Method>({
      {"ExecutePlan", &ConnectService::execute},
      {"ReattachExecute", &ConnectService::reattach},
      {"ReleaseExecute", &ConnectService::release_execution},
      {"ReleaseSession", &ConnectService::release_session},
      {"AnalyzePlan", &ConnectService::analyze},
      {"AddArtifacts", &ConnectService::add_artifacts},
      {"FetchErrorDetails", &ConnectService::fetch_error},
      {"Config", &ConnectService::in_session<proto::ConfigRequest, configure>},
      {"Interrupt", &ConnectService::in_session<proto::InterruptRequest, interrupt_operations>},
      {"ArtifactStatus", &ConnectService::in_session<proto::ArtifactStatusesRequest, find_artifacts>},
  });
  return kMethods;
}

std::optional<google::rpc::Status> ConnectService::answer(const Method& method, ServiceCall& call) {
  try {
    (this->*method.handler)(call);
    return std::nullopt;
  } catch (const std::exception&) {
    const Error error = current_error();
    if (fits_in_status(error) || !call.client) return to_status(error, {});
    const std::string error_id = random_uuid();
    call.client->long_errors.add(error_id, std::make_shared<Error>(error));
    return to_status(error, error_id);
  }
}

void ConnectService::execute(ServiceCall& call) {
  auto request = read_request<proto::ExecutePlanRequest>(call);
  const auto client = call.client = sessions_.open(*request);
  const auto operation = std::make_shared<Operation>(*request, client->server_side_id);
  if (client->operations.add(operation->id(), operation) != operation) {
    fail("INVALID_HANDLE.OPERATION_ALREADY_EXISTS", "The session already has an operation {}.", operation->id());
  }
  const absl::Cleanup release_at_exit = [&] {
    if (!operation->is_reattachable()) client->release_operation(operation->id());
  };
  start_query_thread(
      [request = std::move(request), client, operation] { run_operation(request->plan(), *client, *operation); });
  operation->stream(call, std::nullopt);
}

void ConnectService::reattach(ServiceCall& call) {
  const auto request = read_request<proto::ReattachExecuteRequest>(call);
  call.client = sessions_.open(*request);
  const auto operation = call.client->operations.find(request->operation_id());
  if (!operation)
    fail("INVALID_HANDLE.OPERATION_NOT_FOUND", "The session has no operation {}.", request->operation_id());
  if (!operation->is_reattachable()) {
    fail("INVALID_CURSOR.NOT_REATTACHABLE", "The operation {} did not ask to be reattachable.", operation->id());
  }
  operation->stream(call, request->has_last_response_id() ? std::optional(request->last_response_id()) : std::nullopt);
}

void ConnectService::release_execution(ServiceCall& call) {
  const auto request = read_request<proto::ReleaseExecuteRequest>(call);
  // Clients release in the background, so the session or the operation may be gone already.
  call.client = sessions_.find(*request);
  proto::ReleaseExecuteResponse response;
  if (const auto operation = call.client ? call.client->operations.find(request->operation_id()) : nullptr) {
    response.set_operation_id(operation->id());
    if (request->has_release_until()) {
      operation->release_through(request->release_until().response_id());
    } else {
      call.client->release_operation(operation->id());
    }
  }
  reply(call, request->session_id(), std::move(response));
}

void ConnectService::release_session(ServiceCall& call) {
  const auto request = read_request<proto::ReleaseSessionRequest>(call);
  call.client = sessions_.release(*request);
  reply(call, request->session_id(), proto::ReleaseSessionResponse());
}

void ConnectService::analyze(ServiceCall& call) {
  run_with_deep_stack([&] { in_session<proto::AnalyzePlanRequest, analyze_plan>(call); });
}

void ConnectService::add_artifacts(ServiceCall& call) {
  const auto first = read_request<proto::AddArtifactsRequest>(call);
  call.client = sessions_.open(*first);
  ArtifactUpload upload(call.client);
  upload.receive(*first);
  while (const auto bytes = call.read()) upload.receive(*parse_message<proto::AddArtifactsRequest>(*bytes));
  reply(call, first->session_id(), upload.finish());
}

void ConnectService::fetch_error(ServiceCall& call) {
  const auto request = read_request<proto::FetchErrorDetailsRequest>(call);
  call.client = sessions_.open(*request);
  proto::FetchErrorDetailsResponse response;
  if (const auto error = call.client->long_errors.remove(request->error_id())) describe_error(*error, response);
  reply(call, request->session_id(), std::move(response));
}

void ConnectService::start_query_thread(std::function<void()> query) {
  const std::scoped_lock lock(mutex_);
  std::thread([this, query = std::move(query)]() mutable {
    // What the query holds must be gone before the service may end.
    std::exchange(query, nullptr)();
    const std::scoped_lock end_lock(mutex_);
    --running_queries_;
    query_ended_.notify_all();
  }).detach();
  ++running_queries_;
}

}  // namespace firesteel
