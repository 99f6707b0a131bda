#include "connect/frame/frame_methods.h"
#include "functions/coercion.h"
#include "vector/batch.h"

namespace firesteel {
namespace {

ExprRef resolve_index(const DerivedInput& input, const Exprs& index) {
  if (index.size() <= 1 && !input.columns.empty()) {
    ExprRef column = index.empty() ? make_column_ref(input.columns.front()) : input.resolve(index.front());
    if (column->is<ColumnRef>() && !column->type.is_nested()) return column;
  }
  fail("TRANSPOSE_INVALID_INDEX_COLUMN", "The index of `transpose` must be one plain column that is not nested.");
}

DataType common_type(const Columns& columns, const Settings& settings) {
  DataType common = columns.empty() ? TypeKind::String : columns.front().type;
  for (const Column& column : columns) {
    const auto wider = wider_type_without_strings(common, column.type, settings);
    if (!wider) {
      fail("TRANSPOSE_NO_LEAST_COMMON_TYPE", "`transpose` cannot put {} and {} in one column.", common.sql(),
           column.type.sql());
    }
    common = *wider;
  }
  return common;
}

/// Each row holds its index as a string, then its values.
std::vector<std::vector<Value>> collect_rows(const DerivedInput& input, const ExprRef& index, const Columns& columns,
                                             const DataType& type) {
  const int64_t limit = input.settings->integer("spark.sql.transposeMaxValues");
  Exprs cells{cast_to(index, TypeKind::String)};
  for (const Column& column : columns) cells.push_back(cast_to(make_column_ref(column), type));
  PlanRef plan = make_plan(Filter{unresolved_call("isnotnull", {index})}, {input.plan});
  plan = make_plan(OrderBy{.orders = {{.expr = index}}}, {plan});
  plan = make_plan(UnresolvedLimit{.count = make_int(static_cast<int32_t>(limit + 1))}, {plan});
  auto rows = input.run(make_plan(Project{std::move(cells)}, {plan})).to_rows();
  if (std::cmp_greater(rows.size(), limit)) {
    fail("TRANSPOSE_EXCEED_ROW_LIMIT", "`transpose` takes at most {} rows, as set by spark.sql.transposeMaxValues.",
         limit);
  }
  return rows;
}

PlanRef transposed(const DerivedInput& input, const ExprRef& index) {
  Columns columns = input.columns;
  std::erase_if(columns, [&](const Column& column) { return column.id == index->as<ColumnRef>().id; });
  const DataType type = common_type(columns, *input.settings);

  Schema schema{{.name = "key", .type = TypeKind::String, .nullable = false}};
  std::vector<std::vector<Value>> turned;
  for (const Column& column : columns) turned.push_back({Value::of_bytes(column.name)});
  for (const auto& row : collect_rows(input, index, columns, type)) {
    schema.push_back({.name = row.front().bytes(), .type = type});
    for (size_t column = 0; column < columns.size(); ++column) turned[column].push_back(row[column + 1]);
  }
  return make_plan(LocalData{std::make_shared<Table>(Table::from_rows(std::move(schema), turned))});
}

}  // namespace

PlanRef transpose(const PlanRef& input, Exprs index) {
  const auto expand = [index = std::move(index)](const DerivedInput& frame) {
    return transposed(frame, resolve_index(frame, index));
  };
  return make_plan(Derived{expand}, {input});
}

}  // namespace firesteel
