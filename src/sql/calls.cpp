#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/ascii.h"
#include "functions/cast.h"
#include "sql/grammar.h"
#include "text/type_parser.h"

namespace firesteel {
namespace {

ExprRef read_argument(SqlCursor& cursor) {
  const size_t value = cursor.at("=>", 1) ? 2 : 0;
  if (cursor.at("TABLE", value) && at_query(cursor, value)) unsupported("a TABLE argument of a function");
  if (value == 0) return read_expression(cursor);
  NamedArgument argument{.name = cursor.read_name()};
  cursor.expect("=>");
  return make_expr(std::move(argument), {read_expression(cursor)});
}

Exprs read_argument_list(SqlCursor& cursor) {
  if (cursor.at(")")) return {};
  return cursor.read_list([&] { return read_argument(cursor); });
}

void read_null_treatment(SqlCursor& cursor, UnresolvedCall& call) {
  if (cursor.accept("IGNORE NULLS")) call.ignore_nulls = true;
  if (cursor.accept("RESPECT NULLS")) call.ignore_nulls = false;
}

bool is_bare_star(const Expr& expr) {
  const auto* star = expr.try_as<Star>();
  return star != nullptr && star->target.empty() && star->except.empty();
}

/// Whether `keyword` is among the tokens, outside inner parentheses, of the call whose name is next.
bool call_contains(const SqlCursor& cursor, std::string_view keyword) {
  for (size_t ahead = 2; !cursor.at(")", ahead) && !cursor.at_end(ahead);) {
    if (cursor.at(keyword, ahead)) return true;
    ahead = cursor.at("(", ahead) ? cursor.after_parentheses(ahead) : ahead + 1;
  }
  return false;
}

ExprRef read_case(SqlCursor& cursor) {
  const ExprRef subject = cursor.at("WHEN") ? nullptr : read_expression(cursor);
  Exprs arguments;
  cursor.expect("WHEN");
  do {
    ExprRef condition = read_expression(cursor);
    arguments.push_back(subject ? unresolved_call("=", {subject, std::move(condition)}) : condition);
    cursor.expect("THEN");
    arguments.push_back(read_expression(cursor));
  } while (cursor.accept("WHEN"));
  if (cursor.accept("ELSE")) arguments.push_back(read_expression(cursor));
  cursor.expect("END");
  return unresolved_call("when", std::move(arguments));
}

// Each of these reads what lies between the parentheses of a call.

ExprRef read_cast(SqlCursor& cursor, std::string_view name) {
  ExprRef value = read_expression(cursor);
  cursor.expect("AS");
  UnresolvedCast cast{.type = read_data_type(cursor)};
  if (name == "TRY_CAST") cast.mode = CastMode::Try;
  return make_expr(std::move(cast), {std::move(value)});
}

ExprRef read_struct(SqlCursor& cursor, std::string_view /*name*/) {
  return unresolved_call("struct", cursor.at(")") ? Exprs{} : read_select_items(cursor));
}

ExprRef read_extract(SqlCursor& cursor, std::string_view /*name*/) {
  ExprRef field = make_string(cursor.read_name());
  cursor.expect("FROM");
  return unresolved_call("extract", {std::move(field), read_value(cursor)});
}

ExprRef read_position(SqlCursor& cursor, std::string_view /*name*/) {
  ExprRef needle = read_value(cursor);
  cursor.expect("IN");
  return unresolved_call("locate", {std::move(needle), read_value(cursor)});
}

/// `FROM position [FOR length]`.
void read_span(SqlCursor& cursor, Exprs& arguments) {
  cursor.expect("FROM");
  arguments.push_back(read_value(cursor));
  if (cursor.accept("FOR") || cursor.accept(",")) arguments.push_back(read_value(cursor));
}

ExprRef read_substring(SqlCursor& cursor, std::string_view /*name*/) {
  Exprs arguments{read_value(cursor)};
  read_span(cursor, arguments);
  return unresolved_call("substring", std::move(arguments));
}

ExprRef read_overlay(SqlCursor& cursor, std::string_view /*name*/) {
  Exprs arguments{read_value(cursor)};
  cursor.expect("PLACING");
  arguments.push_back(read_value(cursor));
  read_span(cursor, arguments);
  return unresolved_call("overlay", std::move(arguments));
}

ExprRef read_trim(SqlCursor& cursor, std::string_view /*name*/) {
  std::string function = "trim";
  if (cursor.at("LEADING")) function = "ltrim";
  if (cursor.at("TRAILING")) function = "rtrim";
  if (cursor.at_any({"BOTH", "LEADING", "TRAILING"})) cursor.next();
  Exprs arguments;
  if (!cursor.at("FROM")) arguments.push_back(read_value(cursor));
  cursor.expect("FROM");
  arguments.push_back(read_value(cursor));
  return unresolved_call(std::move(function), std::move(arguments));
}

struct SpecialForm {
  std::string_view name;
  /// Without this keyword inside, it is an ordinary call. Empty if it never is.
  std::string_view keyword;
  ExprRef (*read_inside)(SqlCursor& cursor, std::string_view name);
};

constexpr auto kSpecialForms = std::to_array<SpecialForm>({
    {"CAST", "", read_cast},
    {"TRY_CAST", "", read_cast},
    {"STRUCT", "", read_struct},
    {"EXTRACT", "FROM", read_extract},
    {"POSITION", "IN", read_position},
    {"SUBSTR", "FROM", read_substring},
    {"SUBSTRING", "FROM", read_substring},
    {"OVERLAY", "PLACING", read_overlay},
    {"TRIM", "FROM", read_trim},
});

bool at_datetime_unit(const SqlCursor& cursor, size_t ahead) {
  return cursor.at_any({"YEAR", "QUARTER", "MONTH", "WEEK", "DAY", "DAYOFYEAR", "HOUR", "MINUTE", "SECOND",
                        "MILLISECOND", "MICROSECOND"},
                       ahead);
}

/// `timestampadd(DAY, 1, time)` and its kin, whose first argument is a unit and not a column.
ExprRef try_read_unit_call(SqlCursor& cursor) {
  const bool adds = cursor.at_any({"TIMESTAMPADD", "DATEADD", "DATE_ADD"});
  if (!adds && !cursor.at_any({"TIMESTAMPDIFF", "DATEDIFF", "DATE_DIFF", "TIMEDIFF"})) return nullptr;
  const bool is_quoted = cursor.at_kind(TokenKind::String, 2);
  if (!cursor.at(",", 3) || (!is_quoted && !at_datetime_unit(cursor, 2))) return nullptr;
  const size_t start = cursor.position();
  const NameParts name{std::string(cursor.next().text)};
  const std::string unit(cursor.peek(1).text);
  ExprRef call = read_call(cursor, name);
  if (call->children.size() != 3) return call;
  if (is_quoted) cursor.fail_at(start + 2, "INVALID_PARAMETER_VALUE.DATETIME_UNIT", "Write the unit without quotes.");
  return unresolved_call(adds ? "timestampadd" : "timestampdiff",
                         {make_string(unit), call->children[1], call->children[2]});
}

/// CASE can be a column's name too.
bool at_case(const SqlCursor& cursor) {
  return cursor.at_keyword("CASE") &&
         !cursor.at_any({".", "=", "<", ">", "<=", ">=", "<>", "!=", "*", "/", "AS", "IS", "IN"}, 1);
}

}  // namespace

Exprs read_arguments(SqlCursor& cursor) {
  return cursor.read_parenthesized([&] { return read_argument_list(cursor); });
}

ExprRef read_call(SqlCursor& cursor, const NameParts& name) {
  UnresolvedCall call{.name = ascii_lower(fmt::to_string(fmt::join(name, ".")))};
  cursor.expect("(");
  call.distinct = cursor.accept_keyword("DISTINCT");
  if (!call.distinct) cursor.accept_keyword("ALL");
  Exprs arguments = read_argument_list(cursor);
  read_null_treatment(cursor, call);
  cursor.expect(")");
  if (call.name == "count" && !call.distinct && arguments.size() == 1 && is_bare_star(*arguments.front())) {
    arguments = {make_int(1)};
  }
  if (cursor.accept("WITHIN GROUP ( ORDER BY")) {
    call.within_group = read_sort_orders(cursor);
    cursor.expect(")");
  }
  if (cursor.accept("FILTER ( WHERE")) {
    call.filter = read_expression(cursor);
    cursor.expect(")");
  }
  read_null_treatment(cursor, call);
  ExprRef expr = make_expr(std::move(call), std::move(arguments));
  return cursor.accept_keyword("OVER") ? make_expr(read_window(cursor), {std::move(expr)}) : expr;
}

ExprRef try_read_special_form(SqlCursor& cursor) {
  if (at_case(cursor) && cursor.accept("CASE")) return read_case(cursor);
  if (!cursor.at("(", 1)) return nullptr;
  const auto* form = std::ranges::find(kSpecialForms, cursor.keyword(), &SpecialForm::name);
  if (form == kSpecialForms.end()) return try_read_unit_call(cursor);
  if (!form->keyword.empty() && !call_contains(cursor, form->keyword)) return nullptr;
  cursor.next();
  return cursor.read_parenthesized([&] { return form->read_inside(cursor, form->name); });
}

}  // namespace firesteel
