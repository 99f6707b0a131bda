#include "exec/held_rows.h"

#include <algorithm>
#include <mutex>

#include "vector/vector_builder.h"

namespace firesteel {
namespace {

Vector detach(const Vector& column) {
  if (column.layout() < Layout::String) return column.is(Encoding::Narrow) ? column : column.flatten();
  VectorBuilder copy(column.type());
  copy.append_all(column);
  return copy.finish();
}

class CollectingSink final : public Sink {
 public:
  CollectingSink(size_t morsels, size_t wanted, OperatorMetrics& metrics)
      : partitions_(morsels), wanted_(wanted), metrics_(metrics) {}

  std::unique_ptr<BatchWriter> writer() override { return std::make_unique<Writer>(*this); }
  Partitions take() { return std::move(partitions_); }

 private:
  struct Writer final : BatchWriter {
    explicit Writer(CollectingSink& owner) : sink(owner) {}

    bool write(Batch batch) override {
      bytes += sink.partitions_[batch.morsel].emplace_back(detach(batch)).bytes();
      // A thread takes morsels in order, so its own rows all come before those that it turns down.
      rows += batch.rows;
      return rows < sink.wanted_;
    }
    void close() override { sink.metrics_.memory_bytes += bytes; }

    CollectingSink& sink;
    size_t rows = 0;
    size_t bytes = 0;
  };

  Partitions partitions_;
  size_t wanted_;
  OperatorMetrics& metrics_;
};

/// Room for one column of all the batches, which keeps their strings alive.
Vector allocate_joined(const DataType& type, const std::vector<Batch>& batches, size_t column, size_t rows) {
  Vector joined = Vector::allocate(type, rows);
  auto owners = std::make_shared<std::vector<std::shared_ptr<const void>>>();
  for (const Batch& batch : batches) {
    const Vector& part = batch.columns[column];
    if (part.may_have_nulls()) joined.mutable_validity();
    if (part.string_owner()) owners->push_back(part.string_owner());
  }
  if (!owners->empty()) joined.keep_alive(std::move(owners));
  return joined;
}

void copy_into(Vector& joined, size_t offset, const Vector& part) {
  const Vector flat = part.flatten();
  const size_t width = width_of(flat.layout());
  std::memcpy(joined.mutable_values<char>() + (offset * width), flat.values<char>(), flat.size() * width);
  if (flat.validity() != nullptr) std::memcpy(joined.mutable_validity() + offset, flat.validity(), flat.size());
}

}  // namespace

Batch detach(const Batch& batch) {
  Batch copy = batch;
  for (Vector& column : copy.columns) column = detach(column);
  return copy;
}

Partitions collect_partitions(Stream input, const Workers& workers, std::optional<size_t> wanted) {
  CollectingSink sink(input.morsels(), wanted.value_or(SIZE_MAX), workers.metrics);
  std::move(input).run(sink, workers.metrics, workers.context);
  return sink.take();
}

std::vector<Batch> collect_batches(Stream input, const Workers& workers, std::optional<size_t> wanted) {
  std::vector<Batch> batches;
  for (std::vector<Batch>& partition : collect_partitions(std::move(input), workers, wanted)) {
    std::ranges::move(partition, std::back_inserter(batches));
  }
  return batches;
}

Batch join_batches(const Schema& schema, std::vector<Batch> batches, const Workers& workers) {
  std::vector<size_t> offsets = {0};
  for (const Batch& batch : batches) offsets.push_back(offsets.back() + batch.rows);
  Batch joined{.columns = std::vector<Vector>(schema.size()), .rows = offsets.back()};
  if (joined.rows >= kNoRow) unsupported(fmt::format("holding {} rows in one operator", joined.rows));

  workers.for_each(schema.size(), [&](size_t column) {
    const DataType& type = schema[column].type;
    if (!type.is_nested()) {
      joined.columns[column] = allocate_joined(type, batches, column, joined.rows);
      return;
    }
    VectorBuilder builder(type);
    for (Batch& batch : batches) builder.append_all(std::exchange(batch.columns[column], {}));
    joined.columns[column] = builder.finish();
  });
  workers.for_each_chunk(joined.rows, [&](size_t begin, size_t end) {
    for (size_t index = std::ranges::lower_bound(offsets, begin) - offsets.begin(); offsets[index] < end; ++index) {
      const Batch batch = std::move(batches[index]);
      for (size_t column = 0; column < schema.size(); ++column) {
        if (batch.columns[column]) copy_into(joined.columns[column], offsets[index], batch.columns[column]);
      }
    }
  });
  return joined;
}

std::vector<Batch> slice_batches(const std::vector<Batch>& batches, size_t offset, size_t count) {
  std::vector<Batch> kept;
  for (const Batch& batch : batches) {
    const size_t skipped = std::min(offset, batch.rows);
    const size_t taken = std::min(count, batch.rows - skipped);
    if (taken > 0) kept.push_back(batch.slice(skipped, taken));
    offset -= skipped;
    count -= taken;
  }
  return kept;
}

size_t count_rows(const std::vector<Batch>& batches) {
  size_t rows = 0;
  for (const Batch& batch : batches) rows += batch.rows;
  return rows;
}

std::shared_ptr<MorselSource> read_partitions(Partitions partitions, const QueryContext& context) {
  const size_t morsels = partitions.size();
  return make_source(morsels, [held = std::move(partitions), &context](size_t morsel, BatchWriter& output) {
    for (const Batch& batch : held[morsel]) {
      if (!write_in_slices(batch, context.batch_rows, output)) return;
    }
  });
}

std::shared_ptr<MorselSource> read_batches(const std::vector<Batch>& batches, const QueryContext& context) {
  Partitions partitions(1);
  size_t room = kChunkRows;
  for (const Batch& batch : batches) {
    for (size_t offset = 0; offset < batch.rows;) {
      if (room == 0) {
        partitions.emplace_back();
        room = kChunkRows;
      }
      const size_t taken = std::min(room, batch.rows - offset);
      partitions.back().push_back(batch.slice(offset, taken));
      offset += taken;
      room -= taken;
    }
  }
  return read_partitions(std::move(partitions), context);
}

}  // namespace firesteel
