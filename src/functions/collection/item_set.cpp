#include "functions/collection/item_set.h"

#include <bit>

namespace firesteel {

ItemSet::ItemSet(Vector items) : items_(std::move(items)), hashes_(items_.size()) {
  hash_rows({&items_, 1}, items_.size(), hashes_.data());
}

void ItemSet::reset(size_t capacity) {
  slots_.clear();
  slots_.resize(std::bit_ceil((2 * capacity) + 8), kNoRow);
}

}  // namespace firesteel
