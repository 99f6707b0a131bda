#pragma once

#include <optional>
#include <vector>

#include "formats/parquet/scan_filter.h"

namespace firesteel {

/// One of `pieces` about equal parts of a row group.
struct RowGroupPiece {
  size_t file = 0;
  size_t row_group = 0;
  size_t piece = 0;
  size_t pieces = 1;
};

/// What the threads of one scan share.
struct ParquetScanPlan {
  FileSet files;
  /// One for each file.
  std::vector<FooterRef> footers;
  ScanRequest request;
  ReadOptions options;
  std::vector<RowGroupPiece> morsels;
};

/// Filters a row group window by window, then decodes the other columns for the rows that are left.
class RowGroupScanner final : public MorselReader {
 public:
  RowGroupScanner(const ParquetScanPlan& plan, const QueryContext& context, OperatorMetrics& metrics);

  void read(size_t morsel, BatchWriter& output) override;

 private:
  void open_file(size_t index);
  void open_row_group(const RowGroupPiece& piece);
  void scan(const RowGroupPiece& piece, BatchWriter& output);
  size_t start_of_piece(size_t piece, size_t pieces) const;
  /// Collects in `pending_` the filters that the page index leaves open. False if it rules the pages out.
  bool judge_pages(size_t row);
  size_t end_of_pages(size_t row) const;
  size_t window_rows(size_t rows_left) const;
  RowSelection filter(RowWindow window);
  bool emit(RowWindow window, RowSelection selection, BatchWriter& output);

  const ParquetScanPlan& plan_;
  const QueryContext& context_;
  OperatorMetrics& metrics_;
  std::vector<ScanFilter> filters_;
  /// The filters, in the order in which they run.
  std::vector<ScanFilter*> order_;
  std::vector<ScanFilter*> pending_;
  BufferOf<Row> kept_;
  /// The share of recent rows that passed.
  double kept_share_ = 1;

  // The row group stays open between morsels, so that its next piece finds the dictionaries decoded.
  std::optional<RowGroupPiece> open_;
  std::unique_ptr<InputFile> file_;
  ColumnReaders columns_;
  /// Those that statistics have not made needless, by field: every thread must cut the row group alike.
  std::vector<ColumnReader*> columns_read_;
  size_t rows_ = 0;
  bool is_ruled_out_ = false;
};

}  // namespace firesteel
