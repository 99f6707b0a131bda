#pragma once

#include <optional>

#include "expr/evaluator.h"
#include "formats/file_format.h"

namespace firesteel {

/// Completes a scan for a format that parses rows before it can filter them: adds the partition fields, applies the
/// filters and picks the output. For one thread.
class FilteredOutput {
 public:
  FilteredOutput(const FileSet& files, const ScanRequest& request);

  /// Whether the request reads the field at all.
  bool needs(size_t field) const { return needed_[field]; }

  /// `batch` has a column for each field, which may be empty unless it is a needed field of the data.
  bool write(Batch batch, const DataFile& file, BatchWriter& output);

 private:
  const FileSet& files_;
  const ScanRequest& request_;
  std::optional<Predicate> predicate_;
  std::vector<bool> needed_;
};

}  // namespace firesteel
