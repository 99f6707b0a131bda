#pragma once

#include <cstdint>
#include <memory>

#include "formats/write/write_task.h"
#include "plan/plan.h"
#include "plan/stream.h"

namespace firesteel {

/// How a query's rows are divided among write tasks, and so among files.
enum class FileDivision : uint8_t {
  /// Nothing was asked for: each thread fills its own files.
  ByThread,
  /// A task for each partition that the query asked for.
  ByPartition,
  /// Neighbouring partitions share a task until it is large, as when Spark's adaptive plans merge them.
  ByPartitionRuns,
  /// The files, in order of name, hold the rows in order.
  ByOrderedRuns,
};

/// Looks at the top of a resolved query.
FileDivision choose_division(const Plan& query);

class FileSink : public Sink {
 public:
  /// Writes what is left once the query has ended.
  virtual void finish() {}
};

std::unique_ptr<FileSink> make_file_sink(const WriteJob& job, FileDivision division);

}  // namespace firesteel
