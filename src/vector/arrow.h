#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "vector/batch.h"

// Spark's types and vectors to and from Arrow's, in the forms that Spark Connect clients send and expect.

namespace arrow {
class Array;
class DataType;
class RecordBatch;
class Schema;
}  // namespace arrow

namespace firesteel {

struct ArrowOptions {
  /// Written into the type of each timestamp.
  std::string time_zone = "UTC";
  /// Strings and binaries get 64-bit offsets: `spark.sql.execution.arrow.useLargeVarTypes`.
  bool large_types = false;
};

/// Fields of a struct that share a name are numbered (a_0, a_1). Columns keep their names.
std::shared_ptr<arrow::Schema> to_arrow_schema(const Schema& schema, const ArrowOptions& options);

/// Fails with UNSUPPORTED_ARROWTYPE.
Schema from_arrow_schema(const arrow::Schema& schema);

/// Takes any encoding. `type` is the one that `to_arrow_schema` gives. The result may share the vector's memory.
std::shared_ptr<arrow::Array> to_arrow(const Vector& vector, const std::shared_ptr<arrow::DataType>& type);
std::shared_ptr<arrow::RecordBatch> to_arrow(const Batch& batch, const std::shared_ptr<arrow::Schema>& schema);

/// Takes any Arrow layout that can hold `type`: large, view, fixed-size, dictionary, narrower or unsigned numbers, any
/// unit of time. Struct fields match by position. Long strings stay in the array, which the result keeps alive.
Vector from_arrow(const arrow::Array& array, const DataType& type);
Batch from_arrow(const arrow::RecordBatch& batch, const Schema& schema);

/// A whole IPC stream with one record batch, which holds the rows of all `batches`. There may be none.
std::string to_ipc_stream(std::span<const Batch> batches, const std::shared_ptr<arrow::Schema>& schema);

/// The rows of an IPC stream, with the types that its Arrow schema implies. The stream is validated, and copied.
Table from_ipc_stream(std::string_view bytes);

}  // namespace firesteel
