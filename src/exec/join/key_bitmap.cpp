#include "exec/join/key_bitmap.h"

#include <atomic>
#include <bit>
#include <numeric>

#include "vector/layout_dispatch.h"
#include "vector/select_where.h"

namespace firesteel {

bool KeyBitmap::suits(const IntegerRange& range, size_t rows) {
  // Up to 16 MB it stays in the last cache and may be sparse. Beyond that it must be smaller than the hash table.
  const uint64_t cached = std::clamp<uint64_t>(4096 * rows, 1U << 12, 1U << 27);
  return range.span() < std::max<uint64_t>(cached, 128 * rows);
}

KeyBitmap::KeyBitmap(const Vector& keys, const IntegerRange& range, const Workers& workers)
    : range_(range), positions_(range.empty() ? 0 : range.span() + 1), words_((positions_ / 64) + 1) {
  workers.for_each_chunk(words_.size(), [&](size_t begin, size_t end) { std::fill(&words_[begin], &words_[end], 0); });
  workers.for_each_chunk(keys.size(), [&](size_t begin, size_t end) { add(keys.slice(begin, end - begin)); });
  count_ranks(workers);
}

uint64_t KeyBitmap::position_of(int64_t key) const {
  return std::min(static_cast<uint64_t>(key) - static_cast<uint64_t>(range_.min), positions_);
}

void KeyBitmap::add(const Vector& keys) {
  // Keys often come clustered, so bits are gathered until the word changes and then set with one atomic operation.
  size_t word = 0;
  uint64_t bits = 0;
  const auto flush = [&] {
    const std::atomic_ref shared(words_[word]);
    if ((bits & ~shared.load(std::memory_order_relaxed)) != 0) shared.fetch_or(bits, std::memory_order_relaxed);
  };
  with_integer_type(keys.layout(), [&]<typename T>() {
    const T* values = keys.values<T>();
    for (size_t row = 0; row < keys.size(); ++row) {
      if (!keys.is_valid(row)) continue;
      const uint64_t position = position_of(values[row]);
      if (position / 64 != word) {
        flush();
        word = position / 64;
        bits = 0;
      }
      bits |= uint64_t{1} << (position % 64);
    }
  });
  flush();
}

void KeyBitmap::count_ranks(const Workers& workers) {
  std::vector<Row> before_chunk(chunks_of(words_.size()) + 1);
  workers.for_each_chunk(words_.size(), [&](size_t begin, size_t end) {
    Row count = 0;
    for (size_t word = begin; word < end; ++word) count += std::popcount(words_[word]);
    before_chunk[(begin / kChunkRows) + 1] = count;
  });
  std::partial_sum(before_chunk.begin(), before_chunk.end(), before_chunk.begin());
  ranks_.resize(words_.size() + 1);
  ranks_[words_.size()] = before_chunk.back();
  workers.for_each_chunk(words_.size(), [&](size_t begin, size_t end) {
    Row count = before_chunk[begin / kChunkRows];
    for (size_t word = begin; word < end; ++word)
      ranks_[word] = std::exchange(count, count + std::popcount(words_[word]));
  });
}

Row KeyBitmap::count_below(uint64_t position) const {
  return ranks_[position / 64] + std::popcount(words_[position / 64] & ((uint64_t{1} << (position % 64)) - 1));
}

size_t KeyBitmap::select(const Vector& keys, Row* selected) const {
  const Vector flat = keys.flatten();
  const uint64_t* words = words_.data();
  const auto origin = static_cast<uint64_t>(range_.min);
  const uint64_t end = positions_;
  const size_t count = with_integer_type(flat.layout(), [&]<typename T>() {
    return select_where(flat.size(), selected, [=, values = flat.values<T>()](size_t row) {
      const uint64_t position = std::min(static_cast<uint64_t>(int64_t{values[row]}) - origin, end);
      return (words[position / 64] >> (position % 64)) & 1;
    });
  });
  if (flat.validity() == nullptr) return count;
  return std::remove_if(selected, selected + count, [&](Row row) { return !flat.is_valid(row); }) - selected;
}

bool KeyBitmap::may_pass(const Value& min, const Value& max) const {
  const int64_t first = std::max(min.integer(), range_.min);
  const int64_t last = std::min(max.integer(), range_.max);
  return first <= last && count_below(position_of(last) + 1) > count_below(position_of(first));
}

void KeyBitmap::rank(const Vector& keys, Rows rows, Row* ranks) const {
  with_integer_type(keys.layout(), [&]<typename T>() {
    const T* values = keys.values<T>();
    for (size_t index = 0; index < rows.size(); ++index) ranks[index] = count_below(position_of(values[rows[index]]));
  });
}

}  // namespace firesteel
