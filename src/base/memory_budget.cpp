#include "base/memory_budget.h"

#include <unistd.h>

#include <algorithm>

#include "base/byte_size.h"
#include "base/cgroup.h"
#include "base/error.h"
#include "base/mapped_pages.h"

namespace firesteel {

MemoryBudget& MemoryBudget::instance() {
  static MemoryBudget budget;
  return budget;
}

size_t MemoryBudget::default_limit() {
  const auto machine = static_cast<size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  return std::min(machine, cgroup_memory_limit().value_or(machine)) / 10 * 7;
}

void MemoryBudget::charge(size_t bytes) {
  const auto try_charge = [&] {
    if (used_.fetch_add(bytes) + bytes <= limit_) return true;
    release(bytes);
    return false;
  };
  if (bytes <= limit_) {
    if (try_charge()) return;
    release_spare_pages();
    if (try_charge()) return;
  }
  fail("UNABLE_TO_ACQUIRE_MEMORY",
       "The query needs {} more, and {} of the memory budget of {} is in use. Raise the budget with --driver-memory "
       "or spark.firesteel.memory.",
       format_byte_size(bytes), format_byte_size(used_), format_byte_size(limit_));
}

}  // namespace firesteel
