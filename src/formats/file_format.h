#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/read_options.h"
#include "plan/source.h"

// The seam between what all file sources share (listing, partitions, cached estimates) and one format's reader.

namespace firesteel {

struct DataFile {
  /// Absolute, without a scheme.
  std::string path;
  int64_t size = 0;
  int64_t modified_nanos = 0;
  /// The values of the partition columns, shared by the files of one folder. Null if there are none.
  std::shared_ptr<const std::vector<Value>> partition;
};

/// Files that are read as one table.
struct FileSet {
  Schema schema;
  /// How many fields, from the first, the files have a column for. A partition column may stand in for one.
  size_t stored_fields = 0;
  /// For each field, its place in `DataFile::partition`, or nothing if the files hold it.
  std::vector<std::optional<size_t>> partition_slots;
  std::vector<DataFile> files;
};

class FileFormat {
 public:
  virtual ~FileFormat() = default;

  /// Of the data in `files`. Nothing if they do not tell.
  virtual std::optional<Schema> infer_schema(std::span<const DataFile> files, const QueryContext& context) const = 0;
  /// Fails unless the format can hold these fields.
  virtual void check_schema(const Schema& /*data*/) const {}

  /// Applies the request's filters exactly, and fills in the partition fields. The files are already pruned.
  virtual std::unique_ptr<MorselSource> scan(FileSet files, ScanRequest request, const QueryContext& context,
                                             OperatorMetrics& metrics) const = 0;

  // Estimates, as Source describes them. The caller caches them.
  virtual double estimated_rows(const FileSet& files) const = 0;
  virtual ColumnStatistics statistics(const FileSet& /*files*/, size_t /*field*/) const { return {}; }
  /// The same rows for every field, or an empty vector.
  virtual Vector sample(const FileSet& /*files*/, size_t /*field*/) const { return {}; }
};

std::unique_ptr<FileFormat> make_parquet_format(const ReadOptions& options);
std::unique_ptr<FileFormat> make_csv_format(const ReadOptions& options);
std::unique_ptr<FileFormat> make_json_format(const ReadOptions& options);
std::unique_ptr<FileFormat> make_text_format(const ReadOptions& options);

}  // namespace firesteel
