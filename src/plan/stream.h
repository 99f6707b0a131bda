#pragma once

#include <cstddef>
#include <memory>

#include "vector/batch.h"

// The two ends of a pipeline. Rows come in numbered morsels: one thread reads a whole morsel and pushes its batches,
// in order, through its own chain of writers. The morsels' numbers give the order of the rows.

namespace firesteel {

/// One thread's way into an operator or a sink.
class BatchWriter {
 public:
  virtual ~BatchWriter() = default;
  /// Never gets an empty batch. Returns false if it wants no more of this morsel, nor any later one.
  virtual bool write(Batch batch) = 0;
  /// After the last batch of each morsel that was started, even one without rows.
  virtual void end_morsel(uint32_t /*morsel*/) {}
  /// After the last morsel, unless the query failed.
  virtual void close() {}
};

/// One thread's way out of a MorselSource. It keeps its buffers from one morsel to the next.
class MorselReader {
 public:
  virtual ~MorselReader() = default;
  /// Calls only `output.write`, and stops when that returns false. The pipeline numbers the batches and drops empty
  /// ones. The output may keep a batch, so buffers are reused only when they are `unique`.
  virtual void read(size_t morsel, BatchWriter& output) = 0;
};

class MorselSource {
 public:
  virtual ~MorselSource() = default;
  virtual size_t morsels() const = 0;
  /// May be called from any thread.
  virtual std::unique_ptr<MorselReader> reader() = 0;
};

/// Where a pipeline's rows end up.
class Sink {
 public:
  virtual ~Sink() = default;
  /// May be called from any thread.
  virtual std::unique_ptr<BatchWriter> writer() = 0;
  /// A thread has failed: wake any writer that waits for another.
  virtual void abort() {}
};

}  // namespace firesteel
