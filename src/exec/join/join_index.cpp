#include "exec/join/join_index.h"

#include <atomic>
#include <bit>
#include <mutex>

#include "exec/join/key_bloom_filter.h"
#include "vector/compare.h"
#include "vector/layout_dispatch.h"
#include "vector/selection.h"

namespace firesteel {
namespace {

constexpr size_t kPrefetchDistance = 16;
/// Set in every word, to tell it from an empty slot.
constexpr uint64_t kWordMark = uint64_t{1} << 63;

bool is_integer(const Vector& key) { return key.type().is_stored_as_integer(); }

bool ascends(const Vector& keys, const Workers& workers) {
  std::atomic<bool> ascending = true;
  workers.for_each_chunk(keys.size(), [&](size_t begin, size_t end) {
    with_integer_type(keys.layout(), [&]<typename T>() {
      const T* values = keys.values<T>();
      if (!std::is_sorted(values + begin, values + std::min(end + 1, keys.size()))) ascending = false;
    });
  });
  return ascending;
}

template <typename T>
BufferOf<T> filled(size_t size, const T& value, const Workers& workers) {
  BufferOf<T> buffer(size);
  workers.for_each_chunk(size, [&](size_t begin, size_t end) { std::fill(&buffer[begin], &buffer[end], value); });
  return buffer;
}

/// Makes `row` the first of a chain, and returns the row that was.
Row push_front(Row& first, size_t row) {
  return std::atomic_ref(first).exchange(static_cast<Row>(row), std::memory_order_relaxed);
}

}  // namespace

JoinIndex::JoinIndex(std::vector<Vector> keys, std::vector<bool> null_safe, size_t rows, const Workers& workers)
    : keys_(std::move(keys)), null_safe_(std::move(null_safe)), rows_(rows), ranges_(keys_.size()) {
  if (keys_.empty()) {
    if (rows <= 1) return;
    next_ = consecutive_rows(1, rows);
    next_[rows - 1] = kNoRow;
    return;
  }
  measure_keys(workers);
  if (keys_.size() == 1 && is_integer(keys_[0]) && !(null_safe_[0] && ranges_[0].has_null) &&
      KeyBitmap::suits(ranges_[0], rows)) {
    index_by_rank(workers);
  } else {
    choose_fields();
    index_by_word(workers);
  }
}

size_t JoinIndex::bytes() const {
  return (bitmap_ ? bitmap_->bytes() : 0) + ((first_by_rank_.size() + next_.size()) * sizeof(Row)) +
         (slots_.size() * sizeof(Slot));
}

void JoinIndex::measure_keys(const Workers& workers) {
  std::mutex mutex;
  workers.for_each_chunk(rows_, [&](size_t begin, size_t end) {
    for (size_t key = 0; key < keys_.size(); ++key) {
      if (!is_integer(keys_[key])) continue;
      const IntegerRange range = IntegerRange::of(keys_[key].slice(begin, end - begin));
      const std::scoped_lock lock(mutex);
      ranges_[key].include(range);
    }
  });
}

void JoinIndex::choose_fields() {
  int bits = 0;
  for (size_t key = 0; key < keys_.size(); ++key) {
    const IntegerRange& range = ranges_[key];
    fields_.push_back({.base = static_cast<uint64_t>(range.min),
                       .bits = static_cast<int>(std::bit_width(range.span())),
                       .has_null_bit = null_safe_[key] && range.has_null,
                       .shift = bits});
    bits += fields_.back().width();
  }
  is_exact_ = bits < 64 && std::ranges::all_of(keys_, is_integer);
}

void JoinIndex::index_by_rank(const Workers& workers) {
  const Vector& keys = keys_[0];
  bitmap_ = std::make_shared<KeyBitmap>(keys, ranges_[0], workers);
  const bool unique = bitmap_->size() == rows_;
  if (unique && ascends(keys, workers)) return;

  first_by_rank_ = unique ? BufferOf<Row>(rows_) : filled(bitmap_->size(), kNoRow, workers);
  if (!unique) next_.resize(rows_);
  workers.for_each_chunk(rows_, [&](size_t begin, size_t end) {
    BufferOf<Row> rows = consecutive_rows(begin, end - begin);
    if (ranges_[0].has_null) {
      rows.resize(std::remove_if(rows.begin(), rows.end(), [&](Row row) { return !keys.is_valid(row); }) -
                  rows.begin());
    }
    const BufferOf<Row> ranks(rows.size());
    bitmap_->rank(keys, rows, ranks.data());
    // Backwards, so that a chain lists a chunk's rows in their order.
    for (size_t index = rows.size(); index-- > 0;) {
      if (index >= kPrefetchDistance) __builtin_prefetch(&first_by_rank_[ranks[index - kPrefetchDistance]], 1);
      if (unique) {
        first_by_rank_[ranks[index]] = rows[index];
      } else {
        next_[rows[index]] = push_front(first_by_rank_[ranks[index]], rows[index]);
      }
    }
  });
}

void JoinIndex::index_by_word(const Workers& workers) {
  slots_ =
      filled(std::bit_ceil(std::max<size_t>(rows_ + (rows_ / 2), 1024)), Slot{.word = 0, .first = kNoRow}, workers);
  next_.resize(rows_);
  std::atomic<bool> has_repeats = false;
  const Batch keys{.columns = keys_, .rows = rows_};
  workers.for_each_chunk(rows_, [&](size_t begin, size_t end) {
    const BufferOf<uint64_t> words = words_of(keys.slice(begin, end - begin).columns, end - begin);
    bool repeats = false;
    for (size_t index = words.size(); index-- > 0;) {
      if (index >= kPrefetchDistance) __builtin_prefetch(&slots_[home_of(words[index - kPrefetchDistance])], 1);
      const uint64_t word = words[index];
      if (word == 0) continue;
      size_t slot = home_of(word);
      for (uint64_t held = 0; !std::atomic_ref(slots_[slot].word).compare_exchange_strong(held, word) && held != word;
           held = 0) {
        slot = (slot + 1) & (slots_.size() - 1);
      }
      next_[begin + index] = push_front(slots_[slot].first, begin + index);
      repeats |= next_[begin + index] != kNoRow;
    }
    if (repeats) has_repeats = true;
  });
  if (!has_repeats) next_ = {};
}

BufferOf<uint64_t> JoinIndex::words_of(std::span<const Vector> keys, size_t rows) const {
  BufferOf<uint64_t> words(rows, 0);
  const BufferOf<uint8_t> can_match(rows, 1);
  if (!is_exact_) hash_rows(keys, rows, words.data());
  for (size_t key = 0; key < keys.size(); ++key) {
    if (is_exact_) {
      // The first attempt is the fast one. Packing again changes no bit, and finds the rows that did not fit.
      if (!fields_[key].pack(keys[key], words.data())) fields_[key].pack(keys[key], words.data(), can_match.data());
    } else if (const uint8_t* validity = keys[key].validity(); validity != nullptr && !null_safe_[key]) {
      std::transform(validity, validity + rows, can_match.data(), can_match.data(), std::bit_and<>());
    }
  }
  for (size_t row = 0; row < rows; ++row) words[row] = (words[row] | kWordMark) & (uint64_t{0} - can_match[row]);
  return words;
}

size_t JoinIndex::home_of(uint64_t word) const { return mix_bits(word) >> (std::countl_zero(slots_.size()) + 1); }

size_t JoinIndex::find_words(std::span<const Vector> keys, size_t rows, Row* probe_rows, Row* build_rows) const {
  const BufferOf<uint64_t> words = words_of(keys, rows);
  const size_t mask = slots_.size() - 1;
  size_t count = 0;
  for (Row row = 0; row < rows; ++row) {
    if (row + kPrefetchDistance < rows) __builtin_prefetch(&slots_[home_of(words[row + kPrefetchDistance])]);
    size_t slot = home_of(words[row]);
    while (slots_[slot].word != words[row] && slots_[slot].word != 0) slot = (slot + 1) & mask;
    probe_rows[count] = row;
    if (build_rows != nullptr) build_rows[count] = slots_[slot].first;
    count += static_cast<size_t>(slots_[slot].word != 0);
  }
  return count;
}

size_t JoinIndex::find(std::span<const Vector> keys, size_t rows, Row* probe_rows, Row* build_rows) const {
  if (rows_ == 0) return 0;
  if (keys_.empty()) {
    for (Row row = 0; row < rows; ++row) probe_rows[row] = row;
    if (build_rows != nullptr) std::fill_n(build_rows, rows, 0);
    return rows;
  }
  if (!bitmap_) return find_words(keys, rows, probe_rows, build_rows);

  const size_t count = bitmap_->select(keys[0], probe_rows);
  if (build_rows == nullptr) return count;
  bitmap_->rank(keys[0], {probe_rows, count}, build_rows);
  if (!first_by_rank_.empty()) {
    for (Row& row : std::span(build_rows, count)) row = first_by_rank_[row];
  }
  return count;
}

void JoinIndex::clear_mismatches(std::span<const Vector> keys, Rows probe_rows, Rows build_rows, uint8_t* equal) const {
  for (size_t key = 0; key < keys.size(); ++key) clear_unequal(keys[key], probe_rows, keys_[key], build_rows, equal);
}

std::shared_ptr<const KeyFilter> JoinIndex::make_filter(size_t key, const Workers& workers) const {
  if (bitmap_) return bitmap_;
  if (!is_integer(keys_[key])) return std::make_shared<KeyBloomFilter>(keys_[key], std::nullopt, workers);
  if (KeyBitmap::suits(ranges_[key], rows_)) return std::make_shared<KeyBitmap>(keys_[key], ranges_[key], workers);
  return std::make_shared<KeyBloomFilter>(keys_[key], ranges_[key], workers);
}

}  // namespace firesteel
