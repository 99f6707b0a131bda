#pragma once

#include <memory>
#include <vector>

#include "exec/pipeline.h"
#include "exec/sort/sort_key.h"
#include "expr/expr.h"

namespace firesteel {

/// The rows that a sort holds: the input's columns, then the keys that have to be computed.
class SortLayout {
 public:
  SortLayout(const Columns& input, const std::vector<SortOrder>& orders);

  /// Makes `input` give such rows.
  void add_computed_keys(Stream& input, Profile& profile) const;
  const Schema& schema() const { return schema_; }
  std::vector<SortKey> keys_of(const Batch& rows) const;
  SortKey key_of(const Batch& rows, size_t key) const;
  /// Drops the computed keys.
  Batch input_columns(Batch rows) const;

 private:
  Columns input_;
  std::vector<SortOrder> orders_;
  Exprs exprs_;
  Schema schema_;
  std::vector<size_t> key_columns_;
};

/// Flat rows, and the order in which to read them.
struct SortedRows {
  Batch rows;
  BufferOf<Row> order;

  /// Of detached batches.
  static SortedRows of(std::vector<Batch> batches, const SortLayout& layout, const Workers& workers);
  /// Runs `input`, which does not have the computed keys yet.
  static SortedRows of(Stream input, const SortLayout& layout, const Workers& workers);

  /// The rows from `begin` to `end` of the order.
  Batch slice(size_t begin, size_t end) const { return rows.take({order.data() + begin, end - begin}); }
};

std::shared_ptr<MorselSource> sort_rows(const SortLayout& layout, Stream input, const Workers& workers);

/// Sorts each morsel alone.
std::shared_ptr<MorselSource> sort_partitions(const SortLayout& layout, Stream input, const Workers& workers);

}  // namespace firesteel
