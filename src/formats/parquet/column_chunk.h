#pragma once

#include <memory>
#include <span>
#include <vector>

#include "formats/compression/decompressor.h"
#include "formats/parquet/lazy.h"
#include "formats/parquet/page_directory.h"
#include "formats/parquet/stored_type.h"
#include "formats/range_verdict.h"

namespace parquet {
class ColumnChunkMetaData;
}  // namespace parquet

namespace firesteel {

/// What is known of a flat column in one row group without reading its values. Ranges are in the stored type.
class ColumnChunk {
 public:
  ColumnChunk(std::unique_ptr<parquet::ColumnChunkMetaData> metadata, const parquet::ColumnDescriptor& descriptor,
              const StoredType& stored, size_t rows);
  ~ColumnChunk();

  const parquet::ColumnDescriptor& descriptor() const { return descriptor_; }
  const StoredType& stored() const { return stored_; }
  size_t rows() const { return rows_; }
  Codec codec() const { return codec_; }
  bool is_optional() const { return is_optional_; }
  int64_t stored_bytes() const;
  const ValueRange& range() const { return range_; }
  /// Zero if unknown.
  size_t nulls() const { return nulls_; }

  const PageDirectory& pages(const InputFile& file) const;
  /// One for each data page, or none.
  const std::vector<ValueRange>& page_ranges(const InputFile& file) const;
  /// False if a Bloom filter shows that none of the values is here.
  bool may_hold_any(std::span<const Value> values, const InputFile& file) const;

 private:
  std::vector<ValueRange> read_page_ranges(const InputFile& file) const;

  std::unique_ptr<parquet::ColumnChunkMetaData> metadata_;
  const parquet::ColumnDescriptor& descriptor_;
  const StoredType& stored_;
  size_t rows_;
  Codec codec_;
  bool is_optional_;
  ValueRange range_;
  size_t nulls_ = 0;
  Lazy<PageDirectory> pages_;
  Lazy<std::vector<ValueRange>> page_ranges_;
};

}  // namespace firesteel
