#include "formats/partition_pruning.h"

#include <algorithm>

#include "expr/binding.h"
#include "expr/evaluator.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

void keep_files(FileSet& set, Rows kept) {
  std::vector<DataFile> files;
  files.reserve(kept.size());
  for (const Row row : kept) files.push_back(std::move(set.files[row]));
  set.files = std::move(files);
}

void apply_filter(FileSet& set, const ExprRef& filter, const BatchLayout& layout) {
  if (set.files.empty()) return;
  Batch batch{.columns = std::vector<Vector>(layout.size()), .rows = set.files.size()};
  for (const ColumnId id : referenced_columns(filter)) {
    const size_t field = position_of(layout, id);
    batch.columns[field] = partition_column(set, field);
  }
  Predicate predicate(filter, layout);
  keep_files(set, predicate.select(batch));
}

}  // namespace

Vector partition_column(const FileSet& files, size_t field) {
  VectorBuilder builder(files.schema[field].type);
  const size_t slot = files.partition_slots[field].value_or(0);
  for (const DataFile& file : files.files) builder.append_value((*file.partition)[slot]);
  return builder.finish();
}

FileSet prune_partitions(const FileSet& all, ScanRequest& request) {
  FileSet set = all;
  std::erase_if(set.files, [](const DataFile& file) { return file.size == 0; });
  const BatchLayout layout = layout_of(request.columns);
  const auto is_partition = [&](ColumnId id) { return all.partition_slots[position_of(layout, id)].has_value(); };
  for (const ExprRef& filter : std::exchange(request.filters, {})) {
    if (!filter->traits.deterministic || !std::ranges::all_of(referenced_columns(filter), is_partition)) {
      request.filters.push_back(filter);
      continue;
    }
    try {
      apply_filter(set, filter, layout);
    } catch (const Error&) {
      // An earlier filter over the data may drop every row of the partition at fault.
      if (request.filters.empty()) throw;
      request.filters.push_back(filter);
    }
  }
  for (const ScanRequest::FieldFilter& filter : std::exchange(request.key_filters, {})) {
    if (!all.partition_slots[filter.field]) {
      request.key_filters.push_back(filter);
    } else if (!set.files.empty()) {
      const BufferOf<Row> kept(set.files.size());
      keep_files(set, kept.first(filter.keys->select(partition_column(set, filter.field), kept.data())));
    }
  }
  return set;
}

}  // namespace firesteel
