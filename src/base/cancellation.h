#pragma once

#include <atomic>

#include "base/error.h"

namespace firesteel {

/// Lets one thread stop a query that others run. They poll it once a batch.
class Cancellation {
 public:
  void request() { requested_.store(true, std::memory_order_relaxed); }
  bool requested() const { return requested_.load(std::memory_order_relaxed); }

  void check() const {
    if (requested()) fail("OPERATION_CANCELED", "The query was cancelled.");
  }

 private:
  std::atomic<bool> requested_ = false;
};

}  // namespace firesteel
