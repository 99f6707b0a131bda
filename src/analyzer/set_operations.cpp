#include "analyzer/set_operations.h"

#include <algorithm>

#include "analyzer/distinct.h"
#include "analyzer/plan_resolvers.h"
#include "analyzer/substitution.h"
#include "analyzer/union_by_name.h"
#include "expr/binding.h"
#include "functions/coercion.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// The left type, if the two differ only in the names and nullability of nested fields.
std::optional<DataType> merge_by_position(const DataType& left, const DataType& right) {
  if (left == right) return left;
  if (!left.is_nested() || left.kind() != right.kind() || left.fields().size() != right.fields().size()) {
    return std::nullopt;
  }
  Schema fields = left.fields();
  for (size_t index = 0; index < fields.size(); ++index) {
    const auto type = merge_by_position(fields[index].type, right.fields()[index].type);
    if (!type) return std::nullopt;
    fields[index].type = *type;
    fields[index].nullable = fields[index].nullable || right.fields()[index].nullable;
  }
  return left.with_fields(std::move(fields));
}

PlanRef make_union(const PlanRef& left, const PlanRef& right) {
  Plans inputs;
  for (const PlanRef& side : {left, right}) {
    if (side->is<Union>()) {
      inputs.insert(inputs.end(), side->inputs.begin(), side->inputs.end());
    } else {
      inputs.push_back(side);
    }
  }
  return make_plan(Union{}, std::move(inputs), merged_columns(*left, *right));
}

/// Numbers the copies of each row, which makes a multiset a set.
PlanRef number_duplicates(const PlanRef& input, const SettingsRef& settings) {
  const WindowCall row_number{.name = "row_number", .frame = {.is_range = false}, .settings = settings};
  const ExprRef call = make_expr(row_number, {}, TypeKind::Int, false);
  Columns output = input->output;
  output.push_back(new_column("copy", *call));
  return make_plan(Window{.partition_by = make_column_refs(input->output), .functions = {call}}, {input},
                   std::move(output));
}

/// The rows of `left` that are in `right`, for a Semi join, or are not, for an Anti join.
PlanRef match_rows(JoinType type, const PlanRef& left, const PlanRef& right, const SettingsRef& settings) {
  Exprs conjuncts;
  for (size_t index = 0; index < left->output.size(); ++index) {
    conjuncts.push_back(make_call("<=>", make_column_refs({left->output[index], right->output[index]}), settings));
  }
  return make_join({.type = type, .condition = join_conjuncts(conjuncts)}, left, right);
}

/// The left side's names for `columns`, which hold its rows.
ScopeRef names_from(const Relation& left, const Columns& columns) {
  Attributes visible;
  visible.reserve(columns.size());
  for (const Column& column : columns) visible.push_back(with_column(*left.visible()[visible.size()], column));
  return make_scope(std::move(visible));
}

}  // namespace

std::vector<DataType> common_column_types(const Plan& left, const Plan& right, const Settings& settings) {
  if (left.output.size() != right.output.size()) {
    fail("NUM_COLUMNS_MISMATCH", "Both sides of a set operation need the same number of columns, and have {} and {}.",
         left.output.size(), right.output.size());
  }
  std::vector<DataType> types;
  types.reserve(left.output.size());
  for (size_t index = 0; index < left.output.size(); ++index) {
    const DataType& one = left.output[index].type;
    const DataType& other = right.output[index].type;
    std::optional<DataType> type = merge_by_position(one, other);
    if (!type) type = wider_type(one, other, settings);
    if (!type) {
      fail("INCOMPATIBLE_COLUMN_TYPE", "Column {} of a set operation is a {} on one side and a {} on the other.",
           index + 1, one.sql(), other.sql());
    }
    types.push_back(*std::move(type));
  }
  return types;
}

Columns merged_columns(const Plan& left, const Plan& right) {
  Columns columns = left.output;
  for (size_t index = 0; index < columns.size(); ++index) {
    columns[index].id = new_column_id();
    columns[index].nullable = columns[index].nullable || right.output[index].nullable;
  }
  return columns;
}

Relation combine(const SetOperation& operation, const Relation& left_input, const Relation& right_input,
                 const SettingsRef& settings) {
  Relation first = materialize(left_input);
  Relation second = materialize(right_input);
  if (operation.by_name) align_by_name(first, second, operation.allow_missing_columns, settings);
  const std::vector<DataType> types = common_column_types(*first.plan, *second.plan, *settings);
  const PlanRef left = cast_columns(first.plan, types, settings);
  const PlanRef right = cast_columns(second.plan, types, settings);

  Relation result;
  if (operation.kind == SetOperation::Kind::Union) {
    result.plan = make_union(left, right);
    result.scope = names_from(first, result.plan->output);
  } else {
    std::ranges::for_each(left->output, check_comparable);
    const JoinType type = operation.kind == SetOperation::Kind::Intersect ? JoinType::Semi : JoinType::Anti;
    Columns columns = left->output;
    for (size_t index = 0; index < columns.size() && type == JoinType::Semi; ++index) {
      columns[index].nullable = columns[index].nullable && right->output[index].nullable;
    }
    result = {operation.all
                  ? match_rows(type, number_duplicates(left, settings), number_duplicates(right, settings), settings)
                  : match_rows(type, left, right, settings),
              names_from(first, columns), first.frames};
  }
  return operation.all ? result : make_distinct_rows(result);
}

Relation resolve_set_operation(const Plan& plan, const Environment& environment) {
  const Relation left = resolve_plan(plan.inputs[0], environment);
  return combine(plan.as<SetOperation>(), left, resolve_plan(plan.inputs[1], environment), environment.settings);
}

}  // namespace firesteel
