#pragma once

#include <google/rpc/status.pb.h>

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "connect/session_table.h"

namespace firesteel {

/// One call of any method, without gRPC.
class ServiceCall : public ResponseSink {
 public:
  /// The next request's bytes, or nothing after the last.
  virtual std::optional<std::string> read() = 0;

  /// The session that the call turned out to be for, or null.
  std::shared_ptr<ClientSession> client;
};

/// Spark Connect's methods.
class ConnectService {
 public:
  ConnectService(std::shared_ptr<Engine> engine, std::optional<std::chrono::seconds> idle_limit);
  /// Waits for the queries to stop.
  ~ConnectService();

  struct Method {
    std::string_view name;
    void (ConnectService::*handler)(ServiceCall&);
  };
  static std::span<const Method> methods();

  /// Returns the call's failure, if any.
  std::optional<google::rpc::Status> answer(const Method& method, ServiceCall& call);
  void interrupt_everything() { sessions_.release_all(); }

 private:
  void execute(ServiceCall& call);
  void reattach(ServiceCall& call);
  void release_execution(ServiceCall& call);
  void release_session(ServiceCall& call);
  void analyze(ServiceCall& call);
  void add_artifacts(ServiceCall& call);
  void fetch_error(ServiceCall& call);
  /// A method that only needs its request and its session.
  template <typename Request, auto Respond>
  void in_session(ServiceCall& call);

  void start_query_thread(std::function<void()> query);

  SessionTable sessions_;
  std::mutex mutex_;
  std::condition_variable query_ended_;
  size_t running_queries_ = 0;
};

}  // namespace firesteel
