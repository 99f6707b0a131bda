#pragma once

#include <spark/connect/base.pb.h>

#include <memory>
#include <string>
#include <string_view>

// Reading Spark Connect's messages, whose plans nest far deeper than protobuf allows by default.

namespace firesteel {

namespace proto = spark::connect;

/// The largest request, before or after decompression.
inline constexpr int kMaxRequestBytes = 1 << 30;

void parse_into(google::protobuf::Message& message, std::string_view bytes);

/// The message lives in an arena of its own, so that freeing a deep one does not recurse.
template <typename Message>
std::shared_ptr<const Message> parse_message(std::string_view bytes) {
  const auto arena = std::make_shared<google::protobuf::Arena>();
  auto* message = google::protobuf::Arena::CreateMessage<Message>(arena.get());
  parse_into(*message, bytes);
  return {arena, message};
}

/// A plan's relation or its command; the other is null. It may point into the plan.
struct PlanContent {
  std::shared_ptr<const proto::Relation> relation;
  std::shared_ptr<const proto::Command> command;
};
PlanContent open_plan(const proto::Plan& plan);

/// Refuses, by name, the alternative that a message holds. `noun` reads like "relation".
[[noreturn]] void refuse_alternative(const google::protobuf::Message& message, std::string_view noun);

/// Fails for a message that no correct client sends.
[[noreturn]] void reject_message(std::string_view problem);

std::string random_uuid();

}  // namespace firesteel
