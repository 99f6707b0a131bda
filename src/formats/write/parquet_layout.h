#pragma once

#include <cstdint>
#include <memory>

#include "formats/write/file_encoder.h"

namespace parquet::schema {
class GroupNode;
class Node;
}  // namespace parquet::schema

namespace firesteel {

/// How Spark stores each of its types in Parquet, under a session's settings.
class ParquetLayout {
 public:
  explicit ParquetLayout(const WriteOptions& options);

  /// Fails if Parquet cannot hold a column.
  std::shared_ptr<parquet::schema::GroupNode> file_schema(const Schema& schema) const;

  /// The type in which Arrow's writer is given the values: plain integers wherever it would convert them otherwise.
  DataType stored_type(const DataType& type) const;
  Vector to_stored(const Vector& vector) const;

 private:
  using NodeRef = std::shared_ptr<parquet::schema::Node>;
  enum class TimestampForm : uint8_t { Int96, Micros, Millis };
  enum class Repetition : uint8_t;

  NodeRef make_node(const Field& field) const;
  NodeRef make_node(const std::string& name, const DataType& type, Repetition repetition) const;
  NodeRef make_list(const std::string& name, const DataType& type, Repetition repetition) const;
  NodeRef make_decimal(const std::string& name, const DataType& type, Repetition repetition) const;
  void refuse_ancient_values(const Vector& flat) const;

  TimestampForm timestamp_form_;
  bool legacy_format_;
  /// Whether the settings ask for the proleptic calendar, the only one that is written.
  bool proleptic_dates_;
  bool proleptic_timestamps_;
};

}  // namespace firesteel
