#include "exec/sort/sort.h"

#include "exec/held_rows.h"
#include "exec/row_operators.h"
#include "exec/sort/radix_sort.h"

namespace firesteel {
namespace {

void write_sorted(const SortedRows& sorted, size_t begin, size_t end, size_t batch_rows, BatchWriter& output) {
  for (; begin < end; begin += batch_rows) {
    if (!output.write(sorted.slice(begin, std::min(end, begin + batch_rows)))) return;
  }
}

}  // namespace

SortLayout::SortLayout(const Columns& input, const std::vector<SortOrder>& orders)
    : input_(input), orders_(orders), exprs_(make_column_refs(input)), schema_(schema_of(input)) {
  const BatchLayout layout = layout_of(input);
  for (const SortOrder& order : orders) {
    if (const auto* column = order.expr->try_as<ColumnRef>()) {
      key_columns_.push_back(position_of(layout, column->id));
    } else {
      key_columns_.push_back(exprs_.size());
      exprs_.push_back(order.expr);
      schema_.push_back({.type = order.expr->type});
    }
  }
}

void SortLayout::add_computed_keys(Stream& input, Profile& profile) const {
  if (exprs_.size() > input_.size())
    input.pipe(project_operator(exprs_, layout_of(input_)), profile.add("Project", "sort keys"));
}

SortKey SortLayout::key_of(const Batch& rows, size_t key) const {
  return {.column = rows.columns[key_columns_[key]].flatten(),
          .descending = orders_[key].descending,
          .nulls_first = orders_[key].nulls_first};
}

std::vector<SortKey> SortLayout::keys_of(const Batch& rows) const {
  std::vector<SortKey> keys;
  keys.reserve(orders_.size());
  for (size_t key = 0; key < orders_.size(); ++key) keys.push_back(key_of(rows, key));
  return keys;
}

Batch SortLayout::input_columns(Batch rows) const {
  rows.columns.resize(input_.size());
  return rows;
}

SortedRows SortedRows::of(std::vector<Batch> batches, const SortLayout& layout, const Workers& workers) {
  SortedRows sorted{.rows = join_batches(layout.schema(), std::move(batches), workers)};
  sorted.order = sorted_order(layout.keys_of(sorted.rows), sorted.rows.rows, workers);
  return sorted;
}

SortedRows SortedRows::of(Stream input, const SortLayout& layout, const Workers& workers) {
  layout.add_computed_keys(input, workers.context.profile);
  return of(collect_batches(std::move(input), workers), layout, workers);
}

std::shared_ptr<MorselSource> sort_rows(const SortLayout& layout, Stream input, const Workers& workers) {
  const auto sorted = std::make_shared<SortedRows>(SortedRows::of(std::move(input), layout, workers));
  sorted->rows = layout.input_columns(sorted->rows);
  return make_source(chunks_of(sorted->order.size()), [sorted, workers](size_t morsel, BatchWriter& output) {
    const size_t end = std::min(sorted->order.size(), (morsel + 1) * kChunkRows);
    write_sorted(*sorted, morsel * kChunkRows, end, workers.context.batch_rows, output);
  });
}

std::shared_ptr<MorselSource> sort_partitions(const SortLayout& layout, Stream input, const Workers& workers) {
  layout.add_computed_keys(input, workers.context.profile);
  const auto partitions = std::make_shared<Partitions>(collect_partitions(std::move(input), workers));
  return make_source(partitions->size(), [partitions, layout, workers](size_t morsel, BatchWriter& output) {
    OperatorMetrics timed_by_the_pipeline;
    SortedRows sorted =
        SortedRows::of(std::move((*partitions)[morsel]), layout, {workers.context, timed_by_the_pipeline});
    sorted.rows = layout.input_columns(sorted.rows);
    write_sorted(sorted, 0, sorted.order.size(), workers.context.batch_rows, output);
  });
}

}  // namespace firesteel
