#include "functions/json/parsed_column.h"

namespace firesteel {

std::shared_ptr<const ParsedColumn> ParsedColumn::of(const Vector& texts) {
  thread_local std::weak_ptr<const ParsedColumn> latest;
  std::shared_ptr<const ParsedColumn> column = latest.lock();
  if (column && column->texts_.same(texts)) return column;
  const size_t nodes_per_row = column ? 1 + (column->nodes_.size() / column->starts_.size()) : 1;
  column = std::make_shared<const ParsedColumn>(texts, std::min<size_t>(nodes_per_row + 1, 64) * texts.size());
  latest = column;
  return column;
}

ParsedColumn::ParsedColumn(Vector texts, size_t expected_nodes) : texts_(std::move(texts)), starts_(texts_.size() + 1) {
  nodes_.reserve(expected_nodes);
  for (size_t row = 0; row < texts_.size(); ++row) {
    if (texts_.is_valid(row)) parse_json(texts_.string_at(row), {.control_characters = true}, nodes_);
    starts_[row + 1] = nodes_.size();
  }
}

}  // namespace firesteel
