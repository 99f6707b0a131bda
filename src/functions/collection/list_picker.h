#pragma once

#include <span>
#include <vector>

#include "base/function_ref.h"
#include "functions/function.h"

// Most functions that return arrays or maps only choose and arrange items. They pick positions row by row, and the
// items are then gathered all at once, whatever their type.

namespace firesteel {

/// The most items in one array or map, as in Spark, and in those of one batch.
inline constexpr size_t kMaxItems = 2'147'483'632;

/// Fails with `condition` above kMaxItems.
void check_item_count(size_t items, std::string_view condition = "COLLECTION_SIZE_LIMIT_EXCEEDED.FUNCTION");

inline ListEntry entry_at(const Vector& lists, size_t row) { return lists.values<ListEntry>()[row]; }

/// For `for (const Row item : items_of(entry))`.
class ItemRange {
 public:
  struct Iterator {
    Row item;
    Row operator*() const { return item; }
    void operator++() { ++item; }
    bool operator==(const Iterator&) const = default;
  };
  explicit ItemRange(ListEntry entry) : entry_(entry) {}
  Iterator begin() const { return {entry_.offset}; }
  Iterator end() const { return {entry_.offset + entry_.size}; }

 private:
  ListEntry entry_;
};
inline ItemRange items_of(ListEntry entry) { return ItemRange(entry); }

/// The positions that a function picks. kNoRow picks a null.
using Picks = BufferOf<Row>;

inline void pick_all(Picks& picks, ListEntry entry) {
  Row* added = picks.extend(entry.size);
  for (Row index = 0; index < entry.size; ++index) added[index] = entry.offset + index;
}

/// Lists whose items are not gathered yet.
struct PickedLists {
  BufferOf<ListEntry> entries;
  Buffer validity;
  Picks picks;

  /// Calls `pick` for each row that `validity`, which may be empty, does not make null.
  static PickedLists make(size_t rows, Buffer validity, FunctionRef<void(size_t row, Picks&)> pick);

  Vector gather(const Vector& items) const;
  /// A compact list of the picks from each of `children`.
  Vector over(const DataType& type, const std::vector<Vector>& children) const;
  /// The same, where the items are gathered or computed already.
  Vector holding(const DataType& type, std::vector<Vector> items) const;
};

/// The result of a strict function that picks from `children`.
Vector pick_items(const KernelCall& call, const std::vector<Vector>& children,
                  FunctionRef<void(size_t row, Picks&)> pick);

/// The validity of the rows of a flat array that are not null and hold no null.
Buffer rows_without_null_items(const Vector& lists);

/// Arrays or maps of one type, over one set of children, so that a function can pick from any of them.
class PooledLists {
 public:
  explicit PooledLists(std::span<const Vector> lists);

  const std::vector<Vector>& children() const { return children_; }
  ListEntry entry(size_t list, size_t row) const {
    const ListEntry own = entry_at(lists_[list], row);
    return {.offset = starts_[list] + own.offset, .size = own.size};
  }

 private:
  std::vector<Vector> lists_;
  std::vector<Row> starts_;
  std::vector<Vector> children_;
};

/// `rows` lists of `parts.size()` items each: row r holds row r of each part, in order.
Vector weave(const DataType& item_type, std::span<const Vector> parts, size_t rows);
Vector lists_of_one_size(const DataType& type, size_t rows, size_t size, std::vector<Vector> children);

}  // namespace firesteel
