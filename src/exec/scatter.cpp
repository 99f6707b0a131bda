#include "exec/scatter.h"

#include <numeric>

#include "vector/compare.h"

namespace firesteel {

std::vector<Batch> scatter(const Batch& batch, Rows targets, size_t partitions) {
  std::vector<Row> next(partitions + 1);
  for (const Row target : targets) ++next[target + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  const BufferOf<Row> order(batch.rows);
  for (Row row = 0; row < batch.rows; ++row) order[next[targets[row]]++] = row;

  const Batch grouped = batch.take(order);
  std::vector<Batch> parts(partitions);
  for (size_t partition = 0, begin = 0; partition < partitions; begin = next[partition++]) {
    if (next[partition] > begin) parts[partition] = grouped.slice(begin, next[partition] - begin);
  }
  return parts;
}

std::vector<Batch> scatter_by_hash(const Batch& batch, size_t keys, size_t partitions) {
  const BufferOf<uint64_t> hashes(batch.rows);
  hash_rows(std::span(batch.columns).first(keys), batch.rows, hashes.data());
  const BufferOf<Row> targets(batch.rows);
  for (size_t row = 0; row < batch.rows; ++row) targets[row] = static_cast<Row>(hashes[row] & (partitions - 1));
  return scatter(batch, targets, partitions);
}

}  // namespace firesteel
