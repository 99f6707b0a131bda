#pragma once

#include <cstddef>
#include <optional>

// The limits that a container puts on this process, under either version of Linux's control groups.

namespace firesteel {

std::optional<size_t> cgroup_memory_limit();
/// Rounded up.
std::optional<size_t> cgroup_core_limit();

}  // namespace firesteel
