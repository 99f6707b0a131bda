#pragma once

#include <cstddef>
#include <memory>

#include "base/function_ref.h"

namespace firesteel {

/// The threads that all queries share. A caller always works on its own job, so no query waits for another's.
class ThreadPool {
 public:
  /// `threads` counts the caller.
  explicit ThreadPool(size_t threads);
  ~ThreadPool();

  size_t threads() const;

  /// Runs `task` for each index below `count`, handing the indexes out in order, and waits. `worker` is below
  /// `threads()` and names one thread for the whole call. The first exception stops the rest and is rethrown.
  void for_each(size_t count, FunctionRef<void(size_t index, size_t worker)> task);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The cores that this process may use, by its affinity and its cgroup.
size_t available_cores();

/// Runs `task` on a stack that holds the deepest tree allowed, and waits. It costs nothing when already on one.
void run_with_deep_stack(FunctionRef<void()> task);

}  // namespace firesteel
