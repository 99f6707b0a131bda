#include "formats/write/file_sinks.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <optional>

#include "plan/operators.h"

namespace firesteel {
namespace {

// Sizes of rows in memory. Their files are several times smaller.
constexpr size_t kMaxTaskBytes = size_t{4} << 30;
constexpr size_t kMaxRunBytes = size_t{256} << 20;
constexpr size_t kMinRunBytes = size_t{16} << 20;

/// Encodes rows as they come.
class StreamingSink final : public FileSink {
 public:
  StreamingSink(const WriteJob& job, bool by_partition) : job_(job), by_partition_(by_partition) {}

  std::unique_ptr<BatchWriter> writer() override { return std::make_unique<Writer>(*this); }

 private:
  class Writer final : public BatchWriter {
   public:
    explicit Writer(StreamingSink& sink) : sink_(sink) {}

    bool write(Batch batch) override {
      if (!task_) task_ = std::make_unique<WriteTask>(sink_.job_, batch.morsel);
      task_->write(batch);
      task_bytes_ += batch.bytes();
      return true;
    }
    void end_morsel(uint32_t /*morsel*/) override {
      if (sink_.by_partition_ || task_bytes_ >= kMaxTaskBytes) close();
    }
    void close() override {
      if (task_) std::exchange(task_, nullptr)->close();
      task_bytes_ = 0;
    }

   private:
    StreamingSink& sink_;
    /// Numbered by its first morsel, which no other task sees.
    std::unique_ptr<WriteTask> task_;
    size_t task_bytes_ = 0;
  };

  const WriteJob& job_;
  bool by_partition_;
};

/// Lines the batches up in order and cuts them into runs. The thread that completes a run encodes it, while the others
/// fill the next.
class RunSink final : public FileSink {
 public:
  RunSink(const WriteJob& job, bool whole_morsels)
      : job_(job), whole_morsels_(whole_morsels), run_bytes_(std::min(kMaxRunBytes, job.task_memory / 2)) {}

  std::unique_ptr<BatchWriter> writer() override { return std::make_unique<Writer>(*this); }

  void finish() override {
    for (auto& [number, morsel] : early_) take_batches(morsel);
    const size_t shares = whole_morsels_ ? 1 : job_.context.pool.threads();
    const size_t share_bytes = whole_morsels_ ? SIZE_MAX : std::max(kMinRunBytes, (filling_.bytes / shares) + 1);
    std::vector<Run> runs;
    for (Batch& batch : filling_.batches) {
      if (runs.empty() || runs.back().bytes >= share_bytes) runs.push_back({.number = filling_.number + runs.size()});
      runs.back().add(std::move(batch));
    }
    job_.context.pool.for_each(runs.size(), [&](size_t index, size_t /*worker*/) { encode(std::move(runs[index])); });
  }

 private:
  struct Run {
    size_t number = 0;
    std::vector<Batch> batches;
    size_t bytes = 0;

    void add(Batch batch) {
      bytes += batch.bytes();
      batches.push_back(std::move(batch));
    }
  };
  struct Morsel {
    std::vector<Batch> batches;
    bool ended = false;
  };

  class Writer final : public BatchWriter {
   public:
    explicit Writer(RunSink& sink) : sink_(sink) {}
    bool write(Batch batch) override {
      sink_.update(batch.morsel, [&](Morsel& morsel) { morsel.batches.push_back(batch); });
      return true;
    }
    void end_morsel(uint32_t number) override {
      sink_.update(number, [](Morsel& morsel) { morsel.ended = true; });
    }

   private:
    RunSink& sink_;
  };

  void update(uint32_t number, FunctionRef<void(Morsel&)> change) {
    std::unique_lock lock(mutex_);
    change(early_[number]);
    line_up();
    if (filling_.bytes < run_bytes_) return;
    Run full = std::exchange(filling_, {.number = filling_.number + 1});
    lock.unlock();
    encode(std::move(full));
  }

  void line_up() {
    while (!early_.empty() && early_.begin()->first == next_morsel_) {
      Morsel& morsel = early_.begin()->second;
      if (morsel.ended || !whole_morsels_) take_batches(morsel);
      if (!morsel.ended) return;
      early_.erase(next_morsel_++);
    }
  }

  void take_batches(Morsel& morsel) {
    for (Batch& batch : std::exchange(morsel.batches, {})) filling_.add(std::move(batch));
  }

  void encode(Run run) const {
    WriteTask task(job_, run.number);
    for (Batch& batch : run.batches) task.write(std::exchange(batch, {}));
    task.close();
  }

  const WriteJob& job_;
  bool whole_morsels_;
  size_t run_bytes_;
  std::mutex mutex_;
  /// The morsels whose rows cannot join the run yet.
  std::map<uint32_t, Morsel> early_;
  uint32_t next_morsel_ = 0;
  Run filling_;
};

}  // namespace

FileDivision choose_division(const Plan& query) {
  const Plan* plan = &query;
  while (plan->is<Project>() || plan->is<Filter>() || plan->is<Hint>() || plan->is<Generate>() || plan->is<Sample>()) {
    plan = plan->inputs.front().get();
  }
  if (const auto* sort = plan->try_as<Sort>()) {
    return sort->global ? FileDivision::ByOrderedRuns : FileDivision::ByPartition;
  }
  if (const auto* repartition = plan->try_as<Repartition>()) {
    return repartition->partitions ? FileDivision::ByPartition : FileDivision::ByPartitionRuns;
  }
  if (const auto* range = plan->try_as<Range>(); range != nullptr && range->partitions)
    return FileDivision::ByPartition;
  return plan->is<Limit>() || plan->is<LocalData>() ? FileDivision::ByOrderedRuns : FileDivision::ByThread;
}

std::unique_ptr<FileSink> make_file_sink(const WriteJob& job, FileDivision division) {
  if (division == FileDivision::ByThread || division == FileDivision::ByPartition) {
    return std::make_unique<StreamingSink>(job, division == FileDivision::ByPartition);
  }
  return std::make_unique<RunSink>(job, division == FileDivision::ByPartitionRuns);
}

}  // namespace firesteel
