#include <algorithm>

#include "functions/registry.h"
#include "sql/grammar.h"

namespace firesteel {
namespace {

/// Outside windows and subqueries.
bool has_aggregate(const ExprRef& expr) {
  if (expr->is<UnresolvedWindow>()) return std::ranges::any_of(expr->children.front()->children, has_aggregate);
  if (const auto* call = expr->try_as<UnresolvedCall>()) {
    const FunctionDefinition* function = FunctionRegistry::builtins().find(call->name);
    if (function != nullptr && function->aggregate) return true;
  }
  return std::ranges::any_of(expr->children, has_aggregate);
}

void refuse_aggregates(const Exprs& items, std::string_view operator_name) {
  if (std::ranges::none_of(items, has_aggregate)) return;
  fail("PIPE_OPERATOR_CONTAINS_AGGREGATE_FUNCTION", "|> {} cannot aggregate. Use |> AGGREGATE.", operator_name);
}

/// Hides the columns that earlier operators dropped, which WHERE and ORDER BY could otherwise reach.
PlanRef sealed(PlanRef input) { return make_plan(TableAlias{}, {std::move(input)}); }

PlanRef read_pipe_select(SqlCursor& cursor, PlanRef input) {
  SelectClause clause = read_select_clause(cursor);
  refuse_aggregates(clause.select.items, "SELECT");
  skip_window_clause(cursor);
  return std::move(clause).over(std::move(input));
}

PlanRef read_pipe_extend(SqlCursor& cursor, PlanRef input) {
  Select select{.items = read_select_list(cursor)};
  refuse_aggregates(select.items, "EXTEND");
  if (std::ranges::any_of(select.items, [](const ExprRef& item) { return item->is<Star>(); })) {
    fail("INVALID_USAGE_OF_STAR_OR_REGEX", "|> EXTEND keeps every column already, and takes no *.");
  }
  select.items.insert(select.items.begin(), make_expr(Star{}));
  return make_plan(std::move(select), {std::move(input)});
}

/// Each assignment sees those before it.
PlanRef read_pipe_set(SqlCursor& cursor, PlanRef input) {
  do {
    std::string name = cursor.read_name();
    cursor.expect("=");
    const Exprs columns{aliased(read_expression(cursor), std::move(name))};
    refuse_aggregates(columns, "SET");
    input = make_plan(WithColumns{.columns = columns, .must_exist = true}, {input});
  } while (cursor.accept(","));
  return input;
}

PlanRef read_pipe_drop(SqlCursor& cursor, PlanRef input) {
  const Star rest{.except = cursor.read_list([&] { return NameParts{cursor.read_name()}; })};
  return make_plan(Select{.items = {make_expr(rest)}}, {std::move(input)});
}

PlanRef read_pipe_where(SqlCursor& cursor, PlanRef input) {
  Filter filter{.condition = read_expression(cursor)};
  if (at_window_clause(cursor)) {
    cursor.fail_at(cursor.position(), "NOT_ALLOWED_IN_PIPE_OPERATOR_WHERE.WINDOW_CLAUSE", "|> WHERE takes no windows.");
  }
  return make_plan(std::move(filter), {sealed(std::move(input))});
}

/// An integer among the keys is a position in the input's columns.
ExprRef resolve_ordinal(const ExprRef& key, const Columns& columns) {
  if (!key->is<Literal>() || !key->type.is(TypeKind::Int) || key->as<Literal>().value.is_null()) return key;
  const int64_t ordinal = key->as<Literal>().value.integer();
  if (ordinal < 1 || ordinal > std::ssize(columns)) {
    fail("GROUP_BY_POS_OUT_OF_RANGE", "GROUP BY {} is not among the {} columns of the input.", ordinal, columns.size());
  }
  return make_column_ref(columns[ordinal - 1]);
}

Exprs read_pipe_keys(SqlCursor& cursor) {
  if (cursor.at_any({"ALL", "ROLLUP (", "CUBE (", "GROUPING SETS"})) {
    cursor.fail_at(cursor.position(), "UNSUPPORTED_FEATURE.PIPE_OPERATOR_AGGREGATE_UNSUPPORTED_CASE",
                   "|> AGGREGATE groups by a plain list of expressions.");
  }
  return read_select_items(cursor);
}

PlanRef read_pipe_aggregate(SqlCursor& cursor, PlanRef input) {
  GroupBy group_by;
  if (!cursor.at("GROUP BY")) group_by.aggregates = read_select_items(cursor);
  if (cursor.accept("GROUP BY")) group_by.keys = read_pipe_keys(cursor);
  if (!std::ranges::all_of(group_by.aggregates, has_aggregate)) {
    fail("PIPE_OPERATOR_AGGREGATE_EXPRESSION_CONTAINS_NO_AGGREGATE_FUNCTION",
         "Each item of |> AGGREGATE needs an aggregate function. Put the keys after GROUP BY.");
  }
  const auto expand = [group_by](const DerivedInput& source) {
    GroupBy resolved = group_by;
    for (ExprRef& key : resolved.keys) key = resolve_ordinal(key, source.columns);
    return make_plan(std::move(resolved), {source.plan});
  };
  return make_plan(Derived{.expand = expand}, {std::move(input)});
}

PlanRef read_pipe_result_clause(SqlCursor& cursor, PlanRef input) {
  const size_t start = cursor.position();
  const PlanRef source = sealed(std::move(input));
  PlanRef plan = read_result_clauses(cursor, source);
  if (cursor.position() == start) cursor.fail_expecting("a pipe operator");
  if (plan->is<UnresolvedLimit>() && plan->inputs.front() != source) {
    cursor.fail_at(start, "MULTIPLE_QUERY_RESULT_CLAUSES_WITH_PIPE_OPERATORS", "Give LIMIT a |> of its own.");
  }
  return plan;
}

}  // namespace

PlanRef read_pipe_operator(SqlCursor& cursor, PlanRef input) {
  if (cursor.at("SELECT")) return read_pipe_select(cursor, std::move(input));
  if (cursor.accept("EXTEND")) return read_pipe_extend(cursor, std::move(input));
  if (cursor.accept("SET")) return read_pipe_set(cursor, std::move(input));
  if (cursor.accept("DROP")) return read_pipe_drop(cursor, std::move(input));
  if (cursor.accept("WHERE")) return read_pipe_where(cursor, std::move(input));
  if (cursor.accept("AGGREGATE")) return read_pipe_aggregate(cursor, std::move(input));
  if (cursor.accept("AS")) return make_plan(TableAlias{.name = {cursor.read_name()}}, {std::move(input)});
  if (const auto operation = try_read_set_operator(cursor))
    return make_plan(*operation, {input, read_query_primary(cursor)});
  for (const auto try_read : {try_read_join, try_read_pivot, try_read_sample}) {
    if (PlanRef plan = try_read(cursor, input)) return plan;
  }
  return read_pipe_result_clause(cursor, std::move(input));
}

}  // namespace firesteel
