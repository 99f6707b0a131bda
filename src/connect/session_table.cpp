#include "connect/session_table.h"

#include <algorithm>

namespace firesteel {
namespace {

constexpr std::chrono::seconds kSweepInterval{30};
/// How long a query waits for its client to reattach.
constexpr std::chrono::minutes kDetachedLimit{5};
constexpr size_t kClosedSessionsRemembered = 1000;

/// False if the thread is asked to stop first.
bool sleep_for(std::chrono::seconds duration, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
  return !stop.stop_requested();
}

}  // namespace

SessionTable::SessionTable(std::shared_ptr<Engine> engine, std::optional<std::chrono::seconds> idle_limit)
    : engine_(std::move(engine)), idle_limit_(idle_limit), sweeper_([this](const std::stop_token& stop) {
        while (sleep_for(kSweepInterval, stop)) drop_abandoned();
      }) {}

std::shared_ptr<ClientSession> SessionTable::open(const std::string& key, const std::string& observed_id) {
  auto client = sessions_.find(key);
  if (!client) {
    if (was_closed(key)) fail("INVALID_HANDLE.SESSION_CLOSED", "The session was closed. Start a new one.");
    client = sessions_.add(key, std::make_shared<ClientSession>(engine_->new_session()));
  }
  if (!observed_id.empty() && observed_id != client->server_side_id) {
    fail("INVALID_HANDLE.SESSION_CHANGED", "The session expired or its server was restarted. Start a new one.");
  }
  client->last_used = Operation::Clock::now();
  return client;
}

std::shared_ptr<ClientSession> SessionTable::release(const proto::ReleaseSessionRequest& request) {
  if (!request.allow_reconnect()) remember_closed(key_of(request));
  return close(key_of(request));
}

void SessionTable::release_all() {
  for (const auto& [key, client] : sessions_.entries()) close(key);
}

std::shared_ptr<ClientSession> SessionTable::close(const std::string& key) {
  auto client = sessions_.remove(key);
  if (client) client->release_operations();
  return client;
}

void SessionTable::remember_closed(const std::string& key) {
  const std::scoped_lock lock(closed_mutex_);
  recently_closed_.push_back(key);
  if (recently_closed_.size() > kClosedSessionsRemembered) recently_closed_.pop_front();
}

bool SessionTable::was_closed(const std::string& key) const {
  const std::scoped_lock lock(closed_mutex_);
  return std::ranges::find(recently_closed_, key) != recently_closed_.end();
}

void SessionTable::drop_abandoned() {
  const auto now = Operation::Clock::now();
  for (const auto& [key, client] : sessions_.entries()) {
    for (const auto& [id, operation] : client->operations.entries()) {
      client->last_used = now;
      if (operation->is_detached_since(now - kDetachedLimit)) client->release_operation(id);
    }
    if (idle_limit_ && now - client->last_used.load() > *idle_limit_) close(key);
  }
}

}  // namespace firesteel
