#include <arrow/buffer.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/reader.h>
#include <arrow/ipc/writer.h>
#include <arrow/record_batch.h>
#include <arrow/util/byte_size.h>

#include "vector/arrow.h"
#include "vector/arrow_status.h"

namespace firesteel {
namespace {

/// Spares the copy from an Arrow buffer to the string that a message carries.
class StringOutput final : public arrow::io::OutputStream {
 public:
  explicit StringOutput(std::string& bytes) : bytes_(bytes) {}

  arrow::Status Write(const void* data, int64_t size) override {
    bytes_.append(static_cast<const char*>(data), static_cast<size_t>(size));
    return arrow::Status::OK();
  }
  arrow::Result<int64_t> Tell() const override { return static_cast<int64_t>(bytes_.size()); }
  arrow::Status Close() override { return arrow::Status::OK(); }
  bool closed() const override { return false; }

 private:
  std::string& bytes_;
};

template <typename Outcome>
auto encoded(Outcome&& outcome) {
  return require_ok(std::forward<Outcome>(outcome), "INTERNAL_ERROR", "encode rows for Arrow");
}

template <typename Outcome>
auto decoded(Outcome&& outcome) {
  return require_ok(std::forward<Outcome>(outcome), "ARROW_TYPE_MISMATCH", "read the Arrow stream");
}

std::shared_ptr<arrow::RecordBatch> as_one_batch(std::span<const Batch> batches,
                                                 const std::shared_ptr<arrow::Schema>& schema) {
  if (batches.empty()) return encoded(arrow::RecordBatch::MakeEmpty(schema));
  if (batches.size() == 1) return to_arrow(batches.front(), schema);
  Schema types;
  for (const Vector& column : batches.front().columns) types.push_back({.type = column.type()});
  return to_arrow(concatenate(types, batches), schema);
}

}  // namespace

std::string to_ipc_stream(std::span<const Batch> batches, const std::shared_ptr<arrow::Schema>& schema) {
  const std::shared_ptr<arrow::RecordBatch> batch = as_one_batch(batches, schema);
  constexpr size_t kHeaderBytesPerColumn = 512;
  size_t expected = kHeaderBytesPerColumn * static_cast<size_t>(schema->num_fields() + 1);
  expected += static_cast<size_t>(arrow::util::TotalBufferSize(*batch));
  std::string bytes;
  bytes.reserve(expected);
  StringOutput output(bytes);
  const auto writer = encoded(arrow::ipc::MakeStreamWriter(&output, schema));
  encoded(writer->WriteRecordBatch(*batch));
  encoded(writer->Close());
  return bytes;
}

Table from_ipc_stream(std::string_view bytes) {
  auto input = std::make_shared<arrow::io::BufferReader>(arrow::Buffer::FromString(std::string(bytes)));
  auto options = arrow::ipc::IpcReadOptions::Defaults();
  options.use_threads = false;
  const auto reader = decoded(arrow::ipc::RecordBatchStreamReader::Open(input, options));
  Table table{.schema = from_arrow_schema(*reader->schema())};
  while (const std::shared_ptr<arrow::RecordBatch> batch = decoded(reader->Next())) {
    decoded(batch->ValidateFull());
    if (batch->num_rows() > 0) table.batches.push_back(from_arrow(*batch, table.schema));
  }
  return table;
}

}  // namespace firesteel
