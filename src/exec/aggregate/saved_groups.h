#pragma once

#include <mutex>
#include <vector>

#include "exec/held_rows.h"

namespace firesteel {

/// The batches of keys and states that an aggregation's threads have saved, divided so that each group's states end
/// up in one partition.
class SavedGroups {
 public:
  SavedGroups(size_t keys, const Workers& workers);

  /// Thread-safe. `ascending` says that the batch is sorted by its one key, an integer that is never null.
  void add(Batch saved, bool ascending);
  Partitions into_partitions() &&;

 private:
  void scatter(const Batch& saved);
  /// When all batches ascend, as they do over a table sorted by the key: cuts out the part of each whose keys are in
  /// no other's range, and so needs no hashing.
  Partitions take_exclusive_ranges();

  size_t keys_;
  Workers workers_;
  std::mutex mutex_;
  std::vector<Batch> unscattered_;
  bool all_ascend_ = true;
  bool any_scattered_ = false;
  Partitions by_hash_;
};

}  // namespace firesteel
