// Higher-order functions of maps.

#include "functions/coercion.h"
#include "functions/collection/item_set.h"
#include "functions/collection/lambda_call.h"
#include "functions/collection/list_picker.h"
#include "functions/collection/map_keys.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"
#include "vector/list_items.h"

namespace firesteel {
namespace {

DataType map_and_lambda(const CallSite& site) {
  site.expect_count(2);
  return map_argument(site, 0, BareNull::Rejected);
}

Schema key_and_value(const CallSite& site, size_t index) {
  return exact_lambda_parameters(site, index, map_and_lambda(site).fields());
}

/// Replaces the keys (child 0) or the values (child 1) by the lambda's results.
Vector transform_child(const KernelCall& call, size_t child) {
  const Vector maps = compact_list(call[0]);
  std::vector<Vector> children = maps.children();
  children[child] = apply_to_items(call, maps);
  return Vector::flat(call.type, call.rows, maps.values_buffer(), maps.validity_buffer(), std::move(children));
}

ScalarBinding bind_transform_keys(const CallSite& site) {
  const DataType map = map_and_lambda(site);
  const auto kernel = [rules = KeyRules(site, site.type(1))](const KernelCall& call) {
    return rules.enforce(transform_child(call, 0));
  };
  ScalarBinding binding = lambda_binding(site, 1, site.types(), with_item_type(map, site.type(1)), kernel);
  binding.can_fail = true;
  return binding;
}

ScalarBinding bind_transform_values(const CallSite& site) {
  const DataType map = map_and_lambda(site);
  return lambda_binding(site, 1, site.types(), DataType::map(map.key(), site.type(1), site.arguments[1].nullable),
                        [](const KernelCall& call) { return transform_child(call, 1); });
}

ScalarBinding bind_map_filter(const CallSite& site) {
  const DataType map = map_and_lambda(site);
  return lambda_binding(site, 1, {map, exact_argument(site, 1, TypeKind::Boolean)}, map,
                        [](const KernelCall& call) { return filter_items(call); });
}

DataType zipped_key_type(const CallSite& site) {
  site.expect_count(3);
  const DataType left = map_argument(site, 0, BareNull::Rejected).key();
  const DataType right = map_argument(site, 1, BareNull::Rejected).key();
  // In ANSI mode a string key would become a number, which it might not be.
  const std::optional<DataType> key =
      site.ansi() ? wider_type_without_strings(left, right, site.settings) : wider_type(left, right, site.settings);
  if (!key) fail_unlike_types(site, "DATATYPE_MISMATCH.MAP_ZIP_WITH_DIFF_TYPES", 0, 1);
  require_orderable(site, *key);
  return *key;
}

Schema zip_parameters(const CallSite& site, size_t index) {
  const Field key{.type = zipped_key_type(site), .nullable = false};
  return exact_lambda_parameters(site, index, {key, {.type = site.type(0).value()}, {.type = site.type(1).value()}});
}

Vector keys_of(const Vector& maps) {
  return Vector::flat(DataType::array(maps.type().key()), maps.size(), maps.values_buffer(), maps.validity_buffer(),
                      {maps.child(0)});
}

/// The left map's keys come first, then the right one's others.
Vector zip_maps(const KernelCall& call) {
  const Vector left = compact_list(call[0]);
  const Vector right = compact_list(call[1]);
  const PooledLists pool(std::array{keys_of(left), keys_of(right)});
  const auto left_keys = static_cast<Row>(left.child(0).size());
  ItemSet seen(pool.children().front());
  const BufferOf<Row> right_value_of_key(pool.children().front().size(), kNoRow);
  const PickedLists zipped = PickedLists::make(call.rows, combined_validity(call.arguments.first(2), call.rows),
                                               [&](size_t row, Picks& picks) {
                                                 seen.reset(size_t{pool.entry(0, row).size} + pool.entry(1, row).size);
                                                 for (size_t side = 0; side < 2; ++side) {
                                                   for (const Row key : items_of(pool.entry(side, row))) {
                                                     const Row first = seen.insert(key);
                                                     if (first == key) picks.push_back(key);
                                                     if (side == 1) right_value_of_key[first] = key - left_keys;
                                                   }
                                                 }
                                               });

  Picks left_values;
  Picks right_values;
  for (const Row key : zipped.picks) {
    left_values.push_back(key < left_keys ? key : kNoRow);
    right_values.push_back(right_value_of_key[key]);
  }
  const Vector keys = zipped.gather(pool.children().front());
  const std::array parameters{keys, take_or_null(left.child(1), left_values),
                              take_or_null(right.child(1), right_values)};
  const BufferOf<Row> owners = owners_of_items(zipped.holding(DataType::array(keys.type()), {keys}));
  return zipped.holding(call.type, {keys, apply_lambda(call, 2, owners, parameters)});
}

ScalarBinding bind_map_zip_with(const CallSite& site) {
  const DataType key = zipped_key_type(site);
  return lambda_binding(site, 2, {with_item_type(site.type(0), key), with_item_type(site.type(1), key), site.type(2)},
                        DataType::map(key, site.type(2), site.arguments[2].nullable), zip_maps);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("transform_keys", bind_transform_keys).lambda_parameters = key_and_value;
  registry.add("transform_values", bind_transform_values).lambda_parameters = key_and_value;
  registry.add("map_filter", bind_map_filter).lambda_parameters = key_and_value;
  registry.add("map_zip_with", bind_map_zip_with).lambda_parameters = zip_parameters;
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
