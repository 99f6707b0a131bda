#include "exec/pipeline.h"

#include <algorithm>
#include <chrono>
#include <deque>

namespace firesteel {
namespace {

uint64_t now() { return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

/// What the threads of one run share.
struct Run {
  const QueryContext& context;
  Sink& sink;
  OperatorMetrics& sink_metrics;
  /// Morsels from this one on are not wanted.
  std::atomic<size_t> end = SIZE_MAX;

  void stop_at(size_t morsel) {
    size_t known = end;
    while (morsel < known && !end.compare_exchange_weak(known, morsel)) {
    }
  }
};

/// One thread's operators for one pipeline, joined by links that number, count and time the batches.
class Chain {
 public:
  Chain(const Pipeline& pipeline, BatchWriter& sink, Run& run)
      : pipeline_(pipeline), sink_(sink), run_(run), reader_(pipeline.source->reader()) {
    for (const Pipeline::Stage& stage : pipeline.stages) links_.emplace_back(*this, links_.size(), stage.make());
    links_.emplace_back(*this, links_.size(), nullptr);
  }

  bool runs(const Pipeline& pipeline) const { return &pipeline == &pipeline_; }

  void read(size_t morsel_of_source, uint32_t morsel) {
    morsel_ = morsel;
    morsel_of_source_ = morsel_of_source;
    const uint64_t start = now();
    reader_->read(morsel_of_source, links_.front());
    const uint64_t end_of_reading = now();
    sink_.end_morsel(morsel);
    run_.sink_metrics.nanoseconds += now() - end_of_reading;
    report(end_of_reading - start);
  }

 private:
  /// The way into a stage or, last, into the sink.
  struct Link final : BatchWriter {
    Link(Chain& owner, size_t place, std::unique_ptr<Transform> stage)
        : chain(owner), index(place), transform(std::move(stage)) {}

    bool write(Batch batch) override {
      chain.run_.context.cancellation.check();
      if (chain.morsel_ >= chain.run_.end.load(std::memory_order_relaxed)) return false;
      if (batch.rows == 0) return true;
      batch.morsel = transform ? chain.morsel_at_stage(index) : chain.morsel_;
      rows += batch.rows;
      const uint64_t start = now();
      const bool wants_more =
          transform ? transform->apply(std::move(batch), chain.links_[index + 1]) : chain.sink_.write(std::move(batch));
      nanoseconds += now() - start;
      if (!wants_more && !transform) chain.run_.stop_at(chain.morsel_);
      return wants_more;
    }

    Chain& chain;
    size_t index;
    std::unique_ptr<Transform> transform;
    uint64_t rows = 0;
    /// Including every later link's.
    uint64_t nanoseconds = 0;
  };

  uint32_t morsel_at_stage(size_t stage) const {
    return static_cast<uint32_t>(pipeline_.stages[stage].first_morsel + morsel_of_source_);
  }

  void report(uint64_t nanoseconds) {
    OperatorMetrics* producer = pipeline_.source_metrics;
    for (Link& link : links_) {
      OperatorMetrics* consumer = link.transform ? pipeline_.stages[link.index].metrics : &run_.sink_metrics;
      producer->nanoseconds += nanoseconds - link.nanoseconds;
      producer->rows_out += link.rows;
      consumer->rows_in += std::exchange(link.rows, 0);
      nanoseconds = std::exchange(link.nanoseconds, 0);
      producer = consumer;
    }
    producer->nanoseconds += nanoseconds;
  }

  const Pipeline& pipeline_;
  BatchWriter& sink_;
  Run& run_;
  std::unique_ptr<MorselReader> reader_;
  std::deque<Link> links_;
  uint32_t morsel_ = 0;
  size_t morsel_of_source_ = 0;
};

struct Worker {
  std::unique_ptr<BatchWriter> sink;
  std::unique_ptr<Chain> chain;
};

/// Runs pipelines side by side, numbering their morsels from `first_morsel`. Returns the next free number.
size_t run_together(std::span<const Pipeline> pipelines, size_t first_morsel, std::vector<Worker>& workers, Run& run) {
  std::vector<size_t> starts = {0};
  for (const Pipeline& pipeline : pipelines) starts.push_back(starts.back() + pipeline.source->morsels());

  run.context.pool.for_each(starts.back(), [&](size_t index, size_t thread) {
    if (first_morsel + index >= run.end) return;
    try {
      run.context.cancellation.check();
      const size_t owner = std::ranges::upper_bound(starts, index) - starts.begin() - 1;
      Worker& worker = workers[thread];
      if (!worker.sink) worker.sink = run.sink.writer();
      if (!worker.chain || !worker.chain->runs(pipelines[owner])) {
        worker.chain = std::make_unique<Chain>(pipelines[owner], *worker.sink, run);
      }
      worker.chain->read(index - starts[owner], static_cast<uint32_t>(first_morsel + index));
    } catch (...) {
      run.stop_at(0);
      run.sink.abort();
      throw;
    }
  });
  for (Worker& worker : workers) worker.chain.reset();
  return first_morsel + starts.back();
}

class FunctionSource final : public MorselSource {
 public:
  using Read = std::function<void(size_t, BatchWriter&)>;
  FunctionSource(size_t morsels, Read read) : morsels_(morsels), read_(std::move(read)) {}

  size_t morsels() const override { return morsels_; }
  std::unique_ptr<MorselReader> reader() override { return std::make_unique<Reader>(read_); }

 private:
  struct Reader final : MorselReader {
    explicit Reader(const Read& shared) : function(shared) {}
    void read(size_t morsel, BatchWriter& output) override { function(morsel, output); }
    const Read& function;
  };

  size_t morsels_;
  Read read_;
};

}  // namespace

Stream::Stream(std::shared_ptr<MorselSource> source, OperatorMetrics& metrics, bool waits_for_earlier)
    : pipelines_{{.source = std::move(source), .source_metrics = &metrics, .waits_for_earlier = waits_for_earlier}} {}

void Stream::pipe(const Operator& make, OperatorMetrics& metrics) {
  size_t first_morsel = 0;
  for (Pipeline& pipeline : pipelines_) {
    pipeline.stages.push_back({.make = make, .metrics = &metrics, .first_morsel = first_morsel});
    first_morsel += pipeline.source->morsels();
  }
}

void Stream::append(Stream other) { std::ranges::move(other.pipelines_, std::back_inserter(pipelines_)); }

size_t Stream::morsels() const {
  size_t total = 0;
  for (const Pipeline& pipeline : pipelines_) total += pipeline.source->morsels();
  return total;
}

void Stream::run(Sink& sink, OperatorMetrics& metrics, const QueryContext& context) && {
  const std::vector<Pipeline> pipelines = std::move(pipelines_);
  Run run{.context = context, .sink = sink, .sink_metrics = metrics};
  std::vector<Worker> workers(context.pool.threads());
  size_t next_morsel = 0;
  for (auto begin = pipelines.begin(); begin != pipelines.end();) {
    const auto end = std::ranges::find_if(begin + 1, pipelines.end(), &Pipeline::waits_for_earlier);
    next_morsel = run_together({begin, end}, next_morsel, workers, run);
    begin = end;
  }
  std::erase_if(workers, [](const Worker& worker) { return !worker.sink; });
  Workers{context, metrics}.for_each(workers.size(), [&](size_t index) { workers[index].sink->close(); });
}

std::shared_ptr<MorselSource> make_source(size_t morsels, std::function<void(size_t, BatchWriter&)> read) {
  return std::make_shared<FunctionSource>(morsels, std::move(read));
}

bool write_in_slices(const Batch& batch, size_t batch_rows, BatchWriter& output) {
  for (size_t offset = 0; offset < batch.rows; offset += batch_rows) {
    if (!output.write(batch.slice(offset, std::min(batch_rows, batch.rows - offset)))) return false;
  }
  return true;
}

void Workers::for_each(size_t count, FunctionRef<void(size_t index)> task) const {
  context.pool.for_each(count, [&](size_t index, size_t /*worker*/) {
    context.cancellation.check();
    const uint64_t start = now();
    task(index);
    metrics.nanoseconds += now() - start;
  });
}

void Workers::for_each_chunk(size_t rows, FunctionRef<void(size_t begin, size_t end)> task) const {
  for_each(chunks_of(rows), [&](size_t chunk) { task(chunk * kChunkRows, std::min(rows, (chunk + 1) * kChunkRows)); });
}

}  // namespace firesteel
