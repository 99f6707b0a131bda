// Functions that make rows. Each returns an array of structs, which a Generate node unrolls.

#include "functions/collection/list_picker.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"
#include "vector/list_items.h"

namespace firesteel {
namespace {

ScalarBinding generator(std::vector<DataType> parameters, Schema columns, Kernel kernel) {
  ScalarBinding binding(std::move(parameters), DataType::array(DataType::structure(std::move(columns)), false),
                        std::move(kernel));
  binding.is_generator = true;
  return std::move(binding).with_checked_casts().never_fails();
}

/// The entries of `lists`, over structs of `columns`.
Vector as_rows(const KernelCall& call, const Vector& lists, std::vector<Vector> columns) {
  const Vector rows = Vector::flat(call.type.element(), lists.child(0).size(), {}, {}, std::move(columns));
  return Vector::flat(call.type, call.rows, lists.values_buffer(), lists.validity_buffer(), {rows});
}

Schema exploded_columns(const CallSite& site) {
  site.expect_count(1);
  const DataType& type = site.type(0);
  if (type.is(TypeKind::Array)) return {{"col", type.element(), type.contains_null()}};
  if (!type.is(TypeKind::Map)) site.reject(0, "an array or a map");
  return {{"key", type.key(), false}, {"value", type.value(), type.contains_null()}};
}

ScalarBinding bind_explode(const CallSite& site) {
  return generator(site.types(), exploded_columns(site),
                   [](const KernelCall& call) { return as_rows(call, call[0], call[0].children()); });
}

ScalarBinding bind_posexplode(const CallSite& site) {
  Schema columns = exploded_columns(site);
  columns.insert(columns.begin(), {"pos", TypeKind::Int, false});
  return generator(site.types(), std::move(columns), [](const KernelCall& call) {
    const Vector lists = compact_list(call[0]);
    std::vector<Vector> values = lists.children();
    values.insert(values.begin(), places_of_items(lists));
    return as_rows(call, lists, std::move(values));
  });
}

ScalarBinding bind_inline(const CallSite& site) {
  site.expect_count(1);
  const DataType& type = site.type(0);
  if (!type.is(TypeKind::Array) || !type.element().is(TypeKind::Struct)) site.reject(0, "an array of structs");
  const DataType row = type.contains_null() ? type.element().as_nullable() : type.element();
  return generator({type}, row.fields(), [](const KernelCall& call) {
    const Vector lists = compact_list(call[0]);
    const Vector& structs = lists.child(0);
    std::vector<Vector> columns;
    for (const Vector& field : structs.children()) columns.push_back(field.with_nulls(structs.validity_buffer()));
    return as_rows(call, lists, std::move(columns));
  });
}

size_t stacked_row_count(const CallSite& site) {
  site.expect_count(2, kAnyCount);
  if (!site.type(0).is(TypeKind::Int)) site.reject(0, "INT");
  const Value& count = site.constant(0);
  if (count.is_null() || count.integer() <= 0) {
    fail("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "`stack` must make at least one row.");
  }
  return static_cast<size_t>(count.integer());
}

/// The values fill the rows from left to right. A column's type is that of its first value other than a bare NULL.
Schema stacked_columns(const CallSite& site, size_t rows) {
  Schema columns((site.size() - 1 + rows - 1) / rows);
  for (size_t index = 0; index < columns.size(); ++index) columns[index].name = fmt::format("col{}", index);
  for (size_t index = 1; index < site.size(); ++index) {
    Field& column = columns[(index - 1) % columns.size()];
    const DataType& type = site.type(index);
    if (type.is(TypeKind::Null)) continue;
    if (!column.type.is(TypeKind::Null) && !column.type.same_as(type)) {
      fail("DATATYPE_MISMATCH.STACK_COLUMN_DIFF_TYPES", "`stack` would put both {} and {} in {}.", column.type.sql(),
           type.sql(), column.name);
    }
    column.type = column.type.is(TypeKind::Null) || column.type == type ? type : type.as_nullable();
  }
  return columns;
}

Vector stack(const KernelCall& call, size_t height) {
  check_item_count(call.rows * height);
  const Schema& fields = call.type.element().fields();
  std::vector<Vector> columns;
  for (const Field& field : fields) {
    std::vector<Vector> parts(height, Vector::nulls(field.type, call.rows));
    for (size_t index = 1 + columns.size(); index < call.arguments.size(); index += fields.size()) {
      parts[(index - 1) / fields.size()] = call[index];
    }
    columns.push_back(weave(field.type, parts, call.rows));
  }
  const Vector rows = Vector::flat(call.type.element(), call.rows * height, {}, {}, std::move(columns));
  return lists_of_one_size(call.type, call.rows, height, {rows});
}

ScalarBinding bind_stack(const CallSite& site) {
  const size_t height = stacked_row_count(site);
  Schema columns = stacked_columns(site, height);
  std::vector<DataType> parameters{TypeKind::Int};
  while (parameters.size() < site.size()) parameters.push_back(columns[(parameters.size() - 1) % columns.size()].type);
  const auto kernel = [height](const KernelCall& call) { return stack(call, height); };
  return generator(std::move(parameters), std::move(columns), kernel).nullable(Nullable::Never);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("explode", bind_explode).named_parameters = {{.name = "collection"}};
  registry.add("posexplode", bind_posexplode).named_parameters = {{.name = "collection"}};
  registry.add("inline", bind_inline).named_parameters = {{.name = "input"}};
  registry.alias("explode", {"explode_outer"});
  registry.alias("posexplode", {"posexplode_outer"});
  registry.alias("inline", {"inline_outer"});
  registry.add("stack", bind_stack);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
