// Cutting, joining and extending arrays.

#include "functions/collection/reshaping.h"

#include <algorithm>

#include "functions/casts/common_type.h"
#include "functions/collection/list_picker.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"
#include "functions/scalar.h"

namespace firesteel {

Vector concatenate_lists(const KernelCall& call) {
  const PooledLists pool(call.arguments);
  return pick_items(call, pool.children(), [&](size_t row, Picks& picks) {
    for (size_t list = 0; list < call.arguments.size(); ++list) pick_all(picks, pool.entry(list, row));
  });
}

ScalarBinding bind_array_concat(const CallSite& site) {
  constexpr std::string_view kUnlike = "DATATYPE_MISMATCH.DATA_DIFF_TYPES";
  for (size_t index = 1; index < site.size(); ++index) {
    if (site.type(index).kind() != site.type(0).kind()) fail_unlike_types(site, kUnlike, 0, index);
  }
  const DataType array = shared_type(site, site.types(), kUnlike);
  return strict_binding(std::vector(site.size(), array), array, concatenate_lists).never_fails();
}

ScalarBinding bind_array_reverse(const CallSite& site) {
  const auto kernel = [](const KernelCall& call) {
    return pick_items(call, call[0].children(), [&](size_t row, Picks& picks) {
      const ListEntry entry = entry_at(call[0], row);
      pick_all(picks, entry);
      std::reverse(picks.end() - entry.size, picks.end());
    });
  };
  return strict_binding({site.type(0)}, site.type(0), kernel).never_fails();
}

ZippedLists zip_lists(std::span<const Vector> lists) {
  const size_t rows = lists.front().size();
  ZippedLists zipped{.validity = combined_validity(lists, rows)};
  for (const Vector& list : lists) {
    PickedLists padded = PickedLists::make(rows, zipped.validity, [&](size_t row, Picks& picks) {
      size_t end = picks.size();
      for (const Vector& other : lists) end = std::max(end, picks.size() + entry_at(other, row).size);
      pick_all(picks, entry_at(list, row));
      picks.resize(end, kNoRow);
    });
    zipped.columns.push_back(padded.gather(list.child(0)));
    zipped.entries = std::move(padded.entries);
  }
  return zipped;
}

namespace {

/// Only the entries change: the items stay where they are.
Vector slice(const KernelCall& call) {
  const Buffer validity = combined_validity(call.arguments, call.rows);
  const BufferOf<ListEntry> entries(call.rows, {});
  for (size_t row = 0; row < call.rows; ++row) {
    if (validity && validity.data<uint8_t>()[row] == 0) continue;
    const ListEntry entry = entry_at(call[0], row);
    const int64_t start = call[1].values<int32_t>()[row];
    const int64_t length = call[2].values<int32_t>()[row];
    if (start == 0) {
      throw Error("INVALID_PARAMETER_VALUE.START",
                  "`slice` counts from 1, or from -1 at the end, so it cannot start at 0.")
          .with_kind(ErrorKind::Runtime);
    }
    if (length < 0) {
      throw Error("INVALID_PARAMETER_VALUE.LENGTH", fmt::format("`slice` cannot take {} items.", length))
          .with_kind(ErrorKind::Runtime);
    }
    const int64_t first = start > 0 ? start - 1 : entry.size + start;
    if (first < 0 || first >= entry.size) continue;
    entries[row] = {.offset = static_cast<Row>(entry.offset + first),
                    .size = static_cast<Row>(std::min(length, entry.size - first))};
  }
  return Vector::flat(call.type, call.rows, entries.buffer(), validity, call[0].children());
}

ScalarBinding bind_slice(const CallSite& site) {
  site.expect_count(3);
  const DataType array = array_argument(site, 0);
  ScalarBinding binding = strict_binding({array, TypeKind::Int, TypeKind::Int}, array, slice);
  binding.casts_checked = false;
  return binding;
}

/// Past either end, nulls fill the gap between the array and the new item.
void pick_with_insertion(ListEntry entry, int64_t position, Row item, Picks& picks) {
  if (position == 0)
    fail("INVALID_INDEX_OF_ZERO", "`array_insert` counts from 1, or from -1 at the end, so 0 is not an index.");
  const int64_t place = position > 0 ? position - 1 : entry.size + position + 1;
  const auto before = static_cast<Row>(std::clamp<int64_t>(place, 0, entry.size));
  check_item_count(picks.size() + entry.size + 1 + static_cast<size_t>(std::abs(place - before)));
  pick_all(picks, {.offset = entry.offset, .size = before});
  if (place > before) picks.resize(picks.size() + static_cast<size_t>(place - before), kNoRow);
  picks.push_back(item);
  if (place < 0) picks.resize(picks.size() + static_cast<size_t>(-place), kNoRow);
  pick_all(picks, {.offset = entry.offset + before, .size = entry.size - before});
}

/// The new item is the last argument. Without a `position`, the second gives it.
Vector insert(const KernelCall& call, std::optional<int32_t> position) {
  const PooledLists pool(std::array{call[0], lists_of_one_size(call.type, call.rows, 1, {call.arguments.back()})});
  const Buffer validity = combined_validity(call.arguments.first(call.arguments.size() - 1), call.rows);
  const auto pick = [&](size_t row, Picks& picks) {
    pick_with_insertion(pool.entry(0, row), position ? *position : call[1].values<int32_t>()[row],
                        pool.entry(1, row).offset, picks);
  };
  return PickedLists::make(call.rows, validity, pick).over(call.type, pool.children());
}

ScalarBinder inserting(std::optional<int32_t> position) {
  return [position](const CallSite& site) {
    site.expect_count(position ? 2 : 3);
    const size_t last = site.size() - 1;
    if (position) array_argument(site, 0, BareNull::Rejected);
    if (!position && (!site.type(1).is_integral() || site.type(1).is(TypeKind::Long))) site.reject(1, "INT");
    const std::optional<DataType> element =
        site.type(0).is(TypeKind::Array) ? tightest_common_type(site.type(0).element(), site.type(last), site.settings)
                                         : std::nullopt;
    if (!element) fail_unlike_types(site, "DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES", 0, last);
    std::vector<DataType> parameters{with_item_type(site.type(0), *element), *element};
    if (!position) parameters.insert(parameters.begin() + 1, TypeKind::Int);
    return ScalarBinding(std::move(parameters), DataType::array(*element).as_nullable(),
                         [position](const KernelCall& call) { return insert(call, position); })
        .with_checked_casts()
        .nullable(nullable_if(site.arguments[0].nullable || site.arguments[last - 1].nullable));
  };
}

ScalarBinding bind_compact(const CallSite& site) {
  site.expect_count(1);
  const DataType array = array_argument(site, 0);
  const auto kernel = [](const KernelCall& call) {
    return pick_items(call, call[0].children(), [&](size_t row, Picks& picks) {
      for (const Row item : items_of(entry_at(call[0], row))) {
        if (call[0].child(0).is_valid(item)) picks.push_back(item);
      }
    });
  };
  return strict_binding({array}, DataType::array(array.element(), false), kernel).never_fails();
}

ScalarBinding bind_flatten(const CallSite& site) {
  site.expect_count(1);
  const DataType& outer = site.type(0);
  if (!outer.is(TypeKind::Array) || !outer.element().is(TypeKind::Array)) site.reject(0, "an array of arrays");
  const auto kernel = [](const KernelCall& call) {
    const Vector& inner = call[0].child(0);
    const auto pick = [&](size_t row, Picks& picks) {
      for (const Row list : items_of(entry_at(call[0], row))) pick_all(picks, entry_at(inner, list));
    };
    return PickedLists::make(call.rows, rows_without_null_items(call[0]), pick).over(call.type, inner.children());
  };
  return strict_binding({outer}, outer.element(), kernel)
      .nullable(nullable_if(site.any_nullable() || outer.contains_null()))
      .never_fails();
}

/// The analyzer follows the arrays with a name for each.
ScalarBinding bind_zip(const CallSite& site) {
  const size_t arrays = site.size() / 2;
  std::vector<DataType> parameters = site.types();
  Schema fields;
  for (size_t index = 0; index < arrays; ++index) {
    parameters[index] = array_argument(site, index);
    fields.push_back({.name = site.constant(arrays + index).bytes(), .type = parameters[index].element()});
  }
  const auto kernel = [arrays](const KernelCall& call) {
    if (arrays == 0) return lists_of_one_size(call.type, call.rows, 0, {Vector::nulls(call.type.element(), 0)});
    const ZippedLists zipped = zip_lists(call.arguments.first(arrays));
    const Vector structs = Vector::flat(call.type.element(), zipped.columns.front().size(), {}, {}, zipped.columns);
    return Vector::flat(call.type, call.rows, zipped.entries.buffer(), zipped.validity, {structs});
  };
  return strict_binding(std::move(parameters), DataType::array(DataType::structure(std::move(fields)), false), kernel)
      .never_fails();
}

ScalarBinding bind_join(const CallSite& site) {
  site.expect_count(2, 3);
  std::vector<DataType> parameters{with_item_type(array_argument(site, 0), TypeKind::String)};
  if (array_argument(site, 0).element().is_nested()) site.reject(0, "an array of strings");
  while (parameters.size() < site.size())
    parameters.push_back(exact_argument(site, parameters.size(), TypeKind::String));
  auto write = [text = std::string()](const KernelCall& call, size_t row, VectorBuilder& output) mutable {
    const Vector& items = call[0].child(0);
    const std::string_view separator = call[1].string_at(row);
    text.clear();
    for (const Row item : items_of(entry_at(call[0], row))) {
      if (!items.is_valid(item) && call.arguments.size() == 2) continue;
      text.append(items.is_valid(item) ? items.string_at(item) : call[2].string_at(row)).append(separator);
    }
    output.append_string(std::string_view(text).substr(0, text.size() - separator.size()));
  };
  return per_row(std::move(parameters), TypeKind::String, std::move(write)).with_checked_casts().never_fails();
}

void add_functions(FunctionRegistry& registry) {
  registry.add("slice", bind_slice);
  registry.add("array_prepend", inserting(1));
  registry.add("array_append", inserting(-1));
  registry.add("array_insert", inserting(std::nullopt));
  registry.add("array_compact", bind_compact);
  registry.add("flatten", bind_flatten);
  registry.add("$arrays_zip", bind_zip);
  registry.add("array_join", bind_join);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
