#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/parquet/column_chunk.h"

namespace parquet {
class FileMetaData;
}  // namespace parquet

namespace firesteel {

/// A top-level column of a file.
struct FileColumn {
  std::string name;
  DataType type;
  /// The leaf columns under it. One, unless it is nested.
  std::vector<int> leaves;
};

/// A file's metadata. All queries and threads share it.
class Footer {
 public:
  /// From the cache if the file has not changed. Fails with FAILED_READ_FILE.
  static std::shared_ptr<const Footer> of(const InputFile& file);
  explicit Footer(const InputFile& file);

  const FileStamp& stamp() const { return stamp_; }
  const std::shared_ptr<parquet::FileMetaData>& metadata() const { return metadata_; }
  /// From the writer's own keys and values.
  std::optional<std::string> find_key(const std::string& key) const;

  const std::vector<FileColumn>& columns() const { return columns_; }
  /// Null if the file lacks it.
  const FileColumn* find_column(std::string_view name, bool case_sensitive) const;
  const StoredType& leaf_type(int leaf) const { return leaf_types_[leaf]; }

  const std::vector<size_t>& row_group_rows() const { return row_group_rows_; }
  /// For the leaf of a column that is not nested.
  const ColumnChunk& chunk(size_t row_group, int leaf) const;

 private:
  FileStamp stamp_;
  int64_t changed_nanos_;
  std::shared_ptr<parquet::FileMetaData> metadata_;
  std::vector<StoredType> leaf_types_;
  std::vector<FileColumn> columns_;
  std::vector<size_t> row_group_rows_;
  std::vector<Lazy<ColumnChunk>> chunks_;
};

using FooterRef = std::shared_ptr<const Footer>;

}  // namespace firesteel
