#include "connect/messages.h"

#include <google/protobuf/io/coded_stream.h>
#include <zstd.h>

#include <random>

#include "base/error.h"
#include "base/limits.h"
#include "base/thread_pool.h"

namespace firesteel {
namespace {

/// A tree's node takes two messages, or three for an alias in `withColumns`.
constexpr int kMaxMessageDepth = 3 * kMaxTreeDepth;
/// A message this short cannot nest deeply enough to trouble an ordinary stack.
constexpr size_t kShallowBytes = 1024;

std::string decompress(std::string_view compressed) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  ZSTD_inBuffer input{compressed.data(), compressed.size(), 0};
  std::string block(ZSTD_DStreamOutSize(), '\0');
  std::string plain;
  for (size_t remaining = 1; remaining != 0;) {
    ZSTD_outBuffer output{block.data(), block.size(), 0};
    remaining = ZSTD_decompressStream(context.get(), &output, &input);
    const bool truncated = remaining != 0 && output.pos == 0 && input.pos == input.size;
    if (ZSTD_isError(remaining) != 0 || truncated) {
      fail("CONNECT_INVALID_PLAN.CANNOT_PARSE", "The compressed plan is damaged.");
    }
    if (plain.size() + output.pos > kMaxRequestBytes) {
      fail("CONNECT_INVALID_PLAN.PLAN_SIZE_LARGER_THAN_MAX", "The plan is larger than {} bytes.", kMaxRequestBytes);
    }
    plain.append(block, 0, output.pos);
  }
  return plain;
}

template <typename Message>
std::shared_ptr<const Message> borrow(const Message& message) {
  return {std::shared_ptr<const Message>(), &message};
}

}  // namespace

void parse_into(google::protobuf::Message& message, std::string_view bytes) {
  const auto parse = [&] {
    google::protobuf::io::CodedInputStream stream(reinterpret_cast<const uint8_t*>(bytes.data()),
                                                  static_cast<int>(bytes.size()));
    stream.SetRecursionLimit(kMaxMessageDepth);
    if (!message.MergePartialFromCodedStream(&stream)) {
      fail("CONNECT_INVALID_PLAN.CANNOT_PARSE", "The request is damaged, or its plan is more than {} levels deep.",
           kMaxTreeDepth);
    }
  };
  if (bytes.size() <= kShallowBytes) {
    parse();
  } else {
    run_with_deep_stack(parse);
  }
}

PlanContent open_plan(const proto::Plan& plan) {
  if (plan.has_root()) return {.relation = borrow(plan.root())};
  if (plan.has_command()) return {.command = borrow(plan.command())};
  if (!plan.has_compressed_operation()) reject_message("The plan is empty.");
  const auto& operation = plan.compressed_operation();
  if (operation.compression_codec() != proto::COMPRESSION_CODEC_ZSTD) unsupported("a plan codec other than zstd");
  const std::string bytes = decompress(operation.data());
  if (operation.op_type() == proto::Plan::CompressedOperation::OP_TYPE_COMMAND) {
    return {.command = parse_message<proto::Command>(bytes)};
  }
  return {.relation = parse_message<proto::Relation>(bytes)};
}

void refuse_alternative(const google::protobuf::Message& message, std::string_view noun) {
  const auto* field = message.GetReflection()->GetOneofFieldDescriptor(message, message.GetDescriptor()->oneof_decl(0));
  if (field == nullptr) unsupported(fmt::format("an empty {}, or one that Spark 4.1 does not know", noun));
  unsupported(fmt::format("the {} `{}`", noun, field->name()));
}

void reject_message(std::string_view problem) { fail("CONNECT_INVALID_PLAN", "{}", problem); }

std::string random_uuid() {
  std::random_device random;
  const auto quarter = [&] { return random() & 0xFFFFU; };
  return fmt::format("{:08x}-{:04x}-4{:03x}-{:04x}-{:04x}{:08x}", random(), quarter(), quarter() >> 4U,
                     0x8000U | (quarter() >> 2U), quarter(), random());
}

}  // namespace firesteel
