#pragma once

#include <vector>

#include "vector/vector.h"

namespace firesteel {

/// Some rows of a table. It may have no columns.
struct Batch {
  std::vector<Vector> columns;
  size_t rows = 0;
  /// The morsel that the rows came from. Where a program can see partitions, each is one morsel.
  uint32_t morsel = 0;

  Batch take(Rows selected) const;
  Batch slice(size_t offset, size_t count) const;
  size_t bytes() const;
};

/// All rows of `batches` as flat columns that own their strings.
Batch concatenate(const Schema& schema, std::span<const Batch> batches);

/// A whole result in memory.
struct Table {
  Schema schema;
  std::vector<Batch> batches;

  /// Slow: for commands' results and tests.
  static Table from_rows(Schema schema, const std::vector<std::vector<Value>>& rows);
  std::vector<std::vector<Value>> to_rows() const;
  size_t rows() const;
};

}  // namespace firesteel
