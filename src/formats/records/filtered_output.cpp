#include "formats/records/filtered_output.h"

#include "expr/binding.h"

namespace firesteel {

FilteredOutput::FilteredOutput(const FileSet& files, const ScanRequest& request)
    : files_(files), request_(request), needed_(files.schema.size()) {
  for (const size_t field : request.output) needed_[field] = true;
  if (request.filters.empty()) return;
  const ExprRef condition = join_conjuncts(request.filters);
  const BatchLayout layout = layout_of(request.columns);
  predicate_.emplace(condition, layout);
  for (const ColumnId id : referenced_columns(condition)) needed_[position_of(layout, id)] = true;
}

bool FilteredOutput::write(Batch batch, const DataFile& file, BatchWriter& output) {
  for (size_t field = 0; field < needed_.size(); ++field) {
    if (const std::optional<size_t> slot = files_.partition_slots[field]; slot && needed_[field]) {
      batch.columns[field] = Vector::constant(files_.schema[field].type, (*file.partition)[*slot], batch.rows);
    }
  }
  Batch result{.rows = batch.rows};
  for (const size_t field : request_.output) result.columns.push_back(batch.columns[field]);
  if (predicate_) {
    const Rows kept = predicate_->select(batch);
    if (kept.empty()) return true;
    if (kept.size() < batch.rows) result = result.take(kept);
  }
  return output.write(std::move(result));
}

}  // namespace firesteel
