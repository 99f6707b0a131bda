#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "base/query_context.h"
#include "plan/stream.h"

namespace firesteel {

/// One thread's instance of an operator that turns each batch into any number of batches.
class Transform {
 public:
  virtual ~Transform() = default;
  /// Returns false once `next` has. It may write empty batches.
  virtual bool apply(Batch batch, BatchWriter& next) = 0;
};

using Operator = std::function<std::unique_ptr<Transform>()>;

/// An operator whose instances are `T(arguments...)`.
template <typename T, typename... Arguments>
Operator make_operator(const Arguments&... arguments) {
  return [=] { return std::make_unique<T>(arguments...); };
}

/// A source, and the operators that each of its batches passes through on one thread.
struct Pipeline {
  struct Stage {
    Operator make;
    OperatorMetrics* metrics;
    /// The number that the operator sees on the source's first morsel. A union above the operator does not change it.
    size_t first_morsel;
  };

  std::shared_ptr<MorselSource> source;
  OperatorMetrics* source_metrics;
  std::vector<Stage> stages;
  /// It starts only when the pipelines before it have ended, as the unmatched rows of an outer join must.
  bool waits_for_earlier = false;
};

/// Rows that are yet to be computed: those of each pipeline, one after another.
class Stream {
 public:
  Stream() = default;
  Stream(std::shared_ptr<MorselSource> source, OperatorMetrics& metrics, bool waits_for_earlier = false);

  /// Passes every row through one more operator.
  void pipe(const Operator& make, OperatorMetrics& metrics);
  /// Adds the rows of `other` after these.
  void append(Stream other);
  size_t morsels() const;

  /// Runs on all threads, and lets go of what the pipelines held. The sink's time is added to `metrics`.
  void run(Sink& sink, OperatorMetrics& metrics, const QueryContext& context) &&;

 private:
  std::vector<Pipeline> pipelines_;
};

/// A source whose threads need no state of their own.
std::shared_ptr<MorselSource> make_source(size_t morsels, std::function<void(size_t morsel, BatchWriter& output)> read);

/// Cuts `batch` into batches of `batch_rows`. Returns false once `output` has.
bool write_in_slices(const Batch& batch, size_t batch_rows, BatchWriter& output);

/// `ThreadPool::for_each` for an operator's work outside a pipeline: it is timed, and stops when cancelled.
struct Workers {
  const QueryContext& context;
  OperatorMetrics& metrics;

  void for_each(size_t count, FunctionRef<void(size_t index)> task) const;
  /// Cuts the rows into chunks.
  void for_each_chunk(size_t rows, FunctionRef<void(size_t begin, size_t end)> task) const;
};

/// How many rows held in memory make a morsel, or a chunk of other parallel work.
inline constexpr size_t kChunkRows = size_t{1} << 16;

inline size_t chunks_of(size_t rows) { return (rows + kChunkRows - 1) / kChunkRows; }

}  // namespace firesteel
