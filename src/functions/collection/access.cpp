// Reading the parts of structs, arrays and maps.

#include "functions/casts/common_type.h"
#include "functions/collection/list_picker.h"
#include "functions/collection/search.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

constexpr Fault kBadSubscript{"INVALID_ARRAY_INDEX", "The index is outside the array. `get` gives null for that."};
constexpr Fault kBadPosition{"INVALID_ARRAY_INDEX_IN_ELEMENT_AT",
                             "The index is outside the array. `try_element_at` gives null for that."};

Vector field_of(const Vector& structs, size_t position) {
  return structs.child(position).with_nulls(structs.validity_buffer());
}

ScalarBinding bind_field(const CallSite& site) {
  site.expect_count(2);
  const DataType& container = site.type(0);
  const auto position = static_cast<size_t>(site.constant(1).integer());
  if (container.is(TypeKind::Struct)) {
    const Field& field = container.fields()[position];
    const auto kernel = [position](const KernelCall& call) { return field_of(call[0], position); };
    return strict_binding(site.types(), field.type, kernel)
        .nullable(field.nullable ? Nullable::Always : Nullable::IfAnyArgument)
        .cheap()
        .never_fails();
  }
  const Field& field = container.element().fields()[position];
  const auto kernel = [position](const KernelCall& call) {
    return Vector::flat(call.type, call.rows, call[0].values_buffer(), call[0].validity_buffer(),
                        {field_of(call[0].child(0), position)});
  };
  return strict_binding(site.types(), DataType::array(field.type, field.nullable || container.contains_null()), kernel)
      .never_fails();
}

enum class Counting : uint8_t { FromZero, FromOneOrEnd };

/// The result may lie outside the array.
int64_t place_of(int32_t index, size_t size, Counting counting) {
  if (counting == Counting::FromZero) return index;
  return index > 0 ? int64_t{index} - 1 : static_cast<int64_t>(size) + index;
}

Vector items_at(const KernelCall& call, Counting counting) {
  const BufferOf<Row> positions(call.rows, kNoRow);
  for (size_t row = 0; row < call.rows; ++row) {
    if (!call[0].is_valid(row) || !call[1].is_valid(row)) continue;
    const ListEntry entry = entry_at(call[0], row);
    const int32_t index = call[1].values<int32_t>()[row];
    if (index == 0 && counting == Counting::FromOneOrEnd) {
      fail("INVALID_INDEX_OF_ZERO", "`{}` counts from 1, or from -1 at the end, so 0 is not an index.", call.name);
    }
    const int64_t place = place_of(index, entry.size, counting);
    if (place >= 0 && place < entry.size) {
      positions[row] = entry.offset + static_cast<Row>(place);
    } else {
      call.nulls_row(counting == Counting::FromZero ? kBadSubscript : kBadPosition, row);
    }
  }
  return take_or_null(call[0].child(0), positions);
}

/// With a constant index, Spark trusts only an array whose items are written out.
bool item_can_be_null(const CallSite& site, Counting counting, bool raises) {
  const std::optional<Value>& array = site.arguments[0].constant;
  const std::optional<Value>& index = site.arguments[1].constant;
  if (site.any_nullable()) return true;
  if (!index) return !raises || site.type(0).contains_null();
  if (!array || site.arguments[0].is_literal || index->form() != Value::Form::Integer) return true;
  const int64_t place = place_of(static_cast<int32_t>(index->integer()), array->items().size(), counting);
  return place < 0 || std::cmp_greater_equal(place, array->items().size()) || array->items()[place].is_null();
}

ScalarBinding bind_array_item(const CallSite& site, Counting counting, bool raises) {
  const auto kernel = [counting](const KernelCall& call) { return items_at(call, counting); };
  ScalarBinding binding = strict_binding({site.type(0), TypeKind::Int}, site.type(0).element(), kernel)
                              .on_fault(raises ? OnFault::Raise : OnFault::Null)
                              .nullable(nullable_if(item_can_be_null(site, counting, raises)));
  binding.can_fail = raises || counting == Counting::FromOneOrEnd;
  return binding;
}

ScalarBinding bind_map_value(const CallSite& site, const DataType& key) {
  require_orderable(site, key);
  const auto kernel = [](const KernelCall& call) {
    return take_or_null(call[0].child(1), find_items(call[0], call[1]));
  };
  return strict_binding({with_item_type(site.type(0), key), key}, site.type(0).value(), kernel)
      .nullable()
      .never_fails();
}

ScalarBinding bind_subscript(const CallSite& site) {
  site.expect_count(2);
  if (site.type(0).is(TypeKind::Map)) {
    ScalarBinding binding = bind_map_value(site, site.type(0).key());
    binding.casts_checked = false;
    return binding;
  }
  array_argument(site, 0, BareNull::Rejected);
  if (!site.type(1).is_integral() && !site.type(1).is(TypeKind::Null)) site.reject(1, "an integer");
  return bind_array_item(site, Counting::FromZero, site.ansi());
}

ScalarBinding bind_get(const CallSite& site) {
  site.expect_count(2);
  array_argument(site, 0, BareNull::Rejected);
  ScalarBinding binding = bind_array_item(site, Counting::FromZero, false);
  binding.casts_checked = false;
  return binding;
}

ScalarBinding bind_element_at(const CallSite& site) {
  site.expect_count(2);
  if (site.type(0).is(TypeKind::Map)) {
    const std::optional<DataType> key = tightest_common_type(site.type(0).key(), site.type(1), site.settings);
    if (!key) fail_unlike_types(site, "DATATYPE_MISMATCH.MAP_FUNCTION_DIFF_TYPES", 0, 1);
    return bind_map_value(site, *key);
  }
  if (!site.type(0).is(TypeKind::Array)) site.reject(0, "an array or a map");
  if (!site.type(1).is_integral() || site.type(1).is(TypeKind::Long)) site.reject(1, "INT");
  return bind_array_item(site, Counting::FromOneOrEnd, site.ansi() && site.name == "element_at");
}

Vector count_items(const Vector& lists, bool null_is_minus_one) {
  const BufferOf<int32_t> sizes(lists.size());
  for (size_t row = 0; row < lists.size(); ++row) {
    sizes[row] = lists.is_valid(row) ? static_cast<int32_t>(entry_at(lists, row).size) : -1;
  }
  return Vector::flat(TypeKind::Int, lists.size(), sizes.buffer(),
                      null_is_minus_one ? Buffer() : lists.validity_buffer());
}

ScalarBinding bind_size(const CallSite& site) {
  site.expect_count(1);
  const bool only_arrays = site.name == "array_size";
  const DataType type = site.type(0).is(TypeKind::Map) && !only_arrays ? site.type(0) : array_argument(site, 0);
  const bool legacy = !only_arrays && !site.ansi() && site.settings.flag("spark.sql.legacy.sizeOfNull");
  ScalarBinding binding =
      strict_binding({type}, TypeKind::Int, [legacy](const KernelCall& call) { return count_items(call[0], legacy); })
          .nullable(legacy ? Nullable::Never : Nullable::IfAnyArgument)
          .cheap()
          .never_fails();
  binding.strict = !legacy;
  return binding;
}

void add_functions(FunctionRegistry& registry) {
  registry.add("$field", bind_field);
  registry.add("$item", bind_subscript);
  registry.add("get", bind_get);
  registry.add("element_at", bind_element_at);
  registry.alias("element_at", {"try_element_at"});
  registry.add("size", bind_size);
  registry.alias("size", {"cardinality", "array_size"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
