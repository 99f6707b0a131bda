#include "exec/sort/top_rows.h"

#include <algorithm>
#include <mutex>

#include "exec/held_rows.h"
#include "exec/sort/radix_sort.h"

namespace firesteel {
namespace {

/// The rows that it holds have one more column, their morsel, which breaks ties between threads as a full sort would.
class TopRowsSink final : public Sink {
 public:
  TopRowsSink(const SortLayout& layout, size_t count, const QueryContext& context)
      : layout_(layout), count_(count), context_(context), schema_(layout.schema()) {
    schema_.push_back({.type = TypeKind::Long});
  }

  std::unique_ptr<BatchWriter> writer() override { return std::make_unique<Writer>(*this); }
  Batch finish(OperatorMetrics& metrics) { return layout_.input_columns(best_of(std::move(finalists_), metrics)); }

 private:
  class Writer final : public BatchWriter {
   public:
    explicit Writer(TopRowsSink& sink) : sink_(sink) {}

    bool write(Batch batch) override {
      if (cutoff_) batch = batch.take(contenders(batch, *cutoff_));
      if (batch.rows == 0) return true;
      batch.columns.push_back(Vector::constant(TypeKind::Long, Value::of_integer(batch.morsel), batch.rows));
      rows_ += held_.emplace_back(detach(batch)).rows;
      if (rows_ / 2 > std::max<size_t>(sink_.count_, 1024)) prune();
      return true;
    }

    void close() override {
      const std::scoped_lock lock(sink_.mutex_);
      std::ranges::move(held_, std::back_inserter(sink_.finalists_));
    }

   private:
    BufferOf<Row> contenders(const Batch& batch, uint64_t cutoff) const {
      BufferOf<Row> rows(batch.rows);
      size_t count = 0;
      for (const SortEntry& entry : leading_words(sink_.layout_.key_of(batch, 0))) {
        rows[count] = entry.row;
        count += static_cast<size_t>(entry.word <= cutoff);
      }
      rows.resize(count);
      return rows;
    }

    void prune() {
      OperatorMetrics timed_by_the_pipeline;
      held_ = {detach(sink_.best_of(std::move(held_), timed_by_the_pipeline))};
      rows_ = held_.front().rows;
      const SortKey last = sink_.layout_.key_of(held_.front().slice(rows_ - 1, 1), 0);
      if (!last.column.type().is_nested()) cutoff_ = leading_words(last)[0].word;
    }

    TopRowsSink& sink_;
    std::vector<Batch> held_;
    size_t rows_ = 0;
    std::optional<uint64_t> cutoff_;
  };

  Batch best_of(std::vector<Batch> batches, OperatorMetrics& metrics) const {
    const Workers workers{context_, metrics};
    const Batch rows = join_batches(schema_, std::move(batches), workers);
    std::vector<SortKey> keys = layout_.keys_of(rows);
    keys.push_back({.column = rows.columns.back()});
    return rows.take(sorted_order(std::move(keys), rows.rows, workers).first(std::min(count_, rows.rows)));
  }

  const SortLayout& layout_;
  size_t count_;
  const QueryContext& context_;
  Schema schema_;
  std::mutex mutex_;
  std::vector<Batch> finalists_;
};

}  // namespace

Batch top_rows(const SortLayout& layout, size_t count, Stream input, const Workers& workers) {
  TopRowsSink sink(layout, count, workers.context);
  layout.add_computed_keys(input, workers.context.profile);
  if (count > 0) std::move(input).run(sink, workers.metrics, workers.context);
  return sink.finish(workers.metrics);
}

}  // namespace firesteel
