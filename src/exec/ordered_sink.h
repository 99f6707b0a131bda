#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <vector>

#include "base/function_ref.h"
#include "plan/stream.h"

namespace firesteel {

/// Hands on batches in the order of their morsels. The thread with the earliest morsel does so directly; the others
/// hold a bounded amount and then wait, which is how a slow consumer slows the query.
class OrderedSink final : public Sink {
 public:
  explicit OrderedSink(FunctionRef<void(Batch)> consume) : consume_(consume) {}

  std::unique_ptr<BatchWriter> writer() override;
  void abort() override;

 private:
  class Writer;

  struct Held {
    std::vector<Batch> batches;
    size_t bytes = 0;
    bool complete = false;
  };

  bool write(Batch batch);
  void end_morsel(uint32_t morsel);
  /// Hands on what is held for the current morsel, with the lock released meanwhile.
  void release_current(std::unique_lock<std::mutex>& lock);

  FunctionRef<void(Batch)> consume_;
  std::mutex mutex_;
  std::condition_variable progress_;
  uint32_t current_ = 0;
  std::map<uint32_t, Held> held_;
  size_t held_bytes_ = 0;
  bool aborted_ = false;
};

}  // namespace firesteel
