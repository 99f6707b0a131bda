#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/cancellation.h"
#include "connect/messages.h"

namespace firesteel {

using SerializedResponse = std::shared_ptr<const std::string>;

/// The client's end of a streaming call.
class ResponseSink {
 public:
  virtual ~ResponseSink() = default;
  /// Waits while the client is behind. False once it has gone.
  virtual bool write(const SerializedResponse& response) = 0;
  virtual bool is_closed() const = 0;
};

/// One ExecutePlan request: the queue between its query and the call that carries the responses. The query waits
/// when the client falls behind. A reattachable one outlives its call, and keeps recent responses to send them again.
class Operation {
 public:
  using Clock = std::chrono::steady_clock;

  Operation(const proto::ExecutePlanRequest& request, std::string server_session_id);

  const std::string& id() const { return id_; }
  bool is_reattachable() const { return reattachable_; }
  bool has_tag(std::string_view tag) const;
  const Cancellation& cancellation() const { return cancellation_; }

  /// Fills in the response's ids. One thread calls it at a time.
  void push(proto::ExecutePlanResponse& response);
  void finish(std::optional<Error> error);

  /// Sends the responses after the given one, or all, until they end or the client goes. Throws the query's error.
  void stream(ResponseSink& sink, const std::optional<std::string>& last_response_id);
  /// The client has this response and those before it.
  void release_through(const std::string& response_id);
  /// False if there was nothing left to stop.
  bool interrupt();
  /// Whether no call has carried it since `time`.
  bool is_detached_since(Clock::time_point time) const;

 private:
  uint64_t end_position() const { return first_position_ + responses_.size(); }
  uint64_t position_after(const std::string& response_id) const;
  uint64_t attach(const std::optional<std::string>& last_response_id);
  void detach();
  /// Null when the stream is over.
  SerializedResponse next(uint64_t attachment, const ResponseSink& sink);
  void drop_oldest();

  std::string id_;
  std::string session_id_;
  std::string server_session_id_;
  std::vector<std::string> tags_;
  bool reattachable_;
  Cancellation cancellation_;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<SerializedResponse> responses_;
  uint64_t first_position_ = 0;
  uint64_t unsent_position_ = 0;
  size_t held_bytes_ = 0;
  size_t unsent_bytes_ = 0;
  bool finished_ = false;
  std::optional<Error> error_;
  /// Only the latest call to attach may read.
  uint64_t latest_attachment_ = 0;
  size_t attached_calls_ = 0;
  Clock::time_point detached_at_ = Clock::now();
};

}  // namespace firesteel
