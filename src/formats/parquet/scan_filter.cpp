#include "formats/parquet/scan_filter.h"

#include <algorithm>
#include <chrono>
#include <map>

#include "expr/binding.h"
#include "vector/select_where.h"

namespace firesteel {
namespace {

std::vector<size_t> fields_of(const ExprRef& condition, const BatchLayout& layout) {
  std::vector<size_t> fields;
  for (const ColumnId id : referenced_columns(condition)) fields.push_back(position_of(layout, id));
  std::ranges::sort(fields);
  return fields;
}

/// The rows of `selection` at these positions.
RowSelection narrow_to(RowSelection selection, Rows positions, Row* kept) {
  if (positions.size() == selection.count) return selection;
  if (selection.rows == nullptr) {
    std::ranges::copy(positions, kept);
  } else {
    std::ranges::transform(positions, kept, [rows = selection.rows](Row position) { return rows[position]; });
  }
  return {kept, positions.size()};
}

}  // namespace

ScanFilter::ScanFilter(ExprRef condition, const BatchLayout& layout)
    : condition_(std::move(condition)), fields_(fields_of(condition_, layout)) {
  for (const size_t field : fields_) layout_.push_back(layout[field]);
  predicate_.emplace(condition_, layout_);
}

ScanFilter::ScanFilter(const ScanRequest::FieldFilter& keys) : keys_(keys.keys), fields_{keys.field} {}

Verdict ScanFilter::judge(FunctionRef<ValueRange(size_t)> range_of) const {
  if (condition_) {
    return judge_condition(condition_, [&](ColumnId id) { return range_of(fields_[position_of(layout_, id)]); });
  }
  const ValueRange range = range_of(fields_[0]);
  const bool may_pass = range.may_have_values && (!range.is_bounded() || keys_->may_pass(range.min, range.max));
  return may_pass ? Verdict::Some : Verdict::None;
}

Verdict ScanFilter::judge_row_group(const ColumnReaders& columns) {
  judged_pages_ = {};
  row_group_verdict_ = judge([&](size_t field) { return columns[field]->range(); });
  if (row_group_verdict_ != Verdict::Some || fields_.size() != 1) return row_group_verdict_;
  for (const ExprRef& conjunct : split_conjuncts(condition_)) {
    const std::vector<Value> values = required_values(*conjunct);
    if (!values.empty() && !columns[fields_[0]]->may_hold_any(values)) row_group_verdict_ = Verdict::None;
  }
  return row_group_verdict_;
}

Verdict ScanFilter::judge_pages(const ColumnReaders& columns, size_t row) {
  if (row_group_verdict_ != Verdict::Some) return row_group_verdict_;
  if (row - judged_pages_.first >= judged_pages_.rows) {
    size_t end = SIZE_MAX;
    for (const size_t field : fields_) end = std::min(end, columns[field]->page_end(row));
    judged_pages_ = {.first = row, .rows = end - row};
    pages_verdict_ = judge([&](size_t field) { return columns[field]->page_range(row); });
  }
  return pages_verdict_;
}

Rows ScanFilter::select(const Batch& batch) {
  if (predicate_) return predicate_->select(batch);
  positions_.resize(batch.rows);
  return positions_.first(keys_->select(batch.columns[0], positions_.data()));
}

bool ScanFilter::prepare_dictionary(ColumnReader& column, RowWindow window, double rows_expected) {
  const size_t entries = column.dictionary_size(window);
  if (entries == 0 || (condition_ && !condition_->traits.deterministic)) return false;
  const bool is_known = dictionary_ && column.has_dictionary(dictionary_);
  if (is_known) return !passing_.empty();
  // Testing the dictionary pays only if its entries will be looked up more than once.
  if (2 * static_cast<double>(entries) > rows_expected) return false;
  dictionary_ = column.dictionary();
  passing_.clear();
  try {
    const Rows passing = select({.columns = {dictionary_}, .rows = dictionary_.size()});
    // One more, for the null that statistics may have kept quiet about.
    passing_.resize(dictionary_.size() + 1, 0);
    for (const Row entry : passing) passing_[entry] = 1;
    passing_entries_ = passing.size();
  } catch (const Error&) {
    // The entry at fault may belong only to rows that earlier filters drop.
    return false;
  }
  return true;
}

RowSelection ScanFilter::select_by_codes(const ColumnReader& column, RowSelection selection, Row* kept) {
  if (passing_entries_ == 0) return {};
  if (passing_entries_ == dictionary_.size()) return selection;
  const auto passes = [codes = column.codes(), passing = passing_.data()](size_t row) { return passing[codes[row]]; };
  if (selection.rows == nullptr) return {kept, select_where(selection.count, kept, passes)};
  positions_.resize(selection.count);
  const size_t count =
      select_where(selection.count, positions_.data(),
                   [passes, rows = selection.rows](size_t position) { return passes(rows[position]); });
  return narrow_to(selection, positions_.first(count), kept);
}

RowSelection ScanFilter::select_by_values(const ColumnReaders& columns, RowWindow window, RowSelection selection,
                                          Row* kept) {
  Batch batch{.rows = selection.count};
  for (const size_t field : fields_) batch.columns.push_back(columns[field]->read(window, selection));
  return narrow_to(selection, select(batch), kept);
}

RowSelection ScanFilter::apply(const ColumnReaders& columns, RowWindow window, RowSelection selection,
                               size_t rows_ahead, Row* kept) {
  const double share = static_cast<double>(selection.count) / static_cast<double>(window.rows);
  const bool by_codes =
      fields_.size() == 1 && prepare_dictionary(*columns[fields_[0]], window, share * static_cast<double>(rows_ahead));
  // A page is decompressed whether few or many of its rows are left, so that time says nothing about the order.
  if (!by_codes || (passing_entries_ > 0 && passing_entries_ < dictionary_.size())) {
    for (const size_t field : fields_) columns[field]->load(window, selection);
  }
  const auto start = std::chrono::steady_clock::now();
  const RowSelection result = by_codes ? select_by_codes(*columns[fields_[0]], selection, kept)
                                       : select_by_values(columns, window, selection, kept);
  const std::chrono::duration<double, std::nano> elapsed = std::chrono::steady_clock::now() - start;

  // A thread that was suspended midway would otherwise upset the order for long.
  constexpr double kMostGrowth = 4;
  constexpr double kDecay = 0.9;
  const auto rows = static_cast<double>(selection.count);
  const double limit = record_.rows > 0 ? kMostGrowth * rows * record_.nanoseconds / record_.rows : elapsed.count();
  record_ = {.rows = (kDecay * record_.rows) + rows,
             .kept = (kDecay * record_.kept) + static_cast<double>(result.count),
             .nanoseconds = (kDecay * record_.nanoseconds) + std::min(elapsed.count(), limit) + 1};
  return result;
}

bool ScanFilter::take_rest() {
  constexpr double kMostKept = 0.75;
  constexpr size_t kWindowsOfRest = 16;
  if (!keys_ || record_.kept <= kMostKept * record_.rows) return false;
  return ++windows_rested_ % kWindowsOfRest != 0;
}

double ScanFilter::rank() const { return record_.nanoseconds / (record_.rows - record_.kept + 1); }

std::vector<ScanFilter> make_scan_filters(const ScanRequest& request) {
  const BatchLayout layout = layout_of(request.columns);
  std::map<std::vector<size_t>, Exprs> movable;
  Exprs ordered;
  for (const ExprRef& filter : request.filters) {
    const bool may_move = filter->traits.never_fails && filter->traits.deterministic;
    (may_move ? movable[fields_of(filter, layout)] : ordered).push_back(filter);
  }
  std::vector<ScanFilter> filters;
  filters.reserve(movable.size() + request.key_filters.size() + ordered.size());
  for (const auto& [fields, conjuncts] : movable) filters.emplace_back(join_conjuncts(conjuncts), layout);
  for (const ScanRequest::FieldFilter& keys : request.key_filters) filters.emplace_back(keys);
  for (const ExprRef& filter : ordered) filters.emplace_back(filter, layout);
  return filters;
}

}  // namespace firesteel
