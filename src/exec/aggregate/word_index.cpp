#include "exec/aggregate/word_index.h"

#include <bit>

#include "vector/compare.h"

namespace firesteel {
namespace {

constexpr size_t kPrefetchDistance = 16;

}  // namespace

void WordIndex::reset(int bits, bool as_array) {
  is_array_ = as_array;
  size_ = 0;
  array_.clear();
  if (as_array) {
    array_.resize(size_t{1} << bits, kNoRow);
    slots_ = {};
  } else {
    std::ranges::fill(slots_, Slot{.id = kNoRow});
  }
}

size_t WordIndex::home_of(uint64_t word) const { return mix_bits(word) >> (std::countl_zero(slots_.size()) + 1); }

[[gnu::always_inline]] inline WordIndex::Slot& WordIndex::slot_for(uint64_t word) const {
  size_t index = home_of(word);
  while (slots_[index].word != word && slots_[index].id != kNoRow) index = (index + 1) & (slots_.size() - 1);
  return slots_[index];
}

void WordIndex::make_room(size_t words) {
  const size_t needed = 2 * (size_ + words + 1);
  if (needed <= slots_.size()) return;
  const BufferOf<Slot> old = std::exchange(slots_, BufferOf<Slot>(std::bit_ceil(needed), Slot{.id = kNoRow}));
  for (const Slot& slot : old) {
    if (slot.id != kNoRow) slot_for(slot.word) = slot;
  }
}

size_t WordIndex::insert(std::span<const uint64_t> words, Row* ids, Row* added) {
  const Row first_new = size_;
  Row next = size_;
  if (is_array_) {
    Row* array = array_.data();
    if (array_.size() <= words.size()) {
      // With so few groups, a batch seldom brings a new one.
      Row all_bits = 0;
      for (size_t row = 0; row < words.size(); ++row) all_bits |= ids[row] = array[words[row]];
      if (all_bits != kNoRow) return 0;
    }
    // Without a branch, since whether a row starts a group is often a coin toss.
    for (Row row = 0; row < words.size(); ++row) {
      const Row known = array[words[row]];
      ids[row] = array[words[row]] = std::min(known, next);
      added[next - first_new] = row;
      next += static_cast<Row>(known == kNoRow);
    }
  } else {
    make_room(words.size());
    for (Row row = 0; row < words.size(); ++row) {
      if (row + kPrefetchDistance < words.size()) __builtin_prefetch(&slots_[home_of(words[row + kPrefetchDistance])]);
      Slot& slot = slot_for(words[row]);
      if (slot.id == kNoRow) {
        added[next - first_new] = row;
        slot = {.word = words[row], .id = next++};
      }
      ids[row] = slot.id;
    }
  }
  size_ = next;
  return next - first_new;
}

}  // namespace firesteel
