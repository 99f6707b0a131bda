#include "vector/batch.h"

#include "vector/vector_builder.h"

namespace firesteel {

Batch Batch::take(Rows selected) const {
  Batch result{.columns = columns, .rows = selected.size(), .morsel = morsel};
  for (Vector& column : result.columns) {
    if (column) column = column.take(selected);
  }
  return result;
}

Batch Batch::slice(size_t offset, size_t count) const {
  Batch result{.columns = columns, .rows = count, .morsel = morsel};
  for (Vector& column : result.columns) {
    if (column) column = column.slice(offset, count);
  }
  return result;
}

size_t Batch::bytes() const {
  size_t total = 0;
  for (const Vector& column : columns) total += column.bytes();
  return total;
}

Batch concatenate(const Schema& schema, std::span<const Batch> batches) {
  Batch result;
  for (const Batch& batch : batches) result.rows += batch.rows;
  for (size_t column = 0; column < schema.size(); ++column) {
    VectorBuilder builder(schema[column].type);
    builder.reserve(result.rows);
    for (const Batch& batch : batches) builder.append_all(batch.columns[column]);
    result.columns.push_back(builder.finish());
  }
  return result;
}

Table Table::from_rows(Schema schema, const std::vector<std::vector<Value>>& rows) {
  Table table{.schema = std::move(schema)};
  if (rows.empty()) return table;
  Batch& batch = table.batches.emplace_back(Batch{.rows = rows.size()});
  for (size_t column = 0; column < table.schema.size(); ++column) {
    VectorBuilder builder(table.schema[column].type);
    for (const std::vector<Value>& row : rows) builder.append_value(row[column]);
    batch.columns.push_back(builder.finish());
  }
  return table;
}

std::vector<std::vector<Value>> Table::to_rows() const {
  std::vector<std::vector<Value>> result;
  for (const Batch& batch : batches) {
    for (size_t row = 0; row < batch.rows; ++row) {
      std::vector<Value>& values = result.emplace_back();
      for (const Vector& column : batch.columns) values.push_back(column.value_at(row));
    }
  }
  return result;
}

size_t Table::rows() const {
  size_t total = 0;
  for (const Batch& batch : batches) total += batch.rows;
  return total;
}

}  // namespace firesteel
