#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "base/query_context.h"
#include "plan/source.h"
#include "plan/unresolved_plan.h"

namespace firesteel {

/// The file listings and schemas behind a view, kept so that each query need not find them again. Thread-safe.
class OpenedFiles {
 public:
  /// What was opened in another `generation` is opened anew.
  SourceRef open(const ReadFiles& read, uint64_t generation, const QueryContext& context);

 private:
  struct Entry {
    ReadFiles read;
    SourceRef source;
  };

  std::mutex mutex_;
  uint64_t generation_ = 0;
  std::vector<Entry> entries_;
};

}  // namespace firesteel
