#include "base/cgroup.h"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>

#include "base/function_ref.h"

namespace firesteel {
namespace {

namespace fs = std::filesystem;

/// The smallest positive limit in this process's group and those above it.
std::optional<size_t> tightest_limit(std::string_view controller, FunctionRef<int64_t(const fs::path&)> read_limit) {
  std::optional<size_t> tightest;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    // A line is "id:controllers:path", and version 2 names no controllers.
    const size_t names_begin = line.find(':') + 1;
    const size_t names_end = line.find(':', names_begin);
    const std::string names = line.substr(names_begin, names_end - names_begin);
    if (!names.empty() && names.find(controller) == std::string::npos) continue;
    for (fs::path group = line.substr(names_end + 1);; group = group.parent_path()) {
      const int64_t limit = read_limit(fs::path("/sys/fs/cgroup") / names / group.relative_path());
      if (limit > 0) tightest = std::min<size_t>(limit, tightest.value_or(limit));
      if (!group.has_relative_path()) break;
    }
  }
  return tightest;
}

/// Zero for a missing file, and for "max".
int64_t read_number(const fs::path& file) {
  int64_t number = 0;
  std::ifstream(file) >> number;
  return number;
}

}  // namespace

std::optional<size_t> cgroup_memory_limit() {
  return tightest_limit("memory", [](const fs::path& group) {
    return std::max(read_number(group / "memory.max"), read_number(group / "memory.limit_in_bytes"));
  });
}

std::optional<size_t> cgroup_core_limit() {
  return tightest_limit("cpu", [](const fs::path& group) -> int64_t {
    int64_t quota = read_number(group / "cpu.cfs_quota_us");
    int64_t period = read_number(group / "cpu.cfs_period_us");
    if (period == 0) std::ifstream(group / "cpu.max") >> quota >> period;
    return quota > 0 && period > 0 ? (quota + period - 1) / period : 0;
  });
}

}  // namespace firesteel
