#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "base/settings.h"

namespace firesteel {

struct ServerOptions {
  /// As gRPC spells it: `host:port` or `unix:path`.
  std::string address;
  /// Every call must bear it.
  std::string token;
  /// In PEM form. Without them the server speaks in the clear.
  std::string tls_certificate;
  std::string tls_key;
  /// A session that is unused for this long is dropped.
  std::optional<std::chrono::seconds> idle_limit;
  Settings::Values settings;
};

/// An engine behind a Spark Connect port. Destroying it stops its queries.
class ConnectServer {
 public:
  explicit ConnectServer(const ServerOptions& options);
  ~ConnectServer();

  /// The TCP port, which the system picks if the address gave 0.
  int port() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace firesteel
