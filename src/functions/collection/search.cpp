// Looking for values in arrays and maps.

#include "functions/collection/search.h"

#include "functions/casts/common_type.h"
#include "functions/coercion.h"
#include "functions/collection/item_order.h"
#include "functions/collection/list_picker.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"

namespace firesteel {

BufferOf<Row> find_items(const Vector& lists, const Vector& needles) {
  const Vector& items = lists.child(0);
  BufferOf<Row> found(lists.size(), kNoRow);
  with_order(items, needles, [&](const auto order) {
    for (Row row = 0; row < lists.size(); ++row) {
      if (!lists.is_valid(row) || !needles.is_valid(row)) continue;
      for (const Row item : items_of(entry_at(lists, row))) {
        if (order.equal(item, row) && items.is_valid(item)) {
          found[row] = item;
          break;
        }
      }
    }
  });
  return found;
}

namespace {

using TypeRule = std::optional<DataType> (*)(const DataType&, const DataType&, const Settings&);

void reject_bare_null(const CallSite& site, size_t index) {
  if (site.type(index).is(TypeKind::Null)) {
    fail("DATATYPE_MISMATCH.NULL_TYPE", "Argument {} of `{}` cannot be an untyped NULL.", index + 1, site.name);
  }
}

/// An array or a map, and a value of the type of its items or keys.
std::vector<DataType> list_and_needle(const CallSite& site, TypeKind kind, TypeRule rule) {
  const std::optional<DataType> item =
      site.type(0).is(kind) ? rule(site.type(0).fields().front().type, site.type(1), site.settings) : std::nullopt;
  if (!item) {
    fail_unlike_types(site,
                      kind == TypeKind::Map ? "DATATYPE_MISMATCH.MAP_FUNCTION_DIFF_TYPES"
                                            : "DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES",
                      0, 1);
  }
  require_orderable(site, *item);
  return {with_item_type(site.type(0), *item), *item};
}

Vector contains(const KernelCall& call) {
  const BufferOf<Row> found = find_items(call[0], call[1]);
  Vector result = Vector::allocate(TypeKind::Boolean, call.rows);
  std::ranges::transform(found, result.mutable_values<uint8_t>(), [](Row item) { return item != kNoRow; });
  // A null item might have been the value.
  const Buffer certain = rows_without_null_items(call[0]);
  for (size_t row = 0; certain && row < call.rows; ++row) {
    if (found[row] == kNoRow && certain.data<uint8_t>()[row] == 0) result.mutable_validity()[row] = 0;
  }
  return result.with_nulls(combined_validity(call.arguments, call.rows));
}

ScalarBinding bind_array_contains(const CallSite& site) {
  site.expect_count(2);
  reject_bare_null(site, 0);
  reject_bare_null(site, 1);
  const bool holds_nulls = array_argument(site, 0).contains_null();
  return strict_binding(list_and_needle(site, TypeKind::Array, wider_type_without_strings), TypeKind::Boolean, contains)
      .nullable(nullable_if(holds_nulls || site.any_nullable()))
      .never_fails();
}

ScalarBinding bind_map_contains_key(const CallSite& site) {
  site.expect_count(2);
  reject_bare_null(site, 1);
  return strict_binding(list_and_needle(site, TypeKind::Map, wider_type_without_strings), TypeKind::Boolean, contains)
      .nullable()
      .never_fails();
}

ScalarBinding bind_array_position(const CallSite& site) {
  site.expect_count(2);
  reject_bare_null(site, 0);
  array_argument(site, 0);
  const auto kernel = [](const KernelCall& call) {
    const BufferOf<Row> found = find_items(call[0], call[1]);
    const BufferOf<int64_t> positions(call.rows);
    for (size_t row = 0; row < call.rows; ++row) {
      positions[row] = found[row] == kNoRow ? 0 : found[row] - entry_at(call[0], row).offset + 1;
    }
    return Vector::flat(call.type, call.rows, positions.buffer(), combined_validity(call.arguments, call.rows));
  };
  return strict_binding(list_and_needle(site, TypeKind::Array, tightest_common_type), TypeKind::Long, kernel)
      .never_fails();
}

ScalarBinding bind_array_remove(const CallSite& site) {
  site.expect_count(2);
  const std::vector<DataType> parameters = list_and_needle(site, TypeKind::Array, tightest_common_type);
  const auto kernel = [](const KernelCall& call) {
    const Vector& items = call[0].child(0);
    return with_order(items, call[1], [&](const auto order) {
      return pick_items(call, {items}, [&](size_t row, Picks& picks) {
        for (const Row item : items_of(entry_at(call[0], row))) {
          if (!items.is_valid(item) || !order.equal(item, static_cast<Row>(row))) picks.push_back(item);
        }
      });
    });
  };
  return strict_binding(parameters, parameters.front(), kernel).never_fails();
}

Vector find_extremes(const Vector& lists, bool greatest) {
  const Vector& items = lists.child(0);
  const BufferOf<Row> best(lists.size(), kNoRow);
  with_order(items, items, [&](const auto order) {
    for (size_t row = 0; row < lists.size(); ++row) {
      if (!lists.is_valid(row)) continue;
      Row so_far = kNoRow;
      for (const Row item : items_of(entry_at(lists, row))) {
        if (!items.is_valid(item)) continue;
        if (so_far == kNoRow || (greatest ? order.less(so_far, item) : order.less(item, so_far))) so_far = item;
      }
      best[row] = so_far;
    }
  });
  return take_or_null(items, best);
}

ScalarBinding bind_extreme(const CallSite& site) {
  site.expect_count(1);
  const DataType array = array_argument(site, 0);
  require_orderable(site, array.element());
  const auto kernel = [](const KernelCall& call) { return find_extremes(call[0], call.name == "array_max"); };
  return strict_binding({array}, array.element(), kernel).nullable().never_fails();
}

void add_functions(FunctionRegistry& registry) {
  registry.add("array_contains", bind_array_contains);
  registry.add("map_contains_key", bind_map_contains_key);
  registry.add("array_position", bind_array_position);
  registry.add("array_remove", bind_array_remove);
  registry.add("array_min", bind_extreme);
  registry.add("array_max", bind_extreme);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
