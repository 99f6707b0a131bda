#include "formats/parquet/nested_column.h"

#include <arrow/array/array_base.h>
#include <arrow/record_batch.h>
#include <parquet/arrow/reader.h>
#include <parquet/file_reader.h>

#include "formats/arrow_result.h"
#include "vector/arrow.h"

namespace firesteel {
namespace {

class NestedColumn final : public ColumnReader {
 public:
  NestedColumn(const RowGroupSource& source, const FileColumn& column, ColumnAdapter adapter)
      : source_(source), column_(column), adapter_(std::move(adapter)) {}

  Vector read(RowWindow window, RowSelection selection) override {
    if (window.first >= decoded_end_) decode_through(window.first);
    const Vector rows = decoded_.slice(window.first % kRowsAtOnce, window.rows);
    return selection.rows == nullptr ? rows : rows.take({selection.rows, selection.count});
  }

  size_t page_end(size_t row) override { return ((row / kRowsAtOnce) + 1) * kRowsAtOnce; }

 private:
  static constexpr size_t kRowsAtOnce = 4096;

  void open() {
    parquet::ArrowReaderProperties properties(false);
    properties.set_pre_buffer(false);
    properties.set_batch_size(kRowsAtOnce);
    properties.set_coerce_int96_timestamp_unit(arrow::TimeUnit::MICRO);
    parquet::ReaderProperties buffering;
    buffering.enable_buffered_stream();
    auto file = parquet::ParquetFileReader::Open(source_.file.arrow_file(), buffering, source_.footer.metadata());
    file_ = intact_value(parquet::arrow::FileReader::Make(arrow::default_memory_pool(), std::move(file), properties));
    batches_ = intact_value(file_->GetRecordBatchReader({static_cast<int>(source_.index)}, column_.leaves));
  }

  void decode_through(size_t row) {
    if (!batches_) open();
    const size_t group_rows = source_.footer.row_group_rows()[source_.index];
    std::shared_ptr<arrow::RecordBatch> batch;
    while (decoded_end_ <= row) {
      const size_t rows = std::min(kRowsAtOnce, group_rows - decoded_end_);
      batch = intact_value(batches_->Next());
      expect_intact(batch && std::cmp_equal(batch->num_rows(), rows), "a column has fewer rows than its row group");
      decoded_end_ += rows;
    }
    expect_intact(batch->column(0)->Validate());
    decoded_ = adapter_.adapt(from_arrow(*batch->column(0), column_.type));
  }

  RowGroupSource source_;
  const FileColumn& column_;
  ColumnAdapter adapter_;
  std::unique_ptr<parquet::arrow::FileReader> file_;
  std::unique_ptr<arrow::RecordBatchReader> batches_;
  Vector decoded_;
  size_t decoded_end_ = 0;
};

}  // namespace

std::unique_ptr<ColumnReader> open_nested_column(const RowGroupSource& source, const FileColumn& column,
                                                 ColumnAdapter adapter) {
  return std::make_unique<NestedColumn>(source, column, std::move(adapter));
}

}  // namespace firesteel
