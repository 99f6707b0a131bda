// Making structs, arrays and maps out of single values.

#include <algorithm>

#include "functions/collection/list_picker.h"
#include "functions/collection/map_keys.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

/// Items `first`, `first + 2`...
template <typename T>
std::vector<T> every_other(std::span<const T> items, size_t first) {
  std::vector<T> chosen;
  for (size_t index = first; index < items.size(); index += 2) chosen.push_back(items[index]);
  return chosen;
}

void expect_pairs(const CallSite& site) {
  if (site.size() % 2 != 0) {
    fail("WRONG_NUM_ARGS.WITHOUT_SUGGESTION", "`{}` takes its arguments in pairs, but was given {}.", site.name,
         site.size());
  }
}

const std::string& field_name(const Argument& name) {
  if (!name.type.is(TypeKind::String) || !name.constant) {
    fail("DATATYPE_MISMATCH.CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING", "A field's name must be a constant string.");
  }
  if (name.constant->is_null()) fail("DATATYPE_MISMATCH.UNEXPECTED_NULL", "A field's name cannot be null.");
  return name.constant->bytes();
}

ScalarBinding bind_named_struct(const CallSite& site) {
  expect_pairs(site);
  Schema fields;
  for (size_t index = 0; index < site.size(); index += 2) {
    const Argument& value = site.arguments[index + 1];
    fields.push_back({.name = field_name(site.arguments[index]), .type = value.type, .nullable = value.nullable});
  }
  const auto kernel = [](const KernelCall& call) {
    return Vector::flat(call.type, call.rows, {}, {}, every_other(call.arguments, 1));
  };
  return ScalarBinding(site.types(), DataType::structure(std::move(fields)), kernel)
      .with_form(ArgumentForm::Encoded)
      .nullable(Nullable::Never)
      .never_fails();
}

ScalarBinding bind_array(const CallSite& site) {
  const DataType element = shared_type(site, site.types(), "DATATYPE_MISMATCH.DATA_DIFF_TYPES");
  const auto kernel = [](const KernelCall& call) {
    return lists_of_one_size(call.type, call.rows, call.arguments.size(),
                             {weave(call.type.element(), call.arguments, call.rows)});
  };
  return ScalarBinding(std::vector(site.size(), element), DataType::array(element, site.any_nullable()), kernel)
      .with_checked_casts()
      .nullable(Nullable::Never)
      .never_fails();
}

ScalarBinding bind_map(const CallSite& site) {
  expect_pairs(site);
  const std::vector<DataType> types = site.types();
  const DataType key =
      shared_type(site, every_other<DataType>(types, 0), "DATATYPE_MISMATCH.CREATE_MAP_KEY_DIFF_TYPES");
  const DataType value =
      shared_type(site, every_other<DataType>(types, 1), "DATATYPE_MISMATCH.CREATE_MAP_VALUE_DIFF_TYPES");
  std::vector<DataType> parameters;
  while (parameters.size() < site.size()) parameters.insert(parameters.end(), {key, value});
  const bool holds_nulls = std::ranges::any_of(every_other<Argument>(site.arguments, 1), &Argument::nullable);

  const auto kernel = [rules = KeyRules(site, key)](const KernelCall& call) {
    return rules.enforce(lists_of_one_size(call.type, call.rows, call.arguments.size() / 2,
                                           {weave(call.type.key(), every_other(call.arguments, 0), call.rows),
                                            weave(call.type.value(), every_other(call.arguments, 1), call.rows)}));
  };
  return ScalarBinding(std::move(parameters), DataType::map(key, value, holds_nulls), kernel)
      .with_checked_casts()
      .nullable(Nullable::Never);
}

ScalarBinding bind_array_repeat(const CallSite& site) {
  site.expect_count(2);
  const auto kernel = [](const KernelCall& call) {
    const auto repeat = [&](size_t row, Picks& picks) {
      const auto count = static_cast<size_t>(std::max(call[1].values<int32_t>()[row], 0));
      check_item_count(picks.size() + count, "COLLECTION_SIZE_LIMIT_EXCEEDED.PARAMETER");
      picks.resize(picks.size() + count, static_cast<Row>(row));
    };
    return PickedLists::make(call.rows, call[1].validity_buffer(), repeat).over(call.type, {call[0]});
  };
  return ScalarBinding({site.type(0), exact_argument(site, 1, TypeKind::Int)},
                       DataType::array(site.type(0), site.arguments[0].nullable), kernel)
      .nullable(nullable_if(site.arguments[1].nullable));
}

void add_functions(FunctionRegistry& registry) {
  registry.add("named_struct", bind_named_struct);
  registry.add("array", bind_array);
  registry.add("map", bind_map);
  registry.add("array_repeat", bind_array_repeat);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
