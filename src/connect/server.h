#pragma once

#include <memory>
#include <string>

namespace firesteel {

struct ServerOptions {
  /// A gRPC address: `host:port` or `unix:path`.
  std::string address;
};

/// A running Spark Connect server. It stops when destroyed.
class ConnectServer {
 public:
  explicit ConnectServer(const ServerOptions& options);
  ~ConnectServer();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace firesteel
