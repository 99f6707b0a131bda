#include "connect/server.h"

#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>
#include <grpcpp/support/method_handler.h>
#include <grpcpp/support/sync_stream.h>
#include <openssl/crypto.h>

#include "connect/service.h"

namespace firesteel {
namespace {

using Stream = grpc::ServerReaderWriter<grpc::ByteBuffer, grpc::ByteBuffer>;

/// Time for the calls in flight to report that they were cancelled.
constexpr std::chrono::milliseconds kShutdownGrace{200};

class GrpcCall final : public ServiceCall {
 public:
  GrpcCall(const grpc::ServerContext& context, Stream& stream) : context_(context), stream_(stream) {}

  std::optional<std::string> read() override {
    grpc::ByteBuffer buffer;
    std::vector<grpc::Slice> slices;
    if (!stream_.Read(&buffer) || !buffer.Dump(&slices).ok()) return std::nullopt;
    std::string bytes;
    bytes.reserve(buffer.Length());
    for (const grpc::Slice& slice : slices) bytes.append(reinterpret_cast<const char*>(slice.begin()), slice.size());
    return bytes;
  }

  bool write(const SerializedResponse& response) override {
    // The slice shares the bytes, and drops its share once they are sent.
    const grpc::Slice slice(
        const_cast<char*>(response->data()), response->size(),
        [](void* share) { delete static_cast<SerializedResponse*>(share); }, new SerializedResponse(response));
    return stream_.Write(grpc::ByteBuffer(&slice, 1));
  }

  bool is_closed() const override { return context_.IsCancelled(); }

 private:
  const grpc::ServerContext& context_;
  Stream& stream_;
};

/// Registers each method as generated code would, but as a stream of bytes both ways, which is the same on the wire.
/// That lets the token be checked before anything is read, and lets us parse plans deeper than gRPC would.
class GrpcService final : public grpc::Service {
 public:
  GrpcService(ConnectService& service, const std::string& token)
      : service_(service), authorization_("Bearer " + token) {
    using Handler = grpc::internal::BidiStreamingHandler<GrpcService, grpc::ByteBuffer, grpc::ByteBuffer>;
    for (const ConnectService::Method& method : ConnectService::methods()) {
      const auto& path = paths_.emplace_back(fmt::format("/spark.connect.SparkConnectService/{}", method.name));
      const auto answer = [&method](GrpcService* self, grpc::ServerContext* context, Stream* stream) {
        return self->answer(method, *context, *stream);
      };
      AddMethod(new grpc::internal::RpcServiceMethod(path.c_str(), grpc::internal::RpcMethod::BIDI_STREAMING,
                                                     new Handler(answer, this)));
    }
  }

 private:
  bool bears_token(const grpc::ServerContext& context) const {
    const auto found = context.client_metadata().find("authorization");
    return found != context.client_metadata().end() && found->second.size() == authorization_.size() &&
           CRYPTO_memcmp(found->second.data(), authorization_.data(), authorization_.size()) == 0;
  }

  grpc::Status answer(const ConnectService::Method& method, const grpc::ServerContext& context, Stream& stream) {
    if (!bears_token(context)) {
      return {grpc::StatusCode::UNAUTHENTICATED,
              "The token is missing or wrong. Use the sc:// address that the server printed."};
    }
    GrpcCall call(context, stream);
    const auto failure = service_.answer(method, call);
    if (!failure) return grpc::Status::OK;
    return {static_cast<grpc::StatusCode>(failure->code()), failure->message(), failure->SerializeAsString()};
  }

  ConnectService& service_;
  std::string authorization_;
  std::deque<std::string> paths_;
};

std::shared_ptr<grpc::ServerCredentials> credentials(const ServerOptions& options) {
  if (options.tls_certificate.empty()) return grpc::InsecureServerCredentials();
  grpc::SslServerCredentialsOptions tls;
  tls.pem_key_cert_pairs.push_back({.private_key = options.tls_key, .cert_chain = options.tls_certificate});
  return grpc::SslServerCredentials(tls);
}

}  // namespace

struct ConnectServer::State {
  explicit State(const ServerOptions& options)
      : service(Engine::start(options.settings), options.idle_limit), grpc_service(service, options.token) {}

  ConnectService service;
  GrpcService grpc_service;
  std::unique_ptr<grpc::Server> server;
  int port = 0;
};

ConnectServer::ConnectServer(const ServerOptions& options) : state_(std::make_unique<State>(options)) {
  if (options.token.empty()) throw std::invalid_argument("A server needs a token.");
  grpc::ServerBuilder builder;
  builder.AddListeningPort(options.address, credentials(options), &state_->port);
  // By default a second server could bind the same port and take half of the connections.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.SetMaxReceiveMessageSize(kMaxRequestBytes);
  // With fewer, gRPC starts and ends a thread for most calls.
  builder.SetSyncServerOption(grpc::ServerBuilder::MAX_POLLERS, 4);
  builder.RegisterService(&state_->grpc_service);
  state_->server = builder.BuildAndStart();
  if (!state_->server) throw std::runtime_error(fmt::format("Cannot listen on {}.", options.address));
}

ConnectServer::~ConnectServer() {
  state_->service.interrupt_everything();
  state_->server->Shutdown(std::chrono::system_clock::now() + kShutdownGrace);
}

int ConnectServer::port() const { return state_->port; }

}  // namespace firesteel
