// Arrays as sets.

#include <bit>
#include <cmath>

#include "functions/casts/common_type.h"
#include "functions/collection/item_set.h"
#include "functions/collection/list_picker.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"
#include "vector/list_items.h"

namespace firesteel {
namespace {

/// Here alone Spark tells 0.0 from -0.0, though not inside a nested value. All NaNs are still one.
Vector as_set_members(const Vector& items) {
  if (!items.type().is_floating()) return items;
  const BufferOf<int64_t> bits(items.size());
  for (size_t item = 0; item < items.size(); ++item) {
    const double value = items.layout() == Layout::Float ? items.values<float>()[item] : items.values<double>()[item];
    bits[item] = std::isnan(value) ? -1 : std::bit_cast<int64_t>(value);
  }
  return Vector::flat(TypeKind::Long, items.size(), bits.buffer(), items.validity_buffer());
}

void pick_unseen(ItemSet& seen, ListEntry entry, Picks& picks) {
  for (const Row item : items_of(entry)) {
    if (seen.insert(item) == item) picks.push_back(item);
  }
}

Vector distinct(const KernelCall& call) {
  const Vector lists = compact_list(call[0]);
  ItemSet seen(as_set_members(lists.child(0)));
  return pick_items(call, lists.children(), [&](size_t row, Picks& picks) {
    seen.reset(entry_at(lists, row).size);
    pick_unseen(seen, entry_at(lists, row), picks);
  });
}

/// Picks from two arrays, given an empty set with room for both.
using Combination = void (*)(ItemSet& set, ListEntry left, ListEntry right, Picks& picks);

void pick_union(ItemSet& set, ListEntry left, ListEntry right, Picks& picks) {
  pick_unseen(set, left, picks);
  pick_unseen(set, right, picks);
}

void pick_difference(ItemSet& set, ListEntry left, ListEntry right, Picks& picks) {
  for (const Row item : items_of(right)) set.insert(item);
  pick_unseen(set, left, picks);
}

void pick_intersection(ItemSet& set, ListEntry left, ListEntry right, Picks& picks) {
  const size_t first = picks.size();
  pick_unseen(set, left, picks);
  set.reset(right.size);
  for (const Row item : items_of(right)) set.insert(item);
  const Row* end =
      std::remove_if(picks.begin() + first, picks.end(), [&](Row item) { return set.find(item) == kNoRow; });
  picks.resize(static_cast<size_t>(end - picks.begin()));
}

Vector combine(const KernelCall& call, Combination combination) {
  const PooledLists pool(call.arguments);
  ItemSet set(as_set_members(pool.children().front()));
  return pick_items(call, pool.children(), [&](size_t row, Picks& picks) {
    set.reset(size_t{pool.entry(0, row).size} + pool.entry(1, row).size);
    combination(set, pool.entry(0, row), pool.entry(1, row), picks);
  });
}

Vector overlap(const KernelCall& call) {
  const PooledLists pool(call.arguments);
  const Vector& items = pool.children().front();
  ItemSet set(as_set_members(items));
  Vector result = Vector::allocate(TypeKind::Boolean, call.rows);
  for (size_t row = 0; row < call.rows; ++row) {
    const ListEntry left = pool.entry(0, row);
    const ListEntry right = pool.entry(1, row);
    bool shared = false;
    bool has_null = false;
    set.reset(left.size);
    for (const Row item : items_of(left)) {
      has_null |= !items.is_valid(item);
      set.insert(item);
    }
    for (const Row item : items_of(right)) {
      has_null |= !items.is_valid(item);
      shared |= items.is_valid(item) && set.find(item) != kNoRow;
    }
    result.mutable_values<uint8_t>()[row] = static_cast<uint8_t>(shared);
    if (!shared && has_null && left.size > 0 && right.size > 0) result.mutable_validity()[row] = 0;
  }
  return result.with_nulls(combined_validity(call.arguments, call.rows));
}

std::vector<DataType> two_arrays(const CallSite& site) {
  site.expect_count(2);
  const bool are_arrays = site.type(0).is(TypeKind::Array) && site.type(1).is(TypeKind::Array);
  const std::optional<DataType> element =
      are_arrays ? tightest_common_type(site.type(0).element(), site.type(1).element(), site.settings) : std::nullopt;
  if (!element) fail_unlike_types(site, "DATATYPE_MISMATCH.BINARY_ARRAY_DIFF_TYPES", 0, 1);
  require_orderable(site, *element);
  return {with_item_type(site.type(0), *element), with_item_type(site.type(1), *element)};
}

ScalarBinder combining(Combination combination, bool (*holds_nulls)(bool left, bool right)) {
  return [=](const CallSite& site) {
    const std::vector<DataType> arrays = two_arrays(site);
    const bool contains_null = holds_nulls(arrays[0].contains_null(), arrays[1].contains_null());
    return strict_binding(arrays, DataType::array(arrays[0].element(), contains_null),
                          [combination](const KernelCall& call) { return combine(call, combination); })
        .never_fails();
  };
}

ScalarBinding bind_overlap(const CallSite& site) {
  const std::vector<DataType> arrays = two_arrays(site);
  return strict_binding(arrays, TypeKind::Boolean, overlap)
      .nullable(nullable_if(site.any_nullable() || arrays[0].contains_null() || arrays[1].contains_null()))
      .never_fails();
}

ScalarBinding bind_distinct(const CallSite& site) {
  site.expect_count(1);
  const DataType array = array_argument(site, 0);
  require_orderable(site, array.element());
  return strict_binding({array}, array, distinct).never_fails();
}

void add_functions(FunctionRegistry& registry) {
  registry.add("array_distinct", bind_distinct);
  registry.add("array_union", combining(pick_union, [](bool left, bool right) { return left || right; }));
  registry.add("array_intersect", combining(pick_intersection, [](bool left, bool right) { return left && right; }));
  registry.add("array_except", combining(pick_difference, [](bool left, bool /*right*/) { return left; }));
  registry.add("arrays_overlap", bind_overlap);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
