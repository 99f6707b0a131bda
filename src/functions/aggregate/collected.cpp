#include "functions/aggregate/collected.h"

#include <algorithm>
#include <bit>

#include "vector/compare.h"
#include "vector/selection.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

DataType counted_type(const DataType& value) {
  return DataType::structure({{"value", value, false}, {"count", TypeKind::Long, false}});
}

/// Appends all groups' items to one log, and sorts them by group only when asked for the lists.
class ItemLog final : public Accumulator {
 public:
  ItemLog(const DataType& item, bool merges_items, ListFinisher finish)
      : items_(item), merge_at_(merges_items ? kLeastItemsToMerge : SIZE_MAX), finish_(std::move(finish)) {}

  void resize(size_t groups) override { groups_ = groups; }

  void update(Rows groups, std::span<const Vector> arguments) override {
    const Vector& items = arguments[0];
    if (items.validity() == nullptr) {
      items_.append_all(items);
      std::ranges::copy(groups, owners_.extend(groups.size()));
    } else {
      BufferOf<Row> rows(groups.size());
      rows.resize(select_flagged(items.validity(), groups.size(), rows.data()));
      items_.append_rows(items, rows);
      for (const Row row : rows) owners_.push_back(groups[row]);
    }
    check_size();
  }

  Vector save() const override {
    const BufferOf<ListEntry> entries(groups_, {0, 0});
    for (const Row owner : owners_) ++entries[owner].size;
    Row offset = 0;
    for (ListEntry& entry : entries) entry = {std::exchange(offset, offset + entry.size), 0};
    const BufferOf<Row> order(owners_.size());
    for (Row item = 0; item < owners_.size(); ++item) {
      ListEntry& entry = entries[owners_[item]];
      order[entry.offset + entry.size++] = item;
    }
    const Vector items = groups_ == 1 ? items_.peek() : items_.peek().take(order);
    return Vector::flat(DataType::array(items_.type(), false), groups_, entries.buffer(), {}, {items});
  }

  void merge(Rows groups, const Vector& states) override {
    append_lists(groups, states);
    check_size();
  }

  Vector finish() const override { return finish_(save()); }
  size_t bytes() const override { return items_.bytes() + (owners_.size() * sizeof(Row)); }

 private:
  static constexpr size_t kLeastItemsToMerge = size_t{1} << 15;

  void append_lists(Rows groups, const Vector& lists) {
    BufferOf<Row> rows;
    for (size_t row = 0; row < groups.size(); ++row) {
      const ListEntry entry = lists.values<ListEntry>()[row];
      for (Row item = entry.offset; item < entry.offset + entry.size; ++item) rows.push_back(item);
      owners_.resize(owners_.size() + entry.size, groups[row]);
    }
    items_.append_rows(lists.child(0), rows);
  }

  void check_size() {
    if (owners_.size() > INT32_MAX) unsupported("an aggregate that holds over two billion values on one thread");
    const size_t before = owners_.size();
    if (before < merge_at_ || before < groups_) return;
    const Vector lists = merge_equal_items(save());
    items_ = VectorBuilder(lists.type().element());
    owners_.clear();
    append_lists(consecutive_rows(0, groups_), lists);
    // Values that seldom repeat are not worth merging often.
    merge_at_ = kLeastItemsToMerge + (owners_.size() * (owners_.size() > before * 9 / 10 ? 16 : 4));
  }

  VectorBuilder items_;
  BufferOf<Row> owners_;
  size_t groups_ = 0;
  size_t merge_at_;
  ListFinisher finish_;
};

AggregateBinding bind_log(const DataType& item, const DataType& result, bool merges_items, ListFinisher finish) {
  return {{.parameters = {item}, .type = result, .nullability = Nullable::Always},
          DataType::array(item, false),
          [=, finish = std::move(finish)] { return std::make_unique<ItemLog>(item, merges_items, finish); }};
}

}  // namespace

AggregateBinding bind_collected(const DataType& item, const DataType& result, ListFinisher finish) {
  return bind_log(item, result, false, std::move(finish));
}

AggregateBinding bind_counted(const DataType& value, const DataType& result, ListFinisher finish) {
  return bind_log(counted_type(value), result, true, std::move(finish));
}

Vector counted_items(const Vector& values, Vector counts) {
  const size_t rows = values.size();
  if (!counts) counts = Vector::flat(TypeKind::Long, rows, BufferOf<int64_t>(rows, 1).buffer());
  std::vector children{values, std::move(counts)};
  const Buffer validity = combined_validity(children, rows);
  return Vector::flat(counted_type(values.type()), rows, {}, validity, std::move(children));
}

Vector merge_equal_items(const Vector& lists) {
  const Vector& values = lists.child(0).child(0);
  const auto* counts = lists.child(0).child(1).values<int64_t>();
  const BufferOf<uint64_t> hashes(values.size());
  hash_rows({&values, 1}, values.size(), hashes.data());

  const BufferOf<ListEntry> entries(lists.size());
  BufferOf<Row> kept;
  BufferOf<int64_t> totals;
  BufferOf<Row> table;
  for (size_t list = 0; list < lists.size(); ++list) {
    const auto [offset, size] = lists.values<ListEntry>()[list];
    const auto first = static_cast<Row>(kept.size());
    const size_t mask = std::bit_ceil(size_t{2} * size) - 1;
    table.clear();
    table.resize(mask + 1, kNoRow);
    for (Row item = offset; item < offset + size; ++item) {
      const auto differs = [&](Row other) {
        return hashes[other] != hashes[item] || compare_cells(values, other, values, item) != 0;
      };
      size_t slot = hashes[item] & mask;
      while (table[slot] != kNoRow && differs(kept[table[slot]])) slot = (slot + 1) & mask;
      if (table[slot] == kNoRow) {
        table[slot] = static_cast<Row>(kept.size());
        kept.push_back(item);
        totals.push_back(0);
      }
      totals[table[slot]] += counts[item];
    }
    entries[list] = {first, static_cast<Row>(kept.size()) - first};
  }
  const Vector items = counted_items(values.take(kept), Vector::flat(TypeKind::Long, kept.size(), totals.buffer()));
  return Vector::flat(lists.type(), lists.size(), entries.buffer(), {}, {items});
}

void expect_one_ordering(const CallSite& site, const AggregateOptions& options) {
  if (options.within_group.empty()) {
    fail("INVALID_WITHIN_GROUP_EXPRESSION.WITHIN_GROUP_MISSING", "`{}` needs WITHIN GROUP (ORDER BY ...).", site.name);
  }
  if (options.within_group.size() > 1) {
    fail("INVALID_WITHIN_GROUP_EXPRESSION.WRONG_NUM_ORDERINGS", "`{}` is ordered by exactly one key.", site.name);
  }
  if (options.distinct) {
    fail("INVALID_WITHIN_GROUP_EXPRESSION.DISTINCT_UNSUPPORTED", "`{}` with WITHIN GROUP takes no DISTINCT.",
         site.name);
  }
}

}  // namespace firesteel
