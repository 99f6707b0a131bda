#include <algorithm>
#include <unordered_set>

#include "analyzer/grouping.h"
#include "analyzer/plan_resolvers.h"
#include "expr/binding.h"
#include "plan/builders.h"
#include "text/value_text.h"
#include "vector/batch.h"

namespace firesteel {
namespace {

/// A value of the pivot column, which gets columns of its own.
struct Heading {
  ExprRef value;
  std::string name;
};

std::string heading_name(const Value& value, const DataType& type, const Settings& settings) {
  return value.is_null() ? "null" : value_to_text(value, type, TimeZone::named(settings.time_zone()));
}

std::vector<Heading> read_headings(const PlanRef& input, const ExprRef& column, const Environment& environment) {
  const int64_t most = environment.settings->integer("spark.sql.pivotMaxValues");
  const PlanRef distinct = make_distinct(make_project(input, {column}, {new_column("value", *column)}));
  auto rows = environment.catalog->run(make_plan(Limit{.count = most + 1}, {distinct}, distinct->output)).to_rows();
  if (std::ssize(rows) > most) {
    fail("_LEGACY_ERROR_TEMP_1324",
         "The pivot column has more than {} values. List the ones you want, or raise spark.sql.pivotMaxValues.", most);
  }
  std::ranges::sort(rows, [](const auto& left, const auto& right) { return left.front().compare(right.front()) < 0; });
  std::vector<Heading> headings;
  headings.reserve(rows.size());
  for (const std::vector<Value>& row : rows) {
    headings.push_back(
        {make_literal(row.front(), column->type), heading_name(row.front(), column->type, *environment.settings)});
  }
  return headings;
}

Heading resolve_heading(const Resolved& written, const DataType& type, const SettingsRef& settings) {
  if (!written.expr->traits.foldable) {
    fail("NON_LITERAL_PIVOT_VALUES", "A pivot's values must be constants, unlike {}.", written.text);
  }
  if (!can_cast(written.expr->type, type, CastMode::Legacy)) {
    fail("PIVOT_VALUE_DATA_TYPE_MISMATCH", "The pivot column is a {}, and its value {} is a {}.", type.sql(),
         written.text, written.expr->type.sql());
  }
  return {make_literal(evaluate_constant(make_cast(written.expr, type.as_nullable(), settings)), type.as_nullable()),
          written.naming == Resolved::Naming::Alias
              ? written.column_name()
              : heading_name(evaluate_constant(written.expr), written.expr->type, *settings)};
}

/// The columns that neither the pivot column nor an aggregate reads.
std::vector<Resolved> remaining_columns(const Attributes& visible, const ExprRef& column, const Exprs& aggregates) {
  std::unordered_set<ColumnId> used;
  for (const ColumnId id : referenced_columns(column)) used.insert(id);
  for (const ExprRef& aggregate : aggregates) {
    for (const ColumnId id : referenced_columns(aggregate)) used.insert(id);
  }
  std::vector<Resolved> keys;
  for (const AttributeRef& attribute : visible) {
    if (!used.contains(attribute->column.id)) keys.push_back(refer_to(attribute));
  }
  return keys;
}

void check_aggregated(const ExprRef& expr) {
  if (expr->is<ColumnRef>()) {
    fail("_LEGACY_ERROR_TEMP_1006", "A pivot's expressions must be aggregates, and `{}` is outside one.",
         expr->as<ColumnRef>().name);
  }
  if (!expr->is<AggregateCall>()) std::ranges::for_each(expr->children, check_aggregated);
}

/// What the last aggregation of a pivot reads.
struct PivotRows {
  Relation input;
  Exprs keys;
  ExprRef column;
  Exprs aggregates;
};

/// Spark aggregates by the keys and the pivot column first where it can. A missing pair is then null, even for `count`.
bool aggregates_twice(const Exprs& aggregates) {
  return std::ranges::all_of(
      aggregates, [](const ExprRef& expr) { return expr->type.is_numeric() || expr->type.is(TypeKind::Boolean); });
}

PivotRows aggregate_cells(const PivotRows& rows, const SettingsRef& settings) {
  Exprs cell_keys = rows.keys;
  cell_keys.push_back(rows.column);
  Grouping cells(rows.input, cell_keys, std::nullopt, settings);
  PivotRows result{.column = cells.rewrite(rows.column, Clause::Select)};
  for (const ExprRef& key : rows.keys) result.keys.push_back(cells.rewrite(key, Clause::Select));
  for (const ExprRef& aggregate : rows.aggregates) {
    result.aggregates.push_back(make_aggregate("max", {cells.rewrite(aggregate, Clause::Select)}, settings));
  }
  result.input = make_relation(cells.build());
  return result;
}

ExprRef restrict_aggregates(const ExprRef& expr, const ExprRef& condition) {
  return transform_up(expr, [&](const ExprRef& part) {
    const auto* call = part->try_as<AggregateCall>();
    if (call == nullptr) return part;
    AggregateOptions options = call->options;
    options.ignore_nulls = options.ignore_nulls || call->name.starts_with("first") || call->name.starts_with("last");
    const ExprRef filter = call->has_filter ? join_conjuncts({condition, part->children.back()}) : condition;
    return make_aggregate(call->name, aggregate_arguments(*part), call->settings, options, filter);
  });
}

}  // namespace

Relation resolve_pivot(const Plan& plan, const Environment& environment) {
  const auto& pivot = plan.as<Pivot>();
  const SettingsRef& settings = environment.settings;
  ExprResolver resolver(resolve_input(plan, environment), environment, Clause::Select);
  const std::vector<Resolved> aggregates = resolver.resolve_all(pivot.aggregates);
  PivotRows rows{
      .input = resolver.input(), .column = resolver.resolve(pivot.column).expr, .aggregates = exprs_of(aggregates)};
  if (!rows.column->type.is_orderable()) {
    fail("INCOMPARABLE_PIVOT_COLUMN", "A {} cannot be a pivot column.", rows.column->type.sql());
  }
  std::ranges::for_each(rows.aggregates, check_aggregated);
  const std::vector<Resolved> keys = pivot.keys ? resolver.resolve_all(*pivot.keys)
                                                : remaining_columns(rows.input.visible(), rows.column, rows.aggregates);
  rows.keys = exprs_of(keys);

  std::vector<Heading> headings;
  if (pivot.values.empty()) headings = read_headings(rows.input.plan, rows.column, environment);
  for (const Resolved& value : resolver.resolve_all(pivot.values)) {
    headings.push_back(resolve_heading(value, rows.column->type, settings));
  }
  if (aggregates_twice(rows.aggregates)) rows = aggregate_cells(rows, settings);

  Grouping grouping(rows.input, rows.keys, std::nullopt, settings);
  Exprs exprs;
  Attributes visible;
  const auto add_column = [&](const ExprRef& expr, std::string name, const AttributeRef& original) {
    exprs.push_back(grouping.rewrite(expr, Clause::Select));
    Column column = new_column(std::move(name), *exprs.back());
    if (original) column.metadata = original->column.metadata;
    visible.push_back(original ? with_column(*original, std::move(column)) : make_attribute(std::move(column)));
  };
  for (size_t index = 0; index < keys.size(); ++index) {
    add_column(rows.keys[index], keys[index].column_name(), keys[index].attribute);
  }
  for (const Heading& heading : headings) {
    const ExprRef matches = make_call("<=>", {rows.column, heading.value}, settings);
    for (size_t index = 0; index < aggregates.size(); ++index) {
      add_column(restrict_aggregates(rows.aggregates[index], matches),
                 aggregates.size() == 1 ? heading.name : heading.name + "_" + aggregates[index].column_name(), nullptr);
    }
  }
  return {make_project(grouping.build(), std::move(exprs), columns_of(visible)), make_scope(visible),
          resolver.input().frames};
}

}  // namespace firesteel
