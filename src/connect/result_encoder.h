#pragma once

#include <vector>

#include "base/settings.h"
#include "connect/operation.h"
#include "vector/arrow.h"

namespace firesteel {

ArrowOptions arrow_options(const Settings& settings);

/// Gathers a query's small batches into few responses, since each costs the client far more than its bytes do.
class ResultEncoder {
 public:
  ResultEncoder(Operation& operation, ArrowOptions options) : operation_(operation), options_(std::move(options)) {}

  void start(const Schema& schema);
  void add(Batch batch);
  /// Sends what is left. A result without rows still gets one Arrow batch.
  void finish();

 private:
  void flush();
  void send(std::span<const Batch> batches);

  Operation& operation_;
  ArrowOptions options_;
  std::shared_ptr<arrow::Schema> arrow_schema_;
  /// The first one also carries the schema.
  proto::ExecutePlanResponse response_;
  std::vector<Batch> pending_;
  size_t pending_rows_ = 0;
  size_t pending_bytes_ = 0;
  size_t sent_rows_ = 0;
};

}  // namespace firesteel
