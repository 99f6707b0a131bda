#include "connect/frame/column_names.h"
#include "connect/frame/frame_methods.h"

namespace firesteel {
namespace {

Exprs resolve_names(const DerivedInput& input, const Names& names) {
  if (names.empty()) return make_column_refs(input.columns);
  Exprs resolved;
  for (const std::string& name : names) resolved.push_back(input.resolve(column_named(name)));
  return resolved;
}

void refuse_nested_fields(const Exprs& chosen, const Names& names) {
  for (size_t index = 0; index < names.size(); ++index) {
    if (!chosen[index]->is<ColumnRef>()) unsupported(fmt::format("changing the nested field `{}`", names[index]));
  }
}

/// Applies `change` to each of the input's columns that is among `chosen`, with its position there.
PlanRef change_columns(const DerivedInput& input, const Exprs& chosen,
                       FunctionRef<ExprRef(const ExprRef&, size_t)> change) {
  std::map<ColumnId, size_t> positions;
  for (size_t index = 0; index < chosen.size(); ++index) {
    if (const auto* reference = chosen[index]->try_as<ColumnRef>()) positions.emplace(reference->id, index);
  }
  Exprs outputs;
  for (const Column& column : input.columns) {
    const ExprRef reference = make_column_ref(column);
    const auto found = positions.find(column.id);
    const ExprRef changed = found == positions.end() ? reference : change(reference, found->second);
    outputs.push_back(changed == reference ? reference : aliased(changed, column.name));
  }
  return make_plan(Project{std::move(outputs)}, {input.plan});
}

bool same_kind_of_value(const DataType& left, const DataType& right) {
  return left.is_numeric() ? right.is_numeric() : left.kind() == right.kind();
}

ExprRef nan_as_null(const ExprRef& value) {
  return value->type.is_floating() ? unresolved_call("nanvl", {value, make_literal(Value(), value->type)}) : value;
}

ExprRef filled(const ExprRef& column, const ExprRef& value) {
  return unresolved_call("coalesce", {nan_as_null(column), cast_to(value, column->type)});
}

ExprRef replaced(const ExprRef& column, const ExprPairs& replacements) {
  Exprs branches;
  for (const auto& [from, to] : replacements) {
    branches.push_back(unresolved_call("=", {column, from}));
    branches.push_back(cast_to(to, column->type));
  }
  branches.push_back(column);
  return unresolved_call("when", std::move(branches));
}

ExprRef has_enough_present(const Exprs& values, std::optional<int32_t> least_present) {
  ExprRef all = make_boolean(true);
  ExprRef count = make_int(0);
  for (const ExprRef& value : values) {
    const ExprRef present = unresolved_call("isnotnull", {nan_as_null(value)});
    all = unresolved_call("and", {all, present});
    count = unresolved_call("+", {count, cast_to(present, TypeKind::Int)});
  }
  return least_present ? unresolved_call(">=", {count, make_int(*least_present)}) : all;
}

}  // namespace

PlanRef fill_missing(const PlanRef& input, Names names, ExprRef value) {
  const auto expand = [names = std::move(names), value = std::move(value)](const DerivedInput& frame) {
    return change_columns(frame, resolve_names(frame, names), [&](const ExprRef& column, size_t) {
      return same_kind_of_value(column->type, value->type) ? filled(column, value) : column;
    });
  };
  return make_plan(Derived{expand}, {input});
}

PlanRef fill_missing_by_column(const PlanRef& input, Names names, Exprs values) {
  if (names.empty()) return input;
  const auto expand = [names = std::move(names), values = std::move(values)](const DerivedInput& frame) {
    const Exprs chosen = resolve_names(frame, names);
    refuse_nested_fields(chosen, names);
    return change_columns(frame, chosen,
                          [&](const ExprRef& column, size_t index) { return filled(column, values[index]); });
  };
  return make_plan(Derived{expand}, {input});
}

PlanRef drop_missing(const PlanRef& input, Names names, std::optional<int32_t> least_present) {
  const auto expand = [names = std::move(names), least_present](const DerivedInput& frame) {
    return make_plan(Filter{has_enough_present(resolve_names(frame, names), least_present)}, {frame.plan});
  };
  return make_plan(Derived{expand}, {input});
}

PlanRef replace_values(const PlanRef& input, Names names, ExprPairs replacements) {
  if (replacements.empty()) return input;
  if (names == Names{"*"}) names.clear();
  const auto expand = [names = std::move(names), replacements = std::move(replacements)](const DerivedInput& frame) {
    const Exprs chosen = resolve_names(frame, names);
    refuse_nested_fields(chosen, names);
    return change_columns(frame, chosen, [&](const ExprRef& column, size_t) {
      return same_kind_of_value(column->type, replacements.front().first->type) ? replaced(column, replacements)
                                                                                : column;
    });
  };
  return make_plan(Derived{expand}, {input});
}

}  // namespace firesteel
