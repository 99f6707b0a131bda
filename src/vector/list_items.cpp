#include "vector/list_items.h"

#include <algorithm>
#include <numeric>

#include "base/error.h"

namespace firesteel {

Vector compact_list(const Vector& lists) {
  const Vector flat = lists.flatten();
  const size_t rows = flat.size();
  const auto* entries = flat.values<ListEntry>();
  BufferOf<ListEntry> packed(rows);
  const Row first = rows == 0 ? 0 : entries[0].offset;
  size_t items = 0;
  bool in_order = true;
  for (size_t row = 0; row < rows; ++row) {
    const Row size = flat.is_valid(row) ? entries[row].size : 0;
    in_order &= size == 0 || entries[row].offset == first + items;
    packed[row] = {.offset = static_cast<Row>(items), .size = size};
    items += size;
  }
  if (items > INT32_MAX) {
    fail("COLLECTION_SIZE_LIMIT_EXCEEDED", "The arrays or maps of one batch hold {} items, which is too many.", items);
  }

  BufferOf<Row> positions(in_order ? 0 : items);
  for (size_t row = 0; row < rows && !in_order; ++row) {
    std::iota(&positions[packed[row].offset], &positions[packed[row].offset] + packed[row].size, entries[row].offset);
  }
  std::vector<Vector> children;
  for (const Vector& child : flat.children()) {
    if (!in_order) {
      children.push_back(child.take(positions));
    } else {
      children.push_back(items == child.size() ? child : child.slice(items == 0 ? 0 : first, items));
    }
  }
  return Vector::flat(flat.type(), rows, packed.buffer(), flat.validity_buffer(), std::move(children));
}

BufferOf<Row> owners_of_items(const Vector& compact) {
  BufferOf<Row> owners(compact.child(0).size());
  const auto* entries = compact.values<ListEntry>();
  for (Row row = 0; row < compact.size(); ++row) {
    std::fill_n(owners.data() + entries[row].offset, entries[row].size, row);
  }
  return owners;
}

Vector places_of_items(const Vector& compact) {
  Vector places = Vector::allocate(TypeKind::Int, compact.child(0).size());
  for (const ListEntry& entry : std::span(compact.values<ListEntry>(), compact.size())) {
    int32_t* first = places.mutable_values<int32_t>() + entry.offset;
    std::iota(first, first + entry.size, 0);
  }
  return places;
}

}  // namespace firesteel
