#include "base/buffer.h"

#include <array>
#include <bit>
#include <cstdlib>
#include <vector>

#include "base/mapped_pages.h"
#include "base/memory_budget.h"

namespace firesteel {
namespace {

constexpr size_t kAlignment = 64;
/// Blocks up to this size are powers of two, and are reused.
constexpr size_t kLargestBlock = size_t{2} << 20;
constexpr size_t kCachedBytesPerThread = size_t{16} << 20;

void free_block(void* block, size_t capacity) {
  operator delete(block, std::align_val_t{kAlignment});
  MemoryBudget::instance().release(capacity);
}

/// A batch's vectors come back within microseconds, so reusing them keeps the work in this core's cache and away
/// from the shared budget. Cached blocks stay charged.
class BlockCache {
 public:
  /// Null while the thread is ending.
  static BlockCache* of_this_thread() {
    thread_local BlockCache cache;
    return destroyed_ ? nullptr : &cache;
  }

  ~BlockCache() {
    destroyed_ = true;
    clear();
  }

  void* take(size_t capacity) {
    std::vector<void*>& blocks = free_[std::countr_zero(capacity)];
    if (blocks.empty()) return nullptr;
    void* block = blocks.back();
    blocks.pop_back();
    bytes_ -= capacity;
    return block;
  }

  void put(void* block, size_t capacity) {
    // Starting afresh keeps the sizes that an earlier operator left from crowding out those needed now.
    if (bytes_ + capacity > std::min(kCachedBytesPerThread, MemoryBudget::instance().limit() / 256)) clear();
    free_[std::countr_zero(capacity)].push_back(block);
    bytes_ += capacity;
  }

 private:
  void clear() {
    for (size_t power = 0; power < free_.size(); ++power) {
      for (void* block : free_[power]) free_block(block, size_t{1} << power);
      free_[power].clear();
    }
    bytes_ = 0;
  }

  static inline thread_local bool destroyed_ = false;
  std::array<std::vector<void*>, std::bit_width(kLargestBlock)> free_;
  size_t bytes_ = 0;
};

std::shared_ptr<void> allocate_block(size_t bytes) {
  const size_t capacity = std::bit_ceil(std::max(bytes, kAlignment));
  BlockCache* cache = BlockCache::of_this_thread();
  void* block = cache != nullptr ? cache->take(capacity) : nullptr;
  if (block == nullptr) {
    MemoryBudget::instance().charge(capacity);
    block = operator new(capacity + Buffer::kPadding, std::align_val_t{kAlignment}, std::nothrow);
    if (block == nullptr) {
      MemoryBudget::instance().release(capacity);
      throw std::bad_alloc();
    }
  }
  return {block, [capacity](void* released) {
            if (BlockCache* home = BlockCache::of_this_thread()) {
              home->put(released, capacity);
            } else {
              free_block(released, capacity);
            }
          }};
}

}  // namespace

Buffer Buffer::allocate(size_t bytes) {
  return {bytes <= kLargestBlock ? allocate_block(bytes) : allocate_pages(std::max(bytes, bytes + kPadding)), bytes};
}

Buffer Buffer::zeroed(size_t bytes) {
  Buffer buffer = allocate(bytes);
  std::memset(buffer.data(), 0, bytes);
  return buffer;
}

}  // namespace firesteel
