#include "functions/collection/typing.h"

#include <fmt/format.h>

#include <algorithm>

#include "functions/coercion.h"

namespace firesteel {

DataType array_argument(const CallSite& site, size_t index, BareNull bare_null) {
  if (site.type(index).is(TypeKind::Null) && bare_null == BareNull::Accepted) return DataType::array(TypeKind::Null);
  if (!site.type(index).is(TypeKind::Array)) site.reject(index, "an array");
  return site.type(index);
}

DataType map_argument(const CallSite& site, size_t index, BareNull bare_null) {
  if (site.type(index).is(TypeKind::Null) && bare_null == BareNull::Accepted) {
    return DataType::map(TypeKind::Null, TypeKind::Null);
  }
  if (!site.type(index).is(TypeKind::Map)) site.reject(index, "a map");
  return site.type(index);
}

DataType exact_argument(const CallSite& site, size_t index, TypeKind kind) {
  if (!site.type(index).is(kind) && !site.type(index).is(TypeKind::Null)) site.reject(index, DataType(kind).sql());
  return kind;
}

DataType shared_type(const CallSite& site, const std::vector<DataType>& types, std::string_view condition) {
  if (types.empty()) return TypeKind::Null;
  if (const std::optional<DataType> wider = wider_type(types, site.settings)) return *wider;
  std::vector<std::string> names(types.size());
  std::ranges::transform(types, names.begin(), &DataType::sql);
  fail(condition, "`{}` needs values of one type, but was given {}.", site.name, fmt::join(names, ", "));
}

DataType with_item_type(const DataType& list, const DataType& item) {
  Schema fields = list.fields();
  fields.front().type = item;
  return list.with_fields(std::move(fields));
}

void fail_unlike_types(const CallSite& site, std::string_view condition, size_t first, size_t second) {
  fail(condition, "`{}` cannot take {} together with {}.", site.name, site.type(first).sql(), site.type(second).sql());
}

void require_orderable(const CallSite& site, const DataType& type) {
  if (!type.is_orderable()) {
    fail("DATATYPE_MISMATCH.INVALID_ORDERING_TYPE", "`{}` cannot compare values of type {}.", site.name, type.sql());
  }
}

ScalarBinding strict_binding(std::vector<DataType> parameters, DataType result, Kernel kernel) {
  ScalarBinding binding(std::move(parameters), std::move(result), std::move(kernel));
  binding.strict = true;
  binding.casts_checked = true;
  return binding;
}

}  // namespace firesteel
