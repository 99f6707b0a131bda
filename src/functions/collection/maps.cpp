// Maps to and from arrays.

#include <algorithm>

#include "functions/collection/list_picker.h"
#include "functions/collection/map_keys.h"
#include "functions/collection/reshaping.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"
#include "vector/list_items.h"

namespace firesteel {
namespace {

/// The same entries over other children.
Vector with_children(const KernelCall& call, const Vector& lists, std::vector<Vector> children) {
  return Vector::flat(call.type, call.rows, lists.values_buffer(), lists.validity_buffer(), std::move(children));
}

ScalarBinder projecting(size_t child) {
  return [child](const CallSite& site) {
    site.expect_count(1);
    const DataType map = map_argument(site, 0);
    const auto kernel = [child](const KernelCall& call) {
      return with_children(call, call[0], {call[0].child(child)});
    };
    return strict_binding({map}, DataType::array(map.fields()[child].type), kernel).cheap().never_fails();
  };
}

ScalarBinding bind_entries(const CallSite& site) {
  site.expect_count(1);
  const DataType map = map_argument(site, 0);
  const auto kernel = [](const KernelCall& call) {
    const Vector entries = Vector::flat(call.type.element(), call[0].child(0).size(), {}, {}, call[0].children());
    return with_children(call, call[0], {entries});
  };
  return strict_binding({map}, DataType::array(DataType::structure(map.fields()), false), kernel).cheap().never_fails();
}

ScalarBinding bind_from_entries(const CallSite& site) {
  site.expect_count(1);
  const DataType& array = site.type(0);
  if (!array.is(TypeKind::Array) || !array.element().is(TypeKind::Struct) || array.element().fields().size() != 2) {
    site.reject(0, "an array of structs with two fields");
  }
  const Schema& pair = array.element().fields();
  const auto kernel = [rules = KeyRules(site, pair[0].type)](const KernelCall& call) {
    const Vector complete = call[0].with_nulls(rows_without_null_items(call[0]));
    return rules.enforce(with_children(call, complete, complete.child(0).children()));
  };
  return strict_binding({array}, DataType::map(pair[0].type, pair[1].type, pair[1].nullable), kernel)
      .nullable(nullable_if(site.any_nullable() || array.contains_null()));
}

ScalarBinding bind_from_arrays(const CallSite& site) {
  site.expect_count(2);
  const DataType keys = array_argument(site, 0);
  const DataType values = array_argument(site, 1);
  const auto kernel = [rules = KeyRules(site, keys.element())](const KernelCall& call) {
    const Buffer validity = combined_validity(call.arguments, call.rows);
    const Vector key_lists = compact_list(call[0].with_nulls(validity));
    const Vector value_lists = compact_list(call[1].with_nulls(validity));
    for (size_t row = 0; row < call.rows; ++row) {
      if (entry_at(key_lists, row).size == entry_at(value_lists, row).size) continue;
      throw Error("_LEGACY_ERROR_TEMP_2128",
                  fmt::format("A map cannot be made of {} keys and {} values.", entry_at(key_lists, row).size,
                              entry_at(value_lists, row).size))
          .with_kind(ErrorKind::Runtime);
    }
    return rules.enforce(with_children(call, key_lists, {key_lists.child(0), value_lists.child(0)}));
  };
  return strict_binding({keys, values}, DataType::map(keys.element(), values.element(), values.contains_null()),
                        kernel);
}

ScalarBinding bind_concat(const CallSite& site) {
  if (site.size() == 0) {
    return strict_binding({}, DataType::map(TypeKind::String, TypeKind::String), [](const KernelCall& call) {
      return Vector::constant(call.type, Value::of_items({}), call.rows);
    });
  }
  for (const DataType& type : site.types()) {
    if (!type.is(TypeKind::Map))
      fail("DATATYPE_MISMATCH.MAP_CONCAT_DIFF_TYPES", "`map_concat` takes maps, not {}.", type.sql());
  }
  const DataType map = shared_type(site, site.types(), "DATATYPE_MISMATCH.DATA_DIFF_TYPES");
  const auto kernel = [rules = KeyRules(site, map.key())](const KernelCall& call) {
    return rules.enforce(concatenate_lists(call));
  };
  return strict_binding(std::vector(site.size(), map), map, kernel);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("map_keys", projecting(0));
  registry.add("map_values", projecting(1));
  registry.add("map_entries", bind_entries);
  registry.add("map_from_entries", bind_from_entries);
  registry.add("map_from_arrays", bind_from_arrays);
  registry.add("map_concat", bind_concat);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
