#include "formats/parquet/row_group_scanner.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "formats/damaged_file.h"

namespace firesteel {
namespace {

/// A window grows as the filters drop more, so that batches stay full. Past this its codes leave the L2 cache.
constexpr size_t kMostWindowRows = size_t{1} << 15;

size_t divide_up(size_t dividend, size_t divisor) { return (dividend + divisor - 1) / divisor; }

}  // namespace

RowGroupScanner::RowGroupScanner(const ParquetScanPlan& plan, const QueryContext& context, OperatorMetrics& metrics)
    : plan_(plan),
      context_(context),
      metrics_(metrics),
      filters_(make_scan_filters(plan.request)),
      kept_(std::max(kMostWindowRows, context.batch_rows)),
      columns_(plan.files.schema.size()) {
  for (ScanFilter& filter : filters_) order_.push_back(&filter);
}

void RowGroupScanner::read(size_t morsel, BatchWriter& output) {
  const RowGroupPiece& piece = plan_.morsels[morsel];
  naming_file(plan_.files.files[piece.file].path, [&] {
    const bool is_same_file = open_ && open_->file == piece.file;
    if (!is_same_file || open_->row_group != piece.row_group) {
      open_.reset();
      std::ranges::fill(columns_, nullptr);
      if (!is_same_file) open_file(piece.file);
      open_row_group(piece);
      open_ = piece;
    }
    if (!is_ruled_out_) scan(piece, output);
  });
  metrics_.bytes += file_->take_bytes_read();
}

void RowGroupScanner::open_file(size_t index) {
  file_ = std::make_unique<InputFile>(plan_.files.files[index].path);
  expect_intact(file_->stamp() == plan_.footers[index]->stamp(), "it changed while the query ran");
}

void RowGroupScanner::open_row_group(const RowGroupPiece& piece) {
  const RowGroupSource source{plan_.files.files[piece.file], *file_, *plan_.footers[piece.file], piece.row_group};
  rows_ = source.footer.row_group_rows()[piece.row_group];
  const auto open = [&](const std::vector<size_t>& fields) {
    for (const size_t field : fields) {
      if (!columns_[field]) columns_[field] = open_column(source, plan_.files, field, plan_.options);
    }
  };
  std::set<size_t> fields_read(plan_.request.output.begin(), plan_.request.output.end());
  for (ScanFilter* filter : order_) {
    open(filter->fields());
    const Verdict verdict = filter->judge_row_group(columns_);
    is_ruled_out_ = verdict == Verdict::None;
    if (is_ruled_out_) return;
    if (verdict == Verdict::Some) fields_read.insert(filter->fields().begin(), filter->fields().end());
  }
  open(plan_.request.output);
  columns_read_.clear();
  for (const size_t field : fields_read) columns_read_.push_back(columns_[field].get());
}

/// Pieces meet where a page of the largest column ends, so that no two threads decompress the same large page.
size_t RowGroupScanner::start_of_piece(size_t piece, size_t pieces) const {
  const size_t row = piece == pieces ? rows_ : rows_ / pieces * piece;
  if (row == 0 || row == rows_ || columns_read_.empty()) return row;
  ColumnReader& largest = **std::ranges::max_element(columns_read_, {}, &ColumnReader::stored_bytes);
  const size_t page_end = largest.page_end(row - 1);
  return page_end - row < rows_ / pieces ? page_end : row;
}

void RowGroupScanner::scan(const RowGroupPiece& piece, BatchWriter& output) {
  const size_t first = start_of_piece(piece.piece, piece.pieces);
  const size_t end = start_of_piece(piece.piece + 1, piece.pieces);
  size_t rows_read = 0;
  bool wants_more = true;
  for (size_t row = first; row < end && wants_more;) {
    context_.cancellation.check();
    const size_t pages_end = std::min(end, end_of_pages(row));
    if (!judge_pages(row)) {
      row = pages_end;
      continue;
    }
    const RowWindow window{.first = row, .rows = window_rows(pages_end - row)};
    wants_more = emit(window, filter(window), output);
    row += window.rows;
    rows_read += window.rows;
  }
  metrics_.rows_in += rows_read;
}

size_t RowGroupScanner::end_of_pages(size_t row) const {
  size_t end = rows_;
  for (ColumnReader* column : columns_read_) end = std::min(end, column->page_end(row));
  return end;
}

bool RowGroupScanner::judge_pages(size_t row) {
  pending_.clear();
  for (ScanFilter* filter : order_) {
    const Verdict verdict = filter->judge_pages(columns_, row);
    if (verdict == Verdict::None) return false;
    if (verdict == Verdict::Some && !filter->take_rest()) pending_.push_back(filter);
  }
  return true;
}

size_t RowGroupScanner::window_rows(size_t rows_left) const {
  constexpr double kFullness = 0.9;
  const double filling = kFullness * static_cast<double>(context_.batch_rows) / std::max(kept_share_, 0.001);
  const size_t wanted = pending_.empty() ? 0 : std::min(static_cast<size_t>(filling), kMostWindowRows);
  const size_t most = std::max(wanted, context_.batch_rows);
  // Even windows leave no sliver at the end of a page, and codes are packed in eights.
  const size_t even = divide_up(rows_left, divide_up(rows_left, most));
  return std::min({divide_up(even, 8) * 8, most, rows_left});
}

RowSelection RowGroupScanner::filter(RowWindow window) {
  RowSelection selection{.count = window.rows};
  if (pending_.empty()) return selection;
  for (ScanFilter* filter : pending_) {
    selection = filter->apply(columns_, window, selection, rows_ - window.first, kept_.data());
    if (selection.count == 0) break;
    if (selection.count == window.rows) selection.rows = nullptr;
  }
  kept_share_ = (kept_share_ + (static_cast<double>(selection.count) / static_cast<double>(window.rows))) / 2;
  const auto fixed = std::ranges::find_if_not(order_, &ScanFilter::may_move);
  std::ranges::sort(order_.begin(), fixed, {}, &ScanFilter::rank);
  return selection;
}

bool RowGroupScanner::emit(RowWindow window, RowSelection selection, BatchWriter& output) {
  if (selection.count == 0) return true;
  const size_t batches = divide_up(selection.count, context_.batch_rows);
  if (batches > 1 && selection.rows == nullptr) {
    std::iota(kept_.data(), kept_.data() + selection.count, 0);
    selection.rows = kept_.data();
  }
  for (const size_t field : plan_.request.output) columns_[field]->load(window, selection);
  const size_t step = divide_up(selection.count, batches);
  for (size_t done = 0; done < selection.count; done += step) {
    const RowSelection part{selection.rows + done, std::min(step, selection.count - done)};
    Batch batch{.rows = part.count};
    batch.columns.reserve(plan_.request.output.size());
    for (const size_t field : plan_.request.output) batch.columns.push_back(columns_[field]->read(window, part));
    if (!output.write(std::move(batch))) return false;
  }
  return true;
}

}  // namespace firesteel
