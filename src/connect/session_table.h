#pragma once

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "connect/client_session.h"

namespace firesteel {

/// The open sessions. It drops the operations and sessions that their clients have abandoned.
class SessionTable {
 public:
  /// Without an `idle_limit`, a session lasts until it is released.
  SessionTable(std::shared_ptr<Engine> engine, std::optional<std::chrono::seconds> idle_limit);

  /// A request's session, made at its first use.
  template <typename Request>
  std::shared_ptr<ClientSession> open(const Request& request) {
    return open(key_of(request), request.client_observed_server_side_session_id());
  }

  /// Null if the request's session is not open.
  template <typename Request>
  std::shared_ptr<ClientSession> find(const Request& request) const {
    return sessions_.find(key_of(request));
  }

  /// Returns the session, or null if it was not open.
  std::shared_ptr<ClientSession> release(const proto::ReleaseSessionRequest& request);
  void release_all();

 private:
  /// Users who choose the same id still get different sessions.
  template <typename Request>
  static std::string key_of(const Request& request) {
    return request.session_id() + '\n' + request.user_context().user_id();
  }

  std::shared_ptr<ClientSession> open(const std::string& key, const std::string& observed_id);
  std::shared_ptr<ClientSession> close(const std::string& key);
  void remember_closed(const std::string& key);
  bool was_closed(const std::string& key) const;
  void drop_abandoned();

  std::shared_ptr<Engine> engine_;
  std::optional<std::chrono::seconds> idle_limit_;
  GuardedMap<ClientSession> sessions_;
  mutable std::mutex closed_mutex_;
  std::deque<std::string> recently_closed_;
  std::jthread sweeper_;
};

}  // namespace firesteel
