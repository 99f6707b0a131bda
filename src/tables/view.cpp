#include "tables/view.h"

#include <fmt/format.h>

#include <algorithm>

#include "functions/casts/cast_rules.h"

namespace firesteel {
namespace {

/// The column that stands for `wanted[index]`: of several with its name, the one of the same rank.
const Column& matching_column(const Schema& wanted, size_t index, const DerivedInput& input, const NameParts& view) {
  const auto has_name = [&](const auto& candidate) {
    return same_name(candidate.name, wanted[index].name, input.settings->case_sensitive());
  };
  if (std::ranges::count_if(input.columns, has_name) != std::ranges::count_if(wanted, has_name)) {
    fail("INCOMPATIBLE_VIEW_SCHEMA_CHANGE", "The query of the view {} no longer gives the column `{}` as it did.",
         quoted_name(view), wanted[index].name);
  }
  auto found = std::ranges::find_if(input.columns, has_name);
  for (auto rank = std::ranges::count_if(std::span(wanted).first(index), has_name); rank > 0; --rank) {
    found = std::find_if(found + 1, input.columns.end(), has_name);
  }
  return *found;
}

ExprRef widened(const Column& column, const DataType& type) {
  if (column.type.same_as(type)) return make_column_ref(column);
  if (!can_upcast(column.type, type)) {
    fail("CANNOT_UP_CAST_DATATYPE", "The view's column `{}` was {} and is now {}, which could lose values.",
         column.name, type.sql(), column.type.sql());
  }
  return make_expr(UnresolvedCast{.type = type}, {make_column_ref(column)});
}

}  // namespace

PlanRef keep_view_columns(const PlanRef& query, const NameParts& view_name, Schema columns) {
  const auto expand = [view_name, columns = std::move(columns)](const DerivedInput& input) {
    const auto unchanged = [](const Column& column, const Field& field) {
      return column.name == field.name && column.type.same_as(field.type);
    };
    if (std::ranges::equal(input.columns, columns, unchanged)) return input.plan;
    Exprs exprs;
    for (size_t index = 0; index < columns.size(); ++index) {
      const Column& column = matching_column(columns, index, input, view_name);
      exprs.push_back(aliased(widened(column, columns[index].type), columns[index].name));
    }
    return make_plan(Project{.exprs = std::move(exprs)}, {input.plan});
  };
  return make_plan(Derived{.expand = expand}, {query});
}

}  // namespace firesteel
