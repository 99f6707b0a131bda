#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

#include "base/ascii.h"
#include "sql/grammar.h"
#include "text/number_text.h"
#include "text/value_text.h"

namespace firesteel {
namespace {

struct JoinPhrase {
  std::string_view phrase;
  JoinType type;
};

constexpr auto kJoinPhrases = std::to_array<JoinPhrase>({
    {"JOIN", JoinType::Inner},
    {"INNER JOIN", JoinType::Inner},
    {"CROSS JOIN", JoinType::Inner},
    {"LEFT JOIN", JoinType::Left},
    {"LEFT OUTER JOIN", JoinType::Left},
    {"RIGHT JOIN", JoinType::Right},
    {"RIGHT OUTER JOIN", JoinType::Right},
    {"FULL JOIN", JoinType::Full},
    {"FULL OUTER JOIN", JoinType::Full},
    {"SEMI JOIN", JoinType::Semi},
    {"LEFT SEMI JOIN", JoinType::Semi},
    {"ANTI JOIN", JoinType::Anti},
    {"LEFT ANTI JOIN", JoinType::Anti},
});

PlanRef read_relation(SqlCursor& cursor);

std::string read_literal_as_text(SqlCursor& cursor) {
  const size_t start = cursor.position();
  const ExprRef value = read_primary(cursor);
  if (!value->is<Literal>()) unsupported(fmt::format("an expression such as {} here", cursor.text_since(start)));
  return value_to_text(value->as<Literal>().value, value->type, TimeZone::named(cursor.settings()->time_zone()));
}

void read_time_travel(SqlCursor& cursor, Options& options) {
  const size_t ahead = cursor.at("FOR") ? 1 : 0;
  const bool by_version = cursor.at_any({"VERSION AS OF", "SYSTEM_VERSION AS OF"}, ahead);
  if (!by_version && !cursor.at_any({"TIMESTAMP AS OF", "SYSTEM_TIME AS OF"}, ahead)) return;
  cursor.move_to(cursor.position() + ahead + 1);
  cursor.expect("AS OF");
  options[by_version ? "versionasof" : "timestampasof"] = read_literal_as_text(cursor);
}

PlanRef read_table(SqlCursor& cursor, NameParts name) {
  UnresolvedTable table{.name = std::move(name), .options = cursor.parameters().table_options};
  read_time_travel(cursor, table.options);
  if (cursor.accept("WITH (")) table.options.merge(read_options(cursor));
  return make_plan(std::move(table));
}

PlanRef read_table_function(SqlCursor& cursor, const NameParts& name) {
  return make_plan(
      TableFunction{.name = ascii_lower(fmt::to_string(fmt::join(name, "."))), .arguments = read_arguments(cursor)});
}

PlanRef read_sample_and_alias(SqlCursor& cursor, const PlanRef& input) {
  const PlanRef sampled = try_read_sample(cursor, input);
  return read_table_alias(cursor, sampled ? sampled : input);
}

PlanRef read_derived_table(SqlCursor& cursor) {
  const PlanRef query = read_parenthesized_query(cursor);
  PlanRef plan = read_sample_and_alias(cursor, query);
  if (plan != query && plan->is<TableAlias>()) return plan;
  return make_plan(TableAlias{.name = {"__auto_generated_subquery_name"}}, {std::move(plan)});
}

bool at_inline_table(const SqlCursor& cursor) {
  return cursor.at("VALUES") && at_query(cursor) && !at_clause(cursor, 1);
}

PlanRef read_relation_primary(SqlCursor& cursor) {
  const SqlCursor::Nesting nesting(cursor);
  if (at_inline_table(cursor)) return read_inline_table(cursor);
  if (cursor.at("(")) {
    if (at_query(cursor, 1)) return read_derived_table(cursor);
    return read_sample_and_alias(cursor, cursor.read_parenthesized([&] { return read_relation(cursor); }));
  }
  if (!cursor.at_name()) cursor.fail_expecting("a table");
  NameParts name = cursor.read_multipart_name();
  if (cursor.at("(")) return read_table_alias(cursor, read_table_function(cursor, name));
  return read_sample_and_alias(cursor, read_table(cursor, std::move(name)));
}

bool accept_lateral(SqlCursor& cursor) {
  if (!cursor.accept_keyword("LATERAL")) return false;
  const bool is_correlatable =
      cursor.at("(") ? at_query(cursor, 1) : cursor.at("(", cursor.after_name(0)) && !cursor.at("VALUES");
  if (!is_correlatable) {
    cursor.fail_at(cursor.position(), "INVALID_SQL_SYNTAX.LATERAL_WITHOUT_SUBQUERY_OR_TABLE_VALUED_FUNC",
                   "LATERAL goes before a subquery or a table function.");
  }
  return true;
}

void check_join(const SqlCursor& cursor, size_t start, const UnresolvedJoin& join, bool is_cross) {
  if (join.natural && (is_cross || join.lateral)) {
    cursor.fail_at(start, "INCOMPATIBLE_JOIN_TYPES", "A NATURAL join can be neither CROSS nor LATERAL.");
  }
  if (!join.lateral) return;
  if (!join.using_columns.empty()) {
    cursor.fail_at(start, "UNSUPPORTED_FEATURE.LATERAL_JOIN_USING", "A LATERAL join takes ON, not USING.");
  }
  if (join.type != JoinType::Inner && join.type != JoinType::Left) {
    cursor.fail_at(start, "INVALID_LATERAL_JOIN_TYPE", "A LATERAL join is INNER, CROSS or LEFT OUTER.");
  }
}

/// The joins and pivots that follow a relation.
PlanRef read_extensions(SqlCursor& cursor, PlanRef plan) {
  while (true) {
    PlanRef extended = try_read_join(cursor, plan);
    if (!extended) extended = try_read_pivot(cursor, plan);
    if (!extended) return plan;
    plan = std::move(extended);
  }
}

PlanRef read_relation(SqlCursor& cursor) {
  cursor.accept_keyword("LATERAL");
  return read_extensions(cursor, read_relation_primary(cursor));
}

/// As in Spark, a comma binds as tightly as JOIN does, unless a setting asks for the standard's order.
PlanRef read_comma_join(SqlCursor& cursor, const PlanRef& left) {
  const UnresolvedJoin join{.lateral = accept_lateral(cursor)};
  if (cursor.settings()->ansi() && cursor.is_enabled("spark.sql.ansi.relationPrecedence")) {
    return make_plan(join, {left, read_relation(cursor)});
  }
  return read_extensions(cursor, make_plan(join, {left, read_relation_primary(cursor)}));
}

PlanRef read_lateral_view(SqlCursor& cursor, PlanRef input) {
  LateralView view{.outer = cursor.accept("OUTER")};
  const std::string name = ascii_lower(fmt::to_string(fmt::join(cursor.read_multipart_name(), ".")));
  view.generator = unresolved_call(name, read_arguments(cursor));
  // In `explode(a) AS b`, "AS" is the view's name.
  view.table_name = cursor.read_name();
  if (cursor.accept("AS") || (cursor.at_name() && !at_clause(cursor) && !at_pivot(cursor))) {
    view.column_names = cursor.read_list([&] { return cursor.read_name(); });
  }
  return make_plan(std::move(view), {std::move(input)});
}

/// `10 PERCENT` or `BUCKET 1 OUT OF 10`.
double read_sample_fraction(SqlCursor& cursor) {
  if (cursor.accept("BUCKET")) {
    const auto buckets = static_cast<double>(cursor.read_integer());
    cursor.expect("OUT OF");
    const auto total = static_cast<double>(cursor.read_integer());
    if (cursor.at("ON")) unsupported("TABLESAMPLE (BUCKET ... ON ...)");
    return buckets / total;
  }
  const std::optional<double> percentage = parse_double(read_literal_as_text(cursor));
  if (!percentage) cursor.fail_expecting("a number before it");
  cursor.expect("PERCENT");
  return *percentage / 100;
}

}  // namespace

PlanRef read_from_clause(SqlCursor& cursor) {
  PlanRef plan = read_relation(cursor);
  while (cursor.accept(",")) plan = read_comma_join(cursor, plan);
  plan = read_lateral_views(cursor, std::move(plan));
  if (at_pivot(cursor)) {
    cursor.fail_at(
        cursor.position(),
        cursor.at("PIVOT") ? "NOT_ALLOWED_IN_FROM.LATERAL_WITH_PIVOT" : "NOT_ALLOWED_IN_FROM.LATERAL_WITH_UNPIVOT",
        "This cannot follow a LATERAL VIEW.");
  }
  return plan;
}

PlanRef read_inline_table(SqlCursor& cursor) {
  cursor.expect("VALUES");
  InlineTable table{.rows = cursor.read_list([&] { return row_fields(read_expression(cursor)); })};
  return read_table_alias(cursor, make_plan(std::move(table)));
}

PlanRef read_lateral_views(SqlCursor& cursor, PlanRef input) {
  while (cursor.accept("LATERAL VIEW")) input = read_lateral_view(cursor, std::move(input));
  return input;
}

Options read_options(SqlCursor& cursor) {
  Options options;
  do {
    const std::string key = cursor.at_kind(TokenKind::String)
                                ? string_token_value(cursor.next().text, cursor.dialect())
                                : fmt::to_string(fmt::join(cursor.read_multipart_name(), "."));
    cursor.accept("=");
    options[ascii_lower(key)] = read_literal_as_text(cursor);
  } while (cursor.accept(","));
  cursor.expect(")");
  return options;
}

PlanRef try_read_join(SqlCursor& cursor, const PlanRef& left) {
  const size_t start = cursor.position();
  UnresolvedJoin join{.natural = cursor.accept("NATURAL")};
  const bool is_cross = cursor.at("CROSS");
  const auto* found = std::ranges::find_if(kJoinPhrases, [&](const auto& entry) { return cursor.at(entry.phrase); });
  if (found == kJoinPhrases.end()) {
    if (join.natural) cursor.fail_expecting("'JOIN'");
    return nullptr;
  }
  cursor.expect(found->phrase);
  join.type = found->type;
  join.lateral = accept_lateral(cursor);
  PlanRef right = read_relation_primary(cursor);
  if (!join.natural && cursor.accept("ON")) {
    join.condition = read_expression(cursor);
  } else if (!join.natural && cursor.accept("USING")) {
    join.using_columns = cursor.read_name_list();
  }
  check_join(cursor, start, join, is_cross);
  return make_plan(std::move(join), {left, std::move(right)});
}

PlanRef try_read_sample(SqlCursor& cursor, const PlanRef& input) {
  if (!cursor.at("TABLESAMPLE (")) return nullptr;
  const bool counts_rows = cursor.at("ROWS", cursor.after_parentheses(1) - 2);
  cursor.expect("TABLESAMPLE (");
  const size_t start = cursor.position();
  const ExprRef rows = counts_rows ? read_expression(cursor) : nullptr;
  const double fraction = counts_rows ? 1 : read_sample_fraction(cursor);
  cursor.expect(counts_rows ? "ROWS )" : ")");
  const int64_t seed = cursor.accept("REPEATABLE") ? cursor.read_parenthesized([&] { return cursor.read_integer(); })
                                                   : int64_t{std::random_device{}()};
  if (counts_rows) return make_plan(UnresolvedLimit{.count = rows}, {input});
  if (const bool is_share = fraction >= 0 && fraction <= 1; !is_share) {
    cursor.fail_at(start, "INVALID_PARAMETER_VALUE.DOUBLE", "A sample takes between none and all of the rows.");
  }
  return make_plan(Sample{.upper = fraction, .seed = seed}, {input});
}

}  // namespace firesteel
