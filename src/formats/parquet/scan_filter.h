#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "expr/evaluator.h"
#include "formats/parquet/column_reader.h"

namespace firesteel {

/// The readers of a row group's columns, by field. Null for the fields that the scan does not use.
using ColumnReaders = std::vector<std::unique_ptr<ColumnReader>>;

/// One step of a scan's filtering: the conjuncts over one set of columns, or a join's keys. For one thread.
class ScanFilter {
 public:
  ScanFilter(ExprRef condition, const BatchLayout& layout);
  explicit ScanFilter(const ScanRequest::FieldFilter& keys);

  const std::vector<size_t>& fields() const { return fields_; }
  /// Whether it may run before the filters that the query puts ahead of it.
  bool may_move() const { return !condition_ || (condition_->traits.never_fails && condition_->traits.deterministic); }

  /// By statistics and Bloom filters.
  Verdict judge_row_group(const ColumnReaders& columns);
  /// By the page index. It holds until one of the pages that hold `row` ends.
  Verdict judge_pages(const ColumnReaders& columns, size_t row);

  /// Keeps the rows of `selection` that pass. The result may lie in `kept`, which may be where `selection` does.
  RowSelection apply(const ColumnReaders& columns, RowWindow window, RowSelection selection, size_t rows_ahead,
                     Row* kept);

  /// Whether a join's keys drop too little to be worth testing now. They are tried again from time to time.
  bool take_rest();
  /// The time that it takes to drop a row. Filters run in this order.
  double rank() const;

 private:
  /// Running totals in which the recent past counts most.
  struct Record {
    double rows = 0;
    double kept = 0;
    double nanoseconds = 0;
  };

  Verdict judge(FunctionRef<ValueRange(size_t field)> range_of) const;
  Rows select(const Batch& batch);
  /// Whether `passing_` now describes the column's dictionary.
  bool prepare_dictionary(ColumnReader& column, RowWindow window, double rows_expected);
  RowSelection select_by_codes(const ColumnReader& column, RowSelection selection, Row* kept);
  RowSelection select_by_values(const ColumnReaders& columns, RowWindow window, RowSelection selection, Row* kept);

  ExprRef condition_;
  std::optional<Predicate> predicate_;
  std::shared_ptr<const KeyFilter> keys_;
  std::vector<size_t> fields_;
  BatchLayout layout_;
  BufferOf<Row> positions_;

  Verdict row_group_verdict_ = Verdict::Some;
  Verdict pages_verdict_ = Verdict::Some;
  RowWindow judged_pages_;

  /// The dictionary last tested, and a byte for each entry: empty if the test failed on one.
  Vector dictionary_;
  BufferOf<uint8_t> passing_;
  size_t passing_entries_ = 0;

  Record record_;
  size_t windows_rested_ = 0;
};

/// Those that may move come first. The others follow in the query's order.
std::vector<ScanFilter> make_scan_filters(const ScanRequest& request);

}  // namespace firesteel
