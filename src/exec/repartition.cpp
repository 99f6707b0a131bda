#include "exec/repartition.h"

#include <algorithm>
#include <bit>

#include "exec/held_rows.h"
#include "exec/row_operators.h"
#include "exec/scatter.h"
#include "exec/sort/sort.h"
#include "expr/binding.h"
#include "plan/operators.h"
#include "types/calendar.h"
#include "vector/compare.h"

namespace firesteel {
namespace {

/// Without a count, partitions are merged up to about this size, as Spark's adaptive execution merges them.
constexpr size_t kAdvisoryPartitionBytes = size_t{64} << 20;
constexpr size_t kMostRepeatablePartitions = 128;

size_t bytes_of(const std::vector<Batch>& batches) {
  size_t bytes = 0;
  for (const Batch& batch : batches) bytes += batch.bytes();
  return bytes;
}

void move_to_end(std::vector<Batch>& from, std::vector<Batch>& to) { std::ranges::move(from, std::back_inserter(to)); }

Partitions merge_to_count(Partitions parts, size_t count) {
  Partitions merged(std::clamp<size_t>(parts.size(), 1, count));
  for (size_t target = 0, part = 0; target < merged.size(); ++target) {
    for (; part < (target + 1) * parts.size() / merged.size(); ++part) move_to_end(parts[part], merged[target]);
  }
  return merged;
}

Partitions merge_to_advisory_size(Partitions parts) {
  Partitions merged(1);
  size_t bytes = 0;
  for (std::vector<Batch>& part : parts) {
    const size_t added = bytes_of(part);
    if (bytes > 0 && bytes + added > kAdvisoryPartitionBytes) {
      merged.emplace_back();
      bytes = 0;
    }
    bytes += added;
    move_to_end(part, merged.back());
  }
  return merged;
}

/// From the `count` parts of each chunk of rows.
Partitions gather_parts(std::vector<std::vector<Batch>> chunks, size_t count) {
  Partitions partitions(count);
  for (std::vector<Batch>& parts : chunks) {
    for (size_t partition = 0; partition < count; ++partition) {
      if (parts[partition].rows > 0) partitions[partition].push_back(std::move(parts[partition]));
    }
  }
  return partitions;
}

/// Sends each row to the partition that its number, modulo `count`, names. The numbers are an Int column after the
/// others, or else the rows' positions.
Partitions deal(std::vector<Batch> batches, const Schema& schema, bool has_numbers, size_t count,
                const Workers& workers) {
  Schema held = schema;
  if (has_numbers) held.push_back({.type = TypeKind::Int});
  Batch rows = join_batches(held, std::move(batches), workers);
  const Vector numbers = has_numbers ? rows.columns.back() : Vector();
  rows.columns.resize(schema.size());

  std::vector<std::vector<Batch>> chunks(chunks_of(rows.rows));
  workers.for_each_chunk(rows.rows, [&](size_t begin, size_t end) {
    BufferOf<Row> targets;
    for (size_t row = begin; row < end; ++row) {
      auto number = static_cast<int64_t>(row);
      if (numbers) number = numbers.is_valid(row) ? numbers.values<int32_t>()[row] : 0;
      targets.push_back(static_cast<Row>(floor_modulo(number, static_cast<int64_t>(count))));
    }
    chunks[begin / kChunkRows] = scatter(rows.slice(begin, end - begin), targets, count);
  });
  return gather_parts(std::move(chunks), count);
}

/// Even runs of the sorted rows, with equal keys together and each run in its original order.
Partitions split_by_range(const SortLayout& layout, Stream input, size_t count, const Workers& workers) {
  const SortedRows sorted = SortedRows::of(std::move(input), layout, workers);
  const std::vector<SortKey> keys = layout.keys_of(sorted.rows);
  const size_t rows = sorted.order.size();
  const auto ties_with_previous = [&](size_t position) {
    return std::ranges::all_of(keys, [&](const SortKey& key) {
      return compare_cells(key.column, sorted.order[position - 1], key.column, sorted.order[position]) == 0;
    });
  };
  Partitions partitions;
  for (size_t begin = 0; begin < rows;) {
    size_t end = std::max(begin + 1, ((rows * (partitions.size() + 1)) + count - 1) / count);
    while (end < rows && ties_with_previous(end)) ++end;
    std::sort(&sorted.order[begin], &sorted.order[end]);
    partitions.push_back({layout.input_columns(sorted.slice(begin, end))});
    begin = end;
  }
  return partitions;
}

Partitions shuffle(const Repartition& repartition, const Columns& columns, Stream input, size_t count,
                   const Workers& workers) {
  if (!repartition.ranges.empty())
    return split_by_range({columns, repartition.ranges}, std::move(input), count, workers);
  const bool has_keys = !repartition.keys.empty();
  if (has_keys) {
    const SettingsRef& settings = workers.context.settings;
    Exprs exprs = make_column_refs(columns);
    exprs.push_back(repartition.key_is_partition ? make_cast(repartition.keys.front(), TypeKind::Int, settings)
                                                 : make_call("hash", repartition.keys, settings));
    input.pipe(project_operator(exprs, layout_of(columns)), workers.context.profile.add("Project", "partition keys"));
  }
  return deal(collect_batches(std::move(input), workers), schema_of(columns), has_keys, count, workers);
}

}  // namespace

std::shared_ptr<MorselSource> repartition_rows(const Plan& plan, Stream input, const Workers& workers) {
  const auto& repartition = plan.as<Repartition>();
  const auto count = static_cast<size_t>(
      repartition.partitions.value_or(workers.context.settings->integer("spark.sql.shuffle.partitions")));
  if (!repartition.shuffle || count == 1) {
    return read_partitions(merge_to_count(collect_partitions(std::move(input), workers), count), workers.context);
  }
  Partitions partitions = shuffle(repartition, plan.output, std::move(input), count, workers);
  if (!repartition.partitions) partitions = merge_to_advisory_size(std::move(partitions));
  return read_partitions(std::move(partitions), workers.context);
}

std::shared_ptr<MorselSource> partition_repeatably(Stream input, size_t keys, const Workers& workers) {
  std::vector<Batch> batches = collect_batches(std::move(input), workers);
  const size_t count = std::min(std::bit_ceil(chunks_of(count_rows(batches))), kMostRepeatablePartitions);
  std::vector<std::vector<Batch>> chunks(batches.size());
  workers.for_each(batches.size(), [&](size_t index) {
    chunks[index] = scatter_by_hash(std::exchange(batches[index], {}), keys, count);
  });
  return read_partitions(gather_parts(std::move(chunks), count), workers.context);
}

std::shared_ptr<MorselSource> read_even_slices(const std::vector<Batch>& batches, size_t count,
                                               const QueryContext& context) {
  const size_t rows = count_rows(batches);
  Partitions partitions(count);
  for (size_t partition = 0; partition < count; ++partition) {
    const size_t begin = rows * partition / count;
    partitions[partition] = slice_batches(batches, begin, (rows * (partition + 1) / count) - begin);
  }
  return read_partitions(std::move(partitions), context);
}

}  // namespace firesteel
