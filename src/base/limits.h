#pragma once

#include <cstddef>

namespace firesteel {

/// The deepest expression or plan. Walks recurse, and `run_with_deep_stack` gives them room for this much.
inline constexpr size_t kMaxTreeDepth = 20'000;

}  // namespace firesteel
