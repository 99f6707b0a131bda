#include "connect/result_encoder.h"

#include "connect/translate/types.h"

namespace firesteel {
namespace {

constexpr size_t kTargetBytes = size_t{2} << 20U;
constexpr size_t kTargetRows = size_t{64} << 10U;
/// Clients refuse messages over 128 MiB. Coded columns can grow this large only once they are spelled out.
constexpr size_t kMaxBytes = size_t{64} << 20U;

}  // namespace

ArrowOptions arrow_options(const Settings& settings) {
  return {.time_zone = settings.time_zone(),
          .large_types = settings.flag("spark.sql.execution.arrow.useLargeVarTypes")};
}

void ResultEncoder::start(const Schema& schema) {
  arrow_schema_ = to_arrow_schema(schema, options_);
  write_schema(schema, *response_.mutable_schema());
}

void ResultEncoder::add(Batch batch) {
  if (batch.rows == 0) return;
  pending_rows_ += batch.rows;
  pending_bytes_ += batch.bytes();
  pending_.push_back(std::move(batch));
  if (pending_rows_ >= kTargetRows || pending_bytes_ >= kTargetBytes) flush();
}

void ResultEncoder::finish() {
  if (pending_rows_ > 0 || sent_rows_ == 0) flush();
}

void ResultEncoder::flush() {
  send(pending_);
  pending_.clear();
  pending_rows_ = 0;
  pending_bytes_ = 0;
}

void ResultEncoder::send(std::span<const Batch> batches) {
  size_t rows = 0;
  for (const Batch& batch : batches) rows += batch.rows;
  std::string stream = to_ipc_stream(batches, arrow_schema_);
  if (stream.size() > kMaxBytes && rows > 1) {
    const size_t piece_rows = std::max<size_t>(1, rows * kTargetBytes / stream.size());
    for (const Batch& batch : batches) {
      for (size_t offset = 0; offset < batch.rows; offset += piece_rows) {
        send(std::array{batch.slice(offset, std::min(piece_rows, batch.rows - offset))});
      }
    }
    return;
  }
  auto& message = *response_.mutable_arrow_batch();
  message.set_row_count(static_cast<int64_t>(rows));
  message.set_start_offset(static_cast<int64_t>(sent_rows_));
  message.set_data(std::move(stream));
  operation_.push(response_);
  response_.Clear();
  sent_rows_ += rows;
}

}  // namespace firesteel
