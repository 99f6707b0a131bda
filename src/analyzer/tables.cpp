// What FROM reads: tables, views, files and VALUES.

#include "analyzer/tables.h"

#include <algorithm>

#include "analyzer/common_tables.h"
#include "analyzer/expr_resolver.h"
#include "analyzer/hints.h"
#include "analyzer/pending_exprs.h"
#include "analyzer/plan_resolvers.h"
#include "analyzer/suggestions.h"
#include "expr/binding.h"
#include "functions/coercion.h"
#include "plan/builders.h"
#include "vector/batch.h"

namespace firesteel {
namespace {

PlanRef make_scan(const SourceRef& source) {
  const Columns columns = columns_of(source->schema());
  return make_plan(Scan{.source = source, .columns = columns}, {}, columns);
}

Relation resolve_catalog_table(const UnresolvedTable& table, const Environment& environment) {
  const std::optional<Catalog::Relation> found = environment.catalog->find_relation(table);
  if (!found) {
    fail("TABLE_OR_VIEW_NOT_FOUND", "There is no table or view named {}.{}", quoted_name(table.name),
         suggest(table.name.back(), environment.catalog->relation_names()));
  }
  if (found->source) return make_relation(make_scan(found->source), found->name);
  Relation view = resolve_plan(found->view, {.query = environment.query,
                                             .catalog = found->catalog.get(),
                                             .settings = found->settings,
                                             .depth = environment.depth});
  view.frames.clear();
  return qualify(view, found->name);
}

Field inline_table_field(const std::vector<std::vector<Resolved>>& rows, size_t position, const Settings& settings) {
  Field field{.name = fmt::format("col{}", position + 1), .nullable = false};
  for (const std::vector<Resolved>& row : rows) {
    const Expr& value = *row[position].expr;
    const auto type =
        value.type == field.type ? field.type : wider_type_without_strings(field.type, value.type, settings);
    if (!type) {
      fail("INVALID_INLINE_TABLE.INCOMPATIBLE_TYPES_IN_INLINE_TABLE", "Column {} of VALUES holds both a {} and a {}.",
           position + 1, field.type.sql(), value.type.sql());
    }
    field.type = *type;
    field.nullable = field.nullable || value.nullable;
  }
  return field;
}

Value inline_table_value(const ExprRef& expr, const DataType& type, const SettingsRef& settings) {
  if (contains<Subquery>(expr)) {
    fail("UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.SCALAR_SUBQUERY_IN_VALUES", "VALUES cannot hold a subquery.");
  }
  if (!expr->traits.deterministic || !referenced_columns(expr).empty()) {
    fail("INVALID_INLINE_TABLE.CANNOT_EVALUATE_EXPRESSION_IN_INLINE_TABLE", "VALUES takes only constants.");
  }
  return evaluate_constant(make_cast(expr, type, settings));
}

}  // namespace

Relation qualify(const Relation& relation, const NameParts& qualifier, const std::vector<std::string>& column_names) {
  const Attributes& old_names = relation.visible();
  if (!column_names.empty() && column_names.size() != old_names.size()) {
    fail("ASSIGNMENT_ARITY_MISMATCH", "{} names were given for {} columns.", column_names.size(), old_names.size());
  }
  Attributes visible;
  visible.reserve(old_names.size());
  for (const AttributeRef& old_name : old_names) {
    Attribute attribute = column_names.empty() ? *old_name : *renamed(*old_name, column_names[visible.size()]);
    attribute.qualifier = qualifier;
    visible.push_back(std::make_shared<Attribute>(std::move(attribute)));
  }
  return {relation.plan, make_scope(std::move(visible)), relation.frames};
}

Relation resolve_table(const Plan& plan, const Environment& environment) {
  const auto& table = plan.as<UnresolvedTable>();
  const std::optional<Relation> common = resolve_common_table(table.name, environment);
  return apply_join_hints(common ? *common : resolve_catalog_table(table, environment), table.name.back(), environment);
}

Relation resolve_files(const Plan& plan, const Environment& environment) {
  return make_relation(make_scan(environment.catalog->open_files(plan.as<ReadFiles>())));
}

Relation resolve_generated_rows(const Plan& plan, const Environment& /*environment*/) {
  if (const auto* data = plan.try_as<LocalData>()) {
    return make_relation(make_plan(*data, {}, columns_of(data->table->schema)));
  }
  const auto* range = plan.try_as<Range>();
  if (range == nullptr) return make_relation(make_one_row());
  if (range->step == 0) fail("FAILED_FUNCTION_CALL", "The step of a range cannot be zero.");
  return make_relation(make_plan(*range, {}, {{new_column_id(), "id", TypeKind::Long, false}}));
}

Relation resolve_inline_table(const Plan& plan, const Environment& environment) {
  ExprResolver resolver({.scope = make_scope({})}, environment, Clause::Join);
  std::vector<std::vector<Resolved>> rows;
  for (const Exprs& row : plan.as<InlineTable>().rows) {
    rows.push_back(resolver.resolve_all(row));
    if (rows.back().size() != rows.front().size()) {
      fail("INVALID_INLINE_TABLE.NUM_COLUMNS_MISMATCH", "Row {} of VALUES has {} columns, and the first has {}.",
           rows.size(), rows.back().size(), rows.front().size());
    }
  }
  Schema schema;
  while (schema.size() < rows.front().size()) {
    schema.push_back(inline_table_field(rows, schema.size(), *environment.settings));
  }
  std::vector<std::vector<Value>> values;
  for (const std::vector<Resolved>& row : rows) {
    std::vector<Value>& cells = values.emplace_back();
    for (const Resolved& cell : row) {
      cells.push_back(inline_table_value(cell.expr, schema[cells.size()].type, environment.settings));
    }
  }
  return make_relation(make_local_data(Table::from_rows(std::move(schema), values)));
}

Relation resolve_table_alias(const Plan& plan, const Environment& environment) {
  const auto& alias = plan.as<TableAlias>();
  Environment inside = environment;
  inside.join_hints = nullptr;
  const Relation input = resolve_input(plan, inside);
  if (alias.name.empty() && alias.column_names.empty()) {
    // Between two pipe operators, names stay as they are, and what was dropped is out of reach.
    return {input.plan, make_scope(input.visible(), input.scope->hidden), input.frames};
  }
  const Plan& source = *plan.inputs.front();
  if ((source.is<InlineTable>() || source.is<TableFunction>()) && !alias.column_names.empty() &&
      alias.column_names.size() != input.visible().size()) {
    fail(source.is<InlineTable>() ? "INVALID_INLINE_TABLE.NUM_COLUMNS_MISMATCH" : "NUM_TABLE_VALUE_ALIASES_MISMATCH",
         "The table has {} columns, and its alias names {}.", input.visible().size(), alias.column_names.size());
  }
  const Relation relation = qualify(input, alias.name, alias.column_names);
  return alias.name.empty() ? with_visible(input, relation.visible())
                            : apply_join_hints(relation, alias.name.back(), environment);
}

}  // namespace firesteel
