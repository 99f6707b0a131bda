#include "functions/collection/list_picker.h"

#include <algorithm>

#include "vector/list_items.h"
#include "vector/selection.h"

namespace firesteel {

void check_item_count(size_t items, std::string_view condition) {
  if (items > kMaxItems) fail(condition, "Arrays or maps of {} items are past the limit of {}.", items, kMaxItems);
}

PickedLists PickedLists::make(size_t rows, Buffer validity, FunctionRef<void(size_t row, Picks&)> pick) {
  PickedLists lists{.entries = BufferOf<ListEntry>(rows), .validity = std::move(validity)};
  const uint8_t* valid = lists.validity.data<uint8_t>();
  lists.picks.reserve(rows);
  for (size_t row = 0; row < rows; ++row) {
    const size_t offset = lists.picks.size();
    if (valid == nullptr || valid[row] != 0) pick(row, lists.picks);
    if (lists.picks.size() > kMaxItems) check_item_count(lists.picks.size());
    lists.entries[row] = {.offset = static_cast<Row>(offset), .size = static_cast<Row>(lists.picks.size() - offset)};
  }
  return lists;
}

Vector PickedLists::gather(const Vector& items) const {
  return std::ranges::count(picks, kNoRow) == 0 ? items.take(picks) : take_or_null(items, picks);
}

Vector PickedLists::over(const DataType& type, const std::vector<Vector>& children) const {
  std::vector<Vector> items;
  items.reserve(children.size());
  for (const Vector& child : children) items.push_back(gather(child));
  return holding(type, std::move(items));
}

Vector PickedLists::holding(const DataType& type, std::vector<Vector> items) const {
  return Vector::flat(type, entries.size(), entries.buffer(), validity, std::move(items));
}

Vector pick_items(const KernelCall& call, const std::vector<Vector>& children,
                  FunctionRef<void(size_t row, Picks&)> pick) {
  return PickedLists::make(call.rows, combined_validity(call.arguments, call.rows), pick).over(call.type, children);
}

Buffer rows_without_null_items(const Vector& lists) {
  const uint8_t* valid_items = lists.child(0).validity();
  if (valid_items == nullptr) return lists.validity_buffer();
  const BufferOf<uint8_t> validity(lists.size());
  for (size_t row = 0; row < lists.size(); ++row) {
    const ListEntry entry = entry_at(lists, row);
    const bool has_null = std::memchr(valid_items + entry.offset, 0, entry.size) != nullptr;
    validity[row] = static_cast<uint8_t>(lists.is_valid(row) && !has_null);
  }
  return validity.buffer();
}

PooledLists::PooledLists(std::span<const Vector> lists) {
  size_t total = 0;
  for (const Vector& list : lists) {
    lists_.push_back(compact_list(list));
    starts_.push_back(static_cast<Row>(total));
    total += lists_.back().child(0).size();
  }
  check_item_count(total);
  const BufferOf<Row> all = consecutive_rows(0, total);
  for (size_t child = 0; child < lists.front().children().size(); ++child) {
    std::vector<Vector> parts;
    std::vector<Rows> positions;
    for (size_t list = 0; list < lists_.size(); ++list) {
      parts.push_back(lists_[list].child(child));
      positions.push_back(Rows(all).subspan(starts_[list], parts.back().size()));
    }
    children_.push_back(interleave(parts.front().type(), total, parts, positions).flatten());
  }
}

Vector weave(const DataType& item_type, std::span<const Vector> parts, size_t rows) {
  if (parts.empty()) return Vector::nulls(item_type, 0);
  if (parts.size() == 1) return parts.front();
  check_item_count(rows * parts.size());
  const BufferOf<Row> places(rows * parts.size());
  std::vector<Rows> positions;
  for (size_t part = 0; part < parts.size(); ++part) {
    Row* own = places.data() + (part * rows);
    for (size_t row = 0; row < rows; ++row) own[row] = static_cast<Row>((row * parts.size()) + part);
    positions.emplace_back(own, rows);
  }
  return interleave(item_type, places.size(), parts, positions);
}

Vector lists_of_one_size(const DataType& type, size_t rows, size_t size, std::vector<Vector> children) {
  const BufferOf<ListEntry> entries(rows);
  for (size_t row = 0; row < rows; ++row) {
    entries[row] = {.offset = static_cast<Row>(row * size), .size = static_cast<Row>(size)};
  }
  return Vector::flat(type, rows, entries.buffer(), {}, std::move(children));
}

}  // namespace firesteel
