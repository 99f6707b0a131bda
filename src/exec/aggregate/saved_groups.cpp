#include "exec/aggregate/saved_groups.h"

#include <algorithm>
#include <bit>
#include <ranges>

#include "exec/scatter.h"

namespace firesteel {
namespace {

/// Fewer groups than this are merged by one thread.
constexpr size_t kGroupsWorthScattering = size_t{1} << 14;

Int128 key_at(const Batch& batch, size_t row) { return batch.columns.front().value_at(row).unscaled(); }

size_t rows_below(const Batch& ascending, Int128 key) {
  return *std::ranges::partition_point(std::views::iota(size_t{0}, ascending.rows),
                                       [&](size_t row) { return key_at(ascending, row) < key; });
}

}  // namespace

SavedGroups::SavedGroups(size_t keys, const Workers& workers)
    : keys_(keys),
      workers_(workers),
      by_hash_(std::bit_ceil(std::max<size_t>(128, 4 * workers.context.pool.threads()))) {}

void SavedGroups::add(Batch saved, bool ascending) {
  workers_.metrics.memory_bytes += saved.bytes();
  std::unique_lock lock(mutex_);
  all_ascend_ &= ascending;
  if (ascending || saved.rows < kGroupsWorthScattering) {
    unscattered_.push_back(std::move(saved));
    return;
  }
  lock.unlock();
  scatter(saved);
}

void SavedGroups::scatter(const Batch& saved) {
  // A slice at a time, so that the scattered reads stay in the cache.
  for (size_t offset = 0; offset < saved.rows; offset += kChunkRows) {
    std::vector<Batch> parts =
        scatter_by_hash(saved.slice(offset, std::min(kChunkRows, saved.rows - offset)), keys_, by_hash_.size());
    const std::scoped_lock lock(mutex_);
    any_scattered_ = true;
    for (size_t index = 0; index < parts.size(); ++index) {
      if (parts[index].rows > 0) by_hash_[index].push_back(std::move(parts[index]));
    }
  }
}

Partitions SavedGroups::take_exclusive_ranges() {
  std::vector<Batch> runs = std::exchange(unscattered_, {});
  std::ranges::stable_sort(runs, {}, [](const Batch& run) { return key_at(run, 0); });
  Partitions exclusive;
  Int128 past_earlier_runs = INT64_MIN;
  for (size_t index = 0; index < runs.size(); ++index) {
    const Batch& run = runs[index];
    const size_t begin = rows_below(run, past_earlier_runs);
    const size_t end =
        std::max(begin, index + 1 < runs.size() ? rows_below(run, key_at(runs[index + 1], 0)) : run.rows);
    for (size_t row = begin; row < end; row += kChunkRows)
      exclusive.push_back({run.slice(row, std::min(kChunkRows, end - row))});
    if (begin > 0) unscattered_.push_back(run.slice(0, begin));
    if (end < run.rows) unscattered_.push_back(run.slice(end, run.rows - end));
    past_earlier_runs = std::max(past_earlier_runs, key_at(run, run.rows - 1) + 1);
  }
  return exclusive;
}

Partitions SavedGroups::into_partitions() && {
  const auto are_few = [&] {
    return keys_ == 0 || (!any_scattered_ && count_rows(unscattered_) < kGroupsWorthScattering);
  };
  Partitions partitions = all_ascend_ && !are_few() ? take_exclusive_ranges() : Partitions();
  if (are_few()) {
    partitions.push_back(std::move(unscattered_));
    return partitions;
  }
  workers_.for_each(unscattered_.size(), [&](size_t index) { scatter(std::exchange(unscattered_[index], {})); });
  std::ranges::move(by_hash_, std::back_inserter(partitions));
  return partitions;
}

}  // namespace firesteel
