#include "vector/string_heap.h"

#include <algorithm>
#include <bit>

namespace firesteel {

void StringHeap::add_block(size_t at_least) {
  constexpr size_t kFirstBlock = 1024;
  constexpr size_t kLargestBlock = size_t{1} << 20;
  free_ = std::max(at_least, std::clamp(std::bit_ceil(2 * bytes_), kFirstBlock, kLargestBlock));
  if (!blocks_) blocks_ = std::make_shared<std::vector<Buffer>>();
  next_ = blocks_->emplace_back(Buffer::allocate(free_)).data();
  bytes_ += free_;
}

}  // namespace firesteel
