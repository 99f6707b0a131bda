#include <algorithm>

#include "sql/grammar.h"

namespace firesteel {
namespace {

/// Whether a word such as VALUES begins a query, and is not a column's name.
bool at_query_keyword(const SqlCursor& cursor, size_t ahead) {
  if (cursor.at_item_end(ahead + 1)) return false;
  if (cursor.at("SELECT", ahead)) return true;
  if (!cursor.at_any({"WITH", "FROM", "TABLE", "VALUES"}, ahead)) return false;
  if (cursor.at_kind(TokenKind::Symbol, ahead + 1)) return cursor.at_any({"(", "-", ":", "?"}, ahead + 1);
  return !cursor.at_any({"IS", "IN", "AS", "AND", "OR", "BETWEEN", "LIKE"}, ahead + 1);
}

With::Definition read_cte(SqlCursor& cursor) {
  With::Definition definition{.name = cursor.read_name()};
  if (cursor.at("(") && !at_query(cursor, 1)) definition.column_names = cursor.read_name_list();
  if (cursor.accept("MAX RECURSION LEVEL")) definition.max_levels = cursor.read_integer();
  cursor.accept("AS");
  definition.plan = read_parenthesized_query(cursor);
  return definition;
}

With read_ctes(SqlCursor& cursor) {
  With with{.recursive = cursor.at("RECURSIVE") && !cursor.at_any({"AS", "("}, 1) && cursor.accept("RECURSIVE")};
  do {
    const size_t start = cursor.position();
    With::Definition definition = read_cte(cursor);
    const bool is_taken = std::ranges::any_of(with.definitions, [&](const With::Definition& earlier) {
      return same_name(earlier.name, definition.name, cursor.settings()->case_sensitive());
    });
    if (is_taken) cursor.fail_at(start, "DUPLICATED_CTE_NAMES", "This WITH clause already defines that name.");
    if (definition.max_levels && !with.recursive) {
      cursor.fail_at(start, "PARSE_SYNTAX_ERROR", "MAX RECURSION LEVEL needs WITH RECURSIVE.");
    }
    with.definitions.push_back(std::move(definition));
  } while (cursor.accept(","));
  return with;
}

std::vector<UnresolvedHint> read_hints(SqlCursor& cursor) {
  std::vector<UnresolvedHint> hints;
  while (cursor.accept("/*+")) {
    do {
      hints.push_back({.name = cursor.read_name()});
      if (cursor.at("(")) hints.back().parameters = read_arguments(cursor);
      cursor.accept(",");
    } while (!cursor.accept("*/"));
  }
  return hints;
}

/// `SELECT a, FROM t` reads as a column called "from" with the alias t.
void refuse_trailing_comma(const Exprs& items) {
  if (items.size() < 2) return;
  for (const ExprRef& item : items) {
    const auto* column = item->is<Alias>() ? item->children.front()->try_as<UnresolvedColumn>() : nullptr;
    if (column != nullptr && column->parts.size() == 1 && same_name(column->parts.front(), "from", false)) {
      fail("TRAILING_COMMA_IN_SELECT", "Remove the comma between the select list and FROM.");
    }
  }
}

/// The clauses after FROM.
PlanRef read_select_body(SqlCursor& cursor, SelectClause clause, PlanRef input) {
  input = read_lateral_views(cursor, std::move(input));
  if (cursor.accept("WHERE")) input = make_plan(Filter{.condition = read_expression(cursor)}, {input});
  if (cursor.accept("GROUP BY")) read_grouping(cursor, clause.select);
  if (cursor.accept("HAVING")) clause.select.having = read_expression(cursor);
  skip_window_clause(cursor);
  return std::move(clause).over(std::move(input));
}

PlanRef read_select(SqlCursor& cursor) {
  SelectClause clause = read_select_clause(cursor);
  const bool has_from = cursor.accept("FROM");
  if (!has_from) refuse_trailing_comma(clause.select.items);
  return read_select_body(cursor, std::move(clause), has_from ? read_from_clause(cursor) : make_plan(OneRow{}));
}

/// `FROM relation`, with any number of SELECTs after it, whose rows are put together.
PlanRef read_from_first(SqlCursor& cursor) {
  const PlanRef input = read_from_clause(cursor);
  if (cursor.at("INSERT")) unsupported("FROM ... INSERT");
  PlanRef result;
  while (cursor.at("SELECT")) {
    PlanRef body = read_result_clauses(cursor, read_select_body(cursor, read_select_clause(cursor), input));
    result = result ? make_plan(SetOperation{.all = true}, {result, std::move(body)}) : body;
  }
  return result ? result : input;
}

PlanRef read_intersections(SqlCursor& cursor) {
  PlanRef plan = read_query_primary(cursor);
  while (cursor.at("INTERSECT") && !cursor.is_enabled("spark.sql.legacy.setopsPrecedence.enabled")) {
    if (const auto operation = try_read_set_operator(cursor))
      plan = make_plan(*operation, {plan, read_query_primary(cursor)});
  }
  return plan;
}

PlanRef read_set_operations(SqlCursor& cursor) {
  PlanRef plan = read_intersections(cursor);
  while (const auto operation = try_read_set_operator(cursor)) {
    plan = make_plan(*operation, {plan, read_intersections(cursor)});
  }
  return plan;
}

PlanRef sorted(PlanRef input, std::vector<SortOrder> orders, bool global) {
  return make_plan(OrderBy{.orders = std::move(orders), .global = global}, {std::move(input)});
}

PlanRef read_ordering(SqlCursor& cursor, PlanRef input) {
  if (cursor.accept("ORDER BY")) return sorted(std::move(input), read_sort_orders(cursor), /*global=*/true);
  if (cursor.accept("CLUSTER BY")) {
    const Exprs keys = read_expressions(cursor);
    std::vector<SortOrder> orders;
    for (const ExprRef& key : keys) orders.push_back({.expr = key});
    return sorted(make_plan(Repartition{.keys = keys}, {std::move(input)}), std::move(orders), /*global=*/false);
  }
  if (cursor.accept("DISTRIBUTE BY")) input = make_plan(Repartition{.keys = read_expressions(cursor)}, {input});
  return cursor.accept("SORT BY") ? sorted(std::move(input), read_sort_orders(cursor), /*global=*/false) : input;
}

}  // namespace

bool at_query(const SqlCursor& cursor, size_t ahead) {
  size_t inside = ahead;
  while (cursor.peek(inside).closing_distance > 0) ++inside;
  if (!at_query_keyword(cursor, inside)) return false;
  for (; ahead < inside; ++ahead) {
    const size_t after = cursor.after_parentheses(ahead);
    if (!cursor.at_end(after) && !cursor.at_any({")", "|>"}, after) && !at_clause(cursor, after)) return false;
  }
  return true;
}

PlanRef read_query(SqlCursor& cursor) {
  const SqlCursor::Nesting nesting(cursor);
  std::optional<With> with;
  if (cursor.accept("WITH")) with = read_ctes(cursor);
  PlanRef plan = read_result_clauses(cursor, read_set_operations(cursor));
  while (cursor.accept("|>")) plan = read_pipe_operator(cursor, std::move(plan));
  return with ? make_plan(std::move(*with), {std::move(plan)}) : plan;
}

PlanRef read_parenthesized_query(SqlCursor& cursor) {
  return cursor.read_parenthesized([&] { return read_query(cursor); });
}

PlanRef read_query_primary(SqlCursor& cursor) {
  if (cursor.at("SELECT")) return read_select(cursor);
  if (cursor.at("(")) return read_parenthesized_query(cursor);
  if (cursor.at("VALUES")) return read_inline_table(cursor);
  if (cursor.accept("FROM")) return read_from_first(cursor);
  if (cursor.accept("TABLE")) {
    return make_plan(
        UnresolvedTable{.name = cursor.read_multipart_name(), .options = cursor.parameters().table_options});
  }
  if (cursor.at_any({"INSERT INTO", "INSERT OVERWRITE", "MERGE INTO", "DELETE FROM"})) unsupported(cursor.keyword());
  cursor.fail_expecting("a query");
}

std::optional<SetOperation> try_read_set_operator(SqlCursor& cursor) {
  SetOperation operation;
  if (cursor.accept("INTERSECT")) {
    operation.kind = SetOperation::Kind::Intersect;
  } else if (cursor.accept("EXCEPT") || cursor.accept("MINUS")) {
    operation.kind = SetOperation::Kind::Except;
  } else if (!cursor.accept("UNION")) {
    return std::nullopt;
  }
  operation.all = !cursor.accept("DISTINCT") && cursor.accept("ALL");
  return operation;
}

PlanRef SelectClause::over(PlanRef input) && {
  PlanRef plan = make_plan(std::move(select), {std::move(input)});
  for (auto hint = hints.rbegin(); hint != hints.rend(); ++hint) plan = make_plan(std::move(*hint), {plan});
  return plan;
}

SelectClause read_select_clause(SqlCursor& cursor) {
  cursor.expect("SELECT");
  if (cursor.at("TRANSFORM (") && cursor.at_any({"USING", "ROW FORMAT"}, cursor.after_parentheses(1))) {
    unsupported("SELECT TRANSFORM");
  }
  SelectClause clause{.hints = read_hints(cursor)};
  clause.select.distinct = cursor.accept_keyword("DISTINCT");
  if (!clause.select.distinct && !cursor.at(".", 1)) cursor.accept_keyword("ALL");
  clause.select.items = read_select_list(cursor);
  return clause;
}

PlanRef read_result_clauses(SqlCursor& cursor, PlanRef input) {
  input = read_ordering(cursor, std::move(input));
  if (cursor.at_any({"CLUSTER BY", "DISTRIBUTE BY", "SORT BY"})) {
    cursor.fail_at(cursor.position(), "UNSUPPORTED_FEATURE.COMBINATION_QUERY_RESULT_CLAUSES",
                   "Of ORDER, CLUSTER, DISTRIBUTE and SORT BY, only DISTRIBUTE BY and then SORT BY go together.");
  }
  skip_window_clause(cursor);
  UnresolvedLimit limit;
  if (!cursor.accept("LIMIT ALL") && cursor.accept("LIMIT")) limit.count = read_expression(cursor);
  if (cursor.accept("OFFSET")) limit.offset = read_expression(cursor);
  return limit.count || limit.offset ? make_plan(std::move(limit), {std::move(input)}) : input;
}

}  // namespace firesteel
