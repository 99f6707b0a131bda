#include "exec/join/key_bloom_filter.h"

#include <atomic>
#include <bit>

#include "vector/compare.h"
#include "vector/select_where.h"

namespace firesteel {
namespace {

/// With at most this many, about one absent key in a hundred passes.
constexpr size_t kKeysPerWord = 4;

uint64_t bits_of(uint64_t hash) {
  const auto bit = [hash](int shift) { return uint64_t{1} << ((hash >> shift) % 64); };
  return bit(0) | bit(6) | bit(12) | bit(18);
}

BufferOf<uint64_t> hashes_of(const Vector& keys) {
  BufferOf<uint64_t> hashes(keys.size());
  hash_rows({&keys, 1}, keys.size(), hashes.data());
  return hashes;
}

}  // namespace

KeyBloomFilter::KeyBloomFilter(const Vector& keys, std::optional<IntegerRange> range, const Workers& workers)
    : range_(range), words_(std::bit_ceil(std::max<size_t>(keys.size() / kKeysPerWord, 512)), 0) {
  workers.for_each_chunk(keys.size(), [&](size_t begin, size_t end) {
    for (const uint64_t hash : hashes_of(keys.slice(begin, end - begin))) {
      std::atomic_ref(word_of(hash)).fetch_or(bits_of(hash), std::memory_order_relaxed);
    }
  });
}

size_t KeyBloomFilter::select(const Vector& keys, Row* selected) const {
  const Vector flat = keys.flatten();
  const BufferOf<uint64_t> hashes = hashes_of(flat);
  const size_t count = select_where(hashes.size(), selected, [this, each = hashes.data()](size_t row) {
    return (bits_of(each[row]) & ~word_of(each[row])) == 0;
  });
  if (flat.validity() == nullptr) return count;
  return std::remove_if(selected, selected + count, [&](Row row) { return !flat.is_valid(row); }) - selected;
}

bool KeyBloomFilter::may_pass(const Value& min, const Value& max) const {
  return !range_ || (min.integer() <= range_->max && max.integer() >= range_->min);
}

}  // namespace firesteel
