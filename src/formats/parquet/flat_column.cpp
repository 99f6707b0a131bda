#include "formats/parquet/flat_column.h"

#include <numeric>

#include "formats/damaged_file.h"
#include "formats/parquet/rare_encodings.h"
#include "formats/parquet/raw_values.h"

namespace firesteel {
namespace {

/// Bounds the scratch space for skipping or counting, however large a page claims to be.
constexpr size_t kRowsAtOnce = size_t{1} << 15;
/// Picking one code out of a run takes about as long as unpacking this many.
constexpr size_t kRowsPerSparseRow = 16;

std::span<const uint8_t> bytes_of(const Buffer& buffer) { return {buffer.data<uint8_t>(), buffer.size()}; }

}  // namespace

FlatColumn::FlatColumn(const InputFile& file, const ColumnChunk& chunk, ColumnAdapter adapter)
    : file_(file), chunk_(chunk), stored_(chunk.stored()), adapter_(std::move(adapter)), loader_(file, chunk) {}

const Page& FlatColumn::page_at(size_t row) {
  if (last_found_ == nullptr || row < last_found_->first_row || row >= last_found_->end_row()) {
    const PageDirectory& pages = chunk_.pages(file_);
    last_found_ = &pages.data[pages.page_of(row)];
  }
  return *last_found_;
}

ValueRange FlatColumn::as_read(const ValueRange& stored) const {
  return adapter_.keeps(stored.min) ? stored : ValueRange{.may_have_nulls = true};
}

ValueRange FlatColumn::page_range(size_t row) {
  const std::vector<ValueRange>& ranges = chunk_.page_ranges(file_);
  return ranges.empty() ? range() : as_read(ranges[chunk_.pages(file_).page_of(row)]);
}

bool FlatColumn::may_hold_any(std::span<const Value> values) const {
  return !adapter_.keeps(chunk_.range().min) || chunk_.may_hold_any(values, file_);
}

size_t FlatColumn::dictionary_size(RowWindow window) {
  return page_at(window.first).is_coded() ? chunk_.pages(file_).dictionary.value_or(Page()).rows : 0;
}

Vector FlatColumn::dictionary() {
  if (dictionary_) return dictionary_;
  const Page page = chunk_.pages(file_).dictionary.value_or(Page());
  const Buffer bytes = loader_.load_dictionary(page);
  const size_t entries = page.rows;
  const size_t least_width = has_byte_arrays() ? sizeof(uint32_t) : stored_.width;
  expect_intact(entries * least_width <= bytes.size() && stored_.physical != StoredType::Physical::Boolean,
                "a dictionary has fewer entries than it says");
  Buffer raw = bytes;
  if (has_byte_arrays()) {
    const BufferOf<uint32_t> starts(entries);
    locate_strings(bytes, 0, entries, starts.data());
    raw = view_strings(bytes, starts.data(), {.count = entries});
  }
  dictionary_ = convert(raw, entries, {}, bytes);
  if (chunk_.range().may_have_nulls) add_null_entry();
  return dictionary_;
}

void FlatColumn::add_null_entry() {
  BufferOf<Row> entries(dictionary_.size());
  std::iota(entries.begin(), entries.end(), 0);
  entries.push_back(kNoRow);
  dictionary_ = take_or_null(dictionary_, entries.first(entries.size()));
}

Vector FlatColumn::convert(const Buffer& raw, size_t count, const Buffer& validity, const Buffer& page) const {
  Vector values = convert_raw(stored_, raw, count, validity);
  if (has_byte_arrays()) values.keep_alive(page.owner());
  return adapter_.adapt(values);
}

void FlatColumn::open_page(const Page& page) {
  // Let go first, so that the new page reuses memory that is still in the processor's cache.
  body_ = {};
  slots_ = {};
  body_ = loader_.load(page);
  page_ = &page;
  next_row_ = page.first_row;
  next_byte_ = 0;
  levels_ = HybridDecoder(bytes_of(body_.levels), 1);
  if (page.is_coded()) {
    const std::span<const uint8_t> bytes = bytes_of(body_.values);
    code_runs_ = bytes.empty() ? HybridDecoder() : HybridDecoder(bytes.subspan(1), bytes[0]);
    return;
  }
  if (page.encoding != PageEncoding::Plain || stored_.physical == StoredType::Physical::Boolean) {
    body_.values = recode_as_plain(chunk_, page.encoding, body_.values, count_values(page));
  }
  // The empty string that null rows refer to.
  if (has_byte_arrays()) std::memset(body_.values.data() + body_.values.size(), 0, sizeof(uint32_t));
}

size_t FlatColumn::count_values(const Page& page) {
  HybridDecoder levels = levels_;
  size_t values = 0;
  for (size_t row = 0; row < page.rows; row += kRowsAtOnce) {
    values += read_levels(levels, std::min(kRowsAtOnce, page.rows - row));
  }
  return values;
}

size_t FlatColumn::read_levels(HybridDecoder& levels, size_t rows) {
  validity_ = {};
  if (!chunk_.is_optional() || levels.skip_if_all(1, rows)) return rows;
  const BufferOf<uint32_t> wide(rows);
  expect_intact(levels.read(wide.data(), rows) <= 1, "a definition level is too high");
  const Buffer validity = Buffer::allocate(rows);
  std::copy_n(wide.data(), rows, validity.data<uint8_t>());
  const size_t values = std::reduce(wide.begin(), wide.end());
  if (values < rows) validity_ = validity;
  return values;
}

void FlatColumn::skip_rows(size_t rows) {
  const size_t values = read_levels(levels_, rows);
  if (page_->is_coded()) {
    code_runs_.skip(values);
  } else if (has_byte_arrays()) {
    next_byte_ = locate_strings(body_.values, next_byte_, values, BufferOf<uint32_t>(values + 1).data());
  } else {
    take_fixed_values(values);
  }
  next_row_ += rows;
}

void FlatColumn::load(RowWindow window, RowSelection selection) {
  if (window == window_) return;
  const Page& page = page_at(window.first);
  if (&page != page_ || window.first < next_row_) open_page(page);
  while (next_row_ < window.first) skip_rows(std::min(kRowsAtOnce, window.first - next_row_));
  slots_ = {};
  const size_t values = read_levels(levels_, window.rows);
  if (page.is_coded()) {
    load_codes(window.rows, values, selection);
  } else if (has_byte_arrays()) {
    load_strings(window.rows, values);
  } else {
    slots_ = take_fixed_values(values);
    if (validity_) slots_ = spread_values(slots_, stored_.width, validity_.data<uint8_t>(), window.rows);
  }
  next_row_ += window.rows;
  window_ = window;
}

void FlatColumn::load_codes(size_t rows, size_t values, RowSelection selection) {
  const auto entries = static_cast<Row>(dictionary_size({.first = page_->first_row}));
  slots_ = Buffer::allocate(rows * sizeof(Row));
  auto* codes = slots_.data<Row>();
  const bool is_sparse = !validity_ && selection.rows != nullptr && selection.count * kRowsPerSparseRow < rows;
  const Row greatest =
      is_sparse ? code_runs_.read_some(codes, rows, {selection.rows, selection.count}) : code_runs_.read(codes, values);
  expect_intact(values == 0 || greatest < entries, "a code lies outside its dictionary");
  if (!validity_) return;
  spread_in_place(codes, values, validity_.data<uint8_t>(), rows, entries);
  // The statistics may have promised that there are no nulls.
  if (dictionary().size() == entries) add_null_entry();
}

void FlatColumn::load_strings(size_t rows, size_t values) {
  slots_ = Buffer::allocate(rows * sizeof(uint32_t));
  next_byte_ = locate_strings(body_.values, next_byte_, values, slots_.data<uint32_t>());
  if (!validity_) return;
  spread_in_place(slots_.data<uint32_t>(), values, validity_.data<uint8_t>(), rows,
                  static_cast<uint32_t>(body_.values.size()));
}

Buffer FlatColumn::take_fixed_values(size_t values) {
  const size_t bytes = values * stored_.width;
  expect_intact(bytes <= body_.values.size() - next_byte_, "a page has fewer values than it says");
  return body_.values.slice(std::exchange(next_byte_, next_byte_ + bytes), bytes);
}

Vector FlatColumn::read(RowWindow window, RowSelection selection) {
  load(window, selection);
  if (page_->is_coded()) return read_coded(selection);
  const Buffer raw = has_byte_arrays() ? view_strings(body_.values, slots_.data<uint32_t>(), selection)
                                       : gather_values(slots_, stored_.width, selection);
  return convert(raw, selection.count, validity_ ? gather_values(validity_, 1, selection) : Buffer(), body_.values);
}

Vector FlatColumn::read_coded(RowSelection selection) {
  if (!dictionary_) dictionary();
  const DataType& type = dictionary_.type();
  if (type.layout() == Layout::String) {
    return Vector::dictionary(dictionary_, gather_values(slots_, sizeof(Row), selection), selection.count);
  }
  const bool is_narrow = dictionary_.is(Encoding::Narrow);
  const size_t width = is_narrow ? sizeof(int64_t) : width_of(type.layout());
  Buffer values = look_up_values(dictionary_.values_buffer(), width, slots_.data<Row>(), selection);
  Buffer validity = validity_ ? gather_values(validity_, 1, selection) : Buffer();
  if (type.is(TypeKind::Null)) return Vector::nulls(type, selection.count);
  return is_narrow ? Vector::narrow(type, selection.count, std::move(values), std::move(validity))
                   : Vector::flat(type, selection.count, std::move(values), std::move(validity));
}

}  // namespace firesteel
