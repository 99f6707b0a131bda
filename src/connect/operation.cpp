#include "connect/operation.h"

#include <absl/cleanup/cleanup.h>
#include <absl/strings/numbers.h>

#include <algorithm>

namespace firesteel {
namespace {

/// How far a query may run ahead of its client.
constexpr size_t kMaxUnsentBytes = size_t{16} << 20U;
/// Enough to cover what was in the network's buffers when a connection broke.
constexpr size_t kMaxSentBytesKept = size_t{64} << 20U;
/// gRPC's blocking calls can only be polled for a client that has gone.
constexpr std::chrono::milliseconds kPollInterval{50};

bool asks_to_reattach(const proto::ExecutePlanRequest& request) {
  return std::ranges::any_of(request.request_options(),
                             [](const auto& option) { return option.reattach_options().reattachable(); });
}

}  // namespace

Operation::Operation(const proto::ExecutePlanRequest& request, std::string server_session_id)
    : id_(request.operation_id().empty() ? random_uuid() : request.operation_id()),
      session_id_(request.session_id()),
      server_session_id_(std::move(server_session_id)),
      tags_(request.tags().begin(), request.tags().end()),
      reattachable_(asks_to_reattach(request)) {}

bool Operation::has_tag(std::string_view tag) const { return std::ranges::find(tags_, tag) != tags_.end(); }

void Operation::push(proto::ExecutePlanResponse& response) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return unsent_bytes_ < kMaxUnsentBytes || cancellation_.requested(); });
  cancellation_.check();
  response.set_response_id(std::to_string(end_position()));
  lock.unlock();

  response.set_session_id(session_id_);
  response.set_server_side_session_id(server_session_id_);
  response.set_operation_id(id_);
  auto serialized = std::make_shared<const std::string>(response.SerializeAsString());

  lock.lock();
  held_bytes_ += serialized->size();
  unsent_bytes_ += serialized->size();
  responses_.push_back(std::move(serialized));
  changed_.notify_all();
}

void Operation::finish(std::optional<Error> error) {
  const std::scoped_lock lock(mutex_);
  finished_ = true;
  error_ = std::move(error);
  changed_.notify_all();
}

void Operation::stream(ResponseSink& sink, const std::optional<std::string>& last_response_id) {
  const uint64_t attachment = attach(last_response_id);
  const absl::Cleanup detach_at_exit = [this] { detach(); };
  while (const SerializedResponse response = next(attachment, sink)) {
    if (!sink.write(response)) return;
  }
}

void Operation::release_through(const std::string& response_id) {
  const std::scoped_lock lock(mutex_);
  const uint64_t end = std::min(position_after(response_id), unsent_position_);
  while (first_position_ < end) drop_oldest();
}

bool Operation::interrupt() {
  const std::scoped_lock lock(mutex_);
  const bool was_running = !finished_ && !cancellation_.requested();
  cancellation_.request();
  changed_.notify_all();
  return was_running;
}

bool Operation::is_detached_since(Clock::time_point time) const {
  const std::scoped_lock lock(mutex_);
  return attached_calls_ == 0 && detached_at_ < time;
}

uint64_t Operation::position_after(const std::string& response_id) const {
  uint64_t position = 0;
  if (!absl::SimpleAtoi(response_id, &position) || position >= end_position()) {
    fail("INVALID_CURSOR.POSITION_NOT_FOUND", "The operation {} has sent no response {}.", id_, response_id);
  }
  return position + 1;
}

uint64_t Operation::attach(const std::optional<std::string>& last_response_id) {
  const std::scoped_lock lock(mutex_);
  const uint64_t position = last_response_id ? position_after(*last_response_id) : 0;
  if (position < first_position_) {
    fail("INVALID_CURSOR.POSITION_NOT_AVAILABLE", "The operation {} no longer holds response {}.", id_, position);
  }
  unsent_position_ = position;
  unsent_bytes_ = 0;
  for (size_t index = position - first_position_; index < responses_.size(); ++index) {
    unsent_bytes_ += responses_[index]->size();
  }
  ++attached_calls_;
  changed_.notify_all();
  return ++latest_attachment_;
}

void Operation::detach() {
  const std::scoped_lock lock(mutex_);
  --attached_calls_;
  detached_at_ = Clock::now();
}

SerializedResponse Operation::next(uint64_t attachment, const ResponseSink& sink) {
  std::unique_lock lock(mutex_);
  const auto has_news = [&] {
    return unsent_position_ < end_position() || finished_ || attachment != latest_attachment_;
  };
  while (!changed_.wait_for(lock, kPollInterval, has_news)) {
    if (sink.is_closed()) return nullptr;
  }
  if (attachment != latest_attachment_) {
    fail("INVALID_CURSOR.DISCONNECTED", "A later call took over the operation {}.", id_);
  }
  if (unsent_position_ == end_position()) {
    if (error_) throw Error(*error_);
    return nullptr;
  }
  SerializedResponse response = responses_[unsent_position_++ - first_position_];
  unsent_bytes_ -= response->size();
  while (held_bytes_ - unsent_bytes_ > (reattachable_ ? kMaxSentBytesKept + response->size() : 0)) drop_oldest();
  changed_.notify_all();
  return response;
}

void Operation::drop_oldest() {
  held_bytes_ -= responses_.front()->size();
  responses_.pop_front();
  ++first_position_;
}

}  // namespace firesteel
