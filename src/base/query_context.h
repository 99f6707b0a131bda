#pragma once

#include <cstddef>

#include "base/cancellation.h"
#include "base/metrics.h"
#include "base/settings.h"
#include "base/thread_pool.h"

namespace firesteel {

/// What everything that runs on behalf of one query shares.
struct QueryContext {
  SettingsRef settings;
  ThreadPool& pool;
  const Cancellation& cancellation;
  Profile& profile;
  /// Sources cut batches at this many rows. Operators accept any number.
  size_t batch_rows = static_cast<size_t>(settings->integer("spark.firesteel.batchRows"));
};

}  // namespace firesteel
