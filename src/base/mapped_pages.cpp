#include "base/mapped_pages.h"

#include <sys/mman.h>

#include <algorithm>
#include <list>
#include <mutex>

#include "base/byte_size.h"
#include "base/error.h"
#include "base/memory_budget.h"

namespace firesteel {
namespace {

constexpr size_t kHugePage = size_t{2} << 20;
constexpr size_t kMostSpareBytes = size_t{512} << 20;

class Mapping {
 public:
  explicit Mapping(size_t bytes) : bytes_(bytes) {
    MemoryBudget::instance().charge(bytes_);
    mapping_ = mmap(nullptr, bytes_ + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping_ == MAP_FAILED) {
      MemoryBudget::instance().release(bytes_);
      fail("UNABLE_TO_ACQUIRE_MEMORY", "The operating system refused {} of memory.", format_byte_size(bytes_));
    }
    madvise(start(), bytes_, MADV_HUGEPAGE);
  }
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping() {
    munmap(mapping_, bytes_ + kHugePage);
    MemoryBudget::instance().release(bytes_);
  }

  size_t bytes() const { return bytes_; }
  void* start() const {
    void* aligned = mapping_;
    size_t space = bytes_ + kHugePage;
    return std::align(kHugePage, bytes_, aligned, space);
  }

 private:
  size_t bytes_;
  void* mapping_ = nullptr;
};

/// A mapping travels as a list of one, so that it changes hands without being copied or unmapped under the lock.
using Mappings = std::list<Mapping>;

class SparePages {
 public:
  static SparePages& instance() {
    // Never destroyed, since buffers can be freed while the process exits.
    static auto* const kSpare = new SparePages;
    return *kSpare;
  }

  /// One that is at most half as large again as needed, or none.
  Mappings take(size_t bytes) {
    Mappings taken;
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(newest_first_, [&](const Mapping& spare) {
      return spare.bytes() >= bytes && spare.bytes() <= bytes + (bytes / 2);
    });
    if (found == newest_first_.end()) return taken;
    bytes_ -= found->bytes();
    taken.splice(taken.end(), newest_first_, found);
    return taken;
  }

  /// Returns the oldest, until no more than `room` bytes are kept.
  Mappings put(Mappings freed, size_t room) {
    const std::scoped_lock lock(mutex_);
    for (const Mapping& mapping : freed) bytes_ += mapping.bytes();
    newest_first_.splice(newest_first_.begin(), freed);
    while (bytes_ > room) {
      bytes_ -= newest_first_.back().bytes();
      freed.splice(freed.end(), newest_first_, std::prev(newest_first_.end()));
    }
    return freed;
  }

 private:
  std::mutex mutex_;
  Mappings newest_first_;
  size_t bytes_ = 0;
};

struct Lease {
  Mappings mapping;

  ~Lease() {
    SparePages::instance().put(std::move(mapping), std::min(kMostSpareBytes, MemoryBudget::instance().limit() / 16));
  }
};

}  // namespace

std::shared_ptr<void> allocate_pages(size_t bytes) {
  const auto lease = std::make_shared<Lease>();
  lease->mapping = SparePages::instance().take(bytes);
  if (lease->mapping.empty()) lease->mapping.emplace_back(bytes);
  return {lease, lease->mapping.front().start()};
}

void release_spare_pages() { SparePages::instance().put({}, 0); }

}  // namespace firesteel
