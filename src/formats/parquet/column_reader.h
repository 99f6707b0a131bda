#pragma once

#include <limits>
#include <memory>

#include "formats/file_format.h"
#include "formats/parquet/column_adapter.h"

namespace firesteel {

/// Rows of a row group that are filtered together. A window lies within one page of each column that is read.
struct RowWindow {
  size_t first = 0;
  size_t rows = 0;

  bool operator==(const RowWindow&) const = default;
};

/// Some rows of a window, ascending and counted from its start.
struct RowSelection {
  /// Null for all of them.
  const Row* rows = nullptr;
  size_t count = 0;
};

/// One column of one row group. Windows come in order and may leave gaps, which cost little or nothing.
class ColumnReader {
 public:
  virtual ~ColumnReader() = default;

  /// Decodes the selected rows only. A window may be read again, for those rows or some of them.
  virtual Vector read(RowWindow window, RowSelection selection) = 0;
  /// Does the part of a first `read` of the window that later ones share.
  virtual void load(RowWindow /*window*/, RowSelection /*selection*/) {}

  /// Of the page that holds `row`.
  virtual size_t page_end(size_t /*row*/) { return std::numeric_limits<size_t>::max(); }
  virtual ValueRange page_range(size_t /*row*/) { return range(); }
  virtual ValueRange range() const { return {}; }
  virtual bool may_hold_any(std::span<const Value> /*values*/) const { return true; }
  /// How costly it is to read, among the columns of its row group.
  virtual int64_t stored_bytes() const { return 0; }

  /// The entries of the window's dictionary, or zero if its page has none.
  virtual size_t dictionary_size(RowWindow /*window*/) { return 0; }
  /// For a window that has one: the dictionary, in which null is an entry too, and the loaded rows' codes.
  virtual Vector dictionary() { return {}; }
  virtual bool has_dictionary(const Vector& /*dictionary*/) const { return false; }
  virtual const Row* codes() const { return nullptr; }
};

/// An open row group. It outlives the readers of its columns.
struct RowGroupSource {
  const DataFile& data_file;
  const InputFile& file;
  const Footer& footer;
  size_t index;
};

/// Reads a field of `files`: from the file, from its partition values, or as nulls where the file lacks it.
std::unique_ptr<ColumnReader> open_column(const RowGroupSource& source, const FileSet& files, size_t field,
                                          const ReadOptions& options);

}  // namespace firesteel
