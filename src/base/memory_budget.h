#pragma once

#include <atomic>
#include <cstddef>

namespace firesteel {

/// The one budget that every Buffer in the process is charged to.
class MemoryBudget {
 public:
  static MemoryBudget& instance();
  /// 70% of what the machine or its cgroup allows.
  static size_t default_limit();

  void set_limit(size_t bytes) { limit_ = bytes; }
  size_t limit() const { return limit_; }
  size_t used() const { return used_; }

  /// Fails with UNABLE_TO_ACQUIRE_MEMORY, and charges nothing, if the limit would be passed.
  void charge(size_t bytes);
  void release(size_t bytes) { used_ -= bytes; }

 private:
  std::atomic<size_t> limit_ = default_limit();
  std::atomic<size_t> used_ = 0;
};

}  // namespace firesteel
