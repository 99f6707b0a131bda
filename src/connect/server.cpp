#include "connect/server.h"

#include <arrow/array/builder_binary.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/writer.h>
#include <arrow/record_batch.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/impl/codegen/proto_utils.h>
#include <grpcpp/support/method_handler.h>
#include <spark/connect/base.pb.h>

namespace firesteel {
namespace {

namespace proto = spark::connect;

std::string single_cell(const std::string& text) {
  arrow::StringBuilder builder;
  if (!builder.Append(text).ok()) throw std::bad_alloc();
  const auto schema = arrow::schema({arrow::field("show_string", arrow::utf8())});
  const auto batch = arrow::RecordBatch::Make(schema, 1, {builder.Finish().ValueOrDie()});
  const auto sink = arrow::io::BufferOutputStream::Create().ValueOrDie();
  if (!arrow::ipc::WriteRecordBatchStream({batch}, {}, sink.get()).ok()) throw std::bad_alloc();
  return sink->Finish().ValueOrDie()->ToString();
}

std::string draw(const proto::Range& range) {
  std::string table = "+---+\n| id|\n+---+\n";
  for (int64_t id = range.start(); id < range.end(); id += range.step()) table += fmt::format("|{:>3}|\n", id);
  return table + "+---+\n";
}

/// Answers `range(n).show()`, which is enough to prove that the module can live beside the client's gRPC.
class Service : public grpc::Service {
 public:
  Service() {
    using Handler =
        grpc::internal::ServerStreamingHandler<Service, proto::ExecutePlanRequest, proto::ExecutePlanResponse>;
    AddMethod(new grpc::internal::RpcServiceMethod("/spark.connect.SparkConnectService/ExecutePlan",
                                                   grpc::internal::RpcMethod::SERVER_STREAMING,
                                                   new Handler(execute, this)));
  }

 private:
  static grpc::Status execute(Service*, grpc::ServerContext*, const proto::ExecutePlanRequest* request,
                              grpc::ServerWriter<proto::ExecutePlanResponse>* writer) {
    const auto& input = request->plan().root().show_string().input();
    if (!input.has_range()) return {grpc::StatusCode::UNIMPLEMENTED, "Only a range can be shown."};
    proto::ExecutePlanResponse response;
    response.set_session_id(request->session_id());
    response.mutable_arrow_batch()->set_row_count(1);
    response.mutable_arrow_batch()->set_data(single_cell(draw(input.range())));
    writer->Write(response);
    response.mutable_result_complete();
    writer->Write(response);
    return grpc::Status::OK;
  }
};

}  // namespace

struct ConnectServer::State {
  Service service;
  std::unique_ptr<grpc::Server> server;
};

ConnectServer::ConnectServer(const ServerOptions& options) : state_(std::make_unique<State>()) {
  grpc::ServerBuilder builder;
  builder.AddListeningPort(options.address, grpc::InsecureServerCredentials());
  builder.RegisterService(&state_->service);
  state_->server = builder.BuildAndStart();
}

ConnectServer::~ConnectServer() = default;

}  // namespace firesteel
