#include <algorithm>
#include <array>
#include <span>

#include "sql/grammar.h"
#include "text/utf8.h"

// Operators and predicates, from the loosest binding to the tightest.

namespace firesteel {
namespace {

enum class Precedence : uint8_t { Comparison, BitwiseOr, BitwiseXor, BitwiseAnd, Shift, Sum, Product, Unary };

struct BinaryOperator {
  std::string_view phrase;
  std::string_view function;
  Precedence precedence;
  bool negated = false;
};

/// The lexer gives each `>` alone, so the longer phrases come first.
constexpr auto kBinaryOperators = std::to_array<BinaryOperator>({
    {"> > >", ">>>", Precedence::Shift},
    {"> >", ">>", Precedence::Shift},
    {"<<", "<<", Precedence::Shift},
    {"=", "=", Precedence::Comparison},
    {"==", "=", Precedence::Comparison},
    {"<>", "=", Precedence::Comparison, true},
    {"!=", "=", Precedence::Comparison, true},
    {"<=>", "<=>", Precedence::Comparison},
    {"<", "<", Precedence::Comparison},
    {"<=", "<=", Precedence::Comparison},
    {"!>", "<=", Precedence::Comparison},
    {">", ">", Precedence::Comparison},
    {">=", ">=", Precedence::Comparison},
    {"!<", ">=", Precedence::Comparison},
    {"|", "|", Precedence::BitwiseOr},
    {"^", "^", Precedence::BitwiseXor},
    {"&", "&", Precedence::BitwiseAnd},
    {"+", "+", Precedence::Sum},
    {"-", "-", Precedence::Sum},
    {"||", "concat", Precedence::Sum},
    {"*", "*", Precedence::Product},
    {"/", "/", Precedence::Product},
    {"%", "%", Precedence::Product},
    {"DIV", "div", Precedence::Product},
});

ExprRef negate_if(bool negated, ExprRef expr) { return negated ? unresolved_call("not", {std::move(expr)}) : expr; }

/// A balanced tree, as Spark builds it: thousands of ORs stay shallow.
ExprRef combine(std::string_view function, std::span<const ExprRef> operands) {
  if (operands.size() == 1) return operands.front();
  const size_t half = (operands.size() + 1) / 2;
  return unresolved_call(std::string(function),
                         {combine(function, operands.first(half)), combine(function, operands.subspan(half))});
}

/// A shift's tokens must touch.
bool at_operator(const SqlCursor& cursor, std::string_view phrase) {
  const size_t last = phrase.starts_with("> ") ? phrase.size() / 2 : 0;
  return cursor.at(phrase) && cursor.peek(last).text.data() == cursor.peek().text.data() + last;
}

const BinaryOperator* find_binary_operator(const SqlCursor& cursor) {
  const bool is_symbol = cursor.at_kind(TokenKind::Symbol) && !cursor.at_item_end();
  if (!is_symbol && !cursor.at_keyword("DIV")) return nullptr;
  const auto* found =
      std::ranges::find_if(kBinaryOperators, [&](const auto& entry) { return at_operator(cursor, entry.phrase); });
  return found == kBinaryOperators.end() ? nullptr : found;
}

ExprRef read_unary(SqlCursor& cursor) {
  const bool is_negative_number =
      cursor.at("-") && (cursor.at_kind(TokenKind::Integer, 1) || cursor.at_kind(TokenKind::Number, 1));
  if (is_negative_number || !cursor.at_any({"-", "+", "~"})) return read_primary(cursor);
  const SqlCursor::Nesting nesting(cursor);
  const std::string_view symbol = cursor.next().text;
  if (symbol == "~") return unresolved_call("~", {read_unary(cursor)});
  return unresolved_call(symbol == "-" ? "$minus" : "positive", {read_unary(cursor)});
}

/// Reads operands joined by operators that bind at least as tightly as `loosest`.
ExprRef read_binary(SqlCursor& cursor, Precedence loosest) {
  ExprRef left = read_unary(cursor);
  while (const BinaryOperator* found = find_binary_operator(cursor)) {
    if (found->precedence < loosest) break;
    cursor.expect(found->phrase);
    ExprRef right = read_binary(cursor, static_cast<Precedence>(static_cast<int>(found->precedence) + 1));
    left = negate_if(found->negated, unresolved_call(std::string(found->function), {left, std::move(right)}));
  }
  return left;
}

bool accept_not(SqlCursor& cursor) {
  if (cursor.at("!") && !cursor.is_enabled("spark.sql.legacy.bangEqualsNot")) {
    cursor.fail_at(cursor.position(), "SYNTAX_DISCONTINUED.BANG_EQUALS_NOT", "Write NOT here, not '!'.");
  }
  return cursor.accept("NOT") || cursor.accept("!");
}

ExprRef read_is_predicate(SqlCursor& cursor, const ExprRef& value) {
  const bool negated = accept_not(cursor);
  if (cursor.accept("NULL") || cursor.accept("UNKNOWN"))
    return unresolved_call(negated ? "isnotnull" : "isnull", {value});
  if (cursor.accept("DISTINCT FROM")) return negate_if(!negated, unresolved_call("<=>", {value, read_value(cursor)}));
  const bool truth = cursor.accept("TRUE");
  if (!truth && !cursor.accept("FALSE")) cursor.fail_expecting("NULL, TRUE, FALSE, UNKNOWN or DISTINCT FROM");
  return negate_if(negated, unresolved_call("<=>", {value, make_boolean(truth)}));
}

ExprRef read_in_predicate(SqlCursor& cursor, const ExprRef& value) {
  // `IN ((SELECT ...))` is a list of one scalar subquery.
  const bool is_single_item = cursor.at("(", 1) && cursor.at(")", cursor.after_parentheses(1));
  if (at_query(cursor, 1) && !is_single_item) {
    return make_expr(Subquery{.kind = SubqueryKind::In, .plan = read_parenthesized_query(cursor)}, row_fields(value));
  }
  Exprs arguments = cursor.read_parenthesized([&] { return read_expressions(cursor); });
  arguments.insert(arguments.begin(), value);
  return unresolved_call("in", std::move(arguments));
}

ExprRef read_between_predicate(SqlCursor& cursor, const ExprRef& value) {
  ExprRef lower = read_value(cursor);
  cursor.expect("AND");
  return unresolved_call("between", {value, std::move(lower), read_value(cursor)});
}

/// `ANY (patterns)` or `ALL (patterns)` after LIKE.
ExprRef read_quantified_like(SqlCursor& cursor, const ExprRef& value, bool ignores_case, bool negated) {
  const bool needs_all = cursor.at("ALL");
  cursor.next();
  Exprs patterns = cursor.read_parenthesized([&] { return read_expressions(cursor); });
  if (std::ranges::all_of(patterns, [](const ExprRef& pattern) { return string_literal_value(*pattern) != nullptr; })) {
    patterns.insert(patterns.begin(), value);
    if (ignores_case) {
      for (ExprRef& argument : patterns) argument = unresolved_call("lower", {argument});
    }
    return unresolved_call(fmt::format("${}like{}", negated ? "not" : "", needs_all ? "all" : "any"), patterns);
  }
  for (ExprRef& pattern : patterns) {
    pattern = negate_if(negated, unresolved_call(ignores_case ? "ilike" : "like", {value, pattern}));
  }
  return combine(needs_all ? "and" : "or", patterns);
}

ExprRef read_like_predicate(SqlCursor& cursor, const ExprRef& value, bool ignores_case, bool negated) {
  if (cursor.at_any({"ANY (", "SOME (", "ALL ("})) return read_quantified_like(cursor, value, ignores_case, negated);
  Exprs arguments{value, read_value(cursor)};
  if (cursor.accept_keyword("ESCAPE")) {
    const size_t position = cursor.position();
    std::string escape = cursor.read_string();
    if (count_characters(escape) != 1) cursor.fail_at(position, "INVALID_ESC", "ESCAPE takes a single character.");
    arguments.push_back(make_string(std::move(escape)));
  }
  return negate_if(negated, unresolved_call(ignores_case ? "ilike" : "like", std::move(arguments)));
}

bool at_negatable_predicate(const SqlCursor& cursor, size_t ahead) {
  if (cursor.at("IN (", ahead)) return true;
  return cursor.at_any({"BETWEEN", "LIKE", "ILIKE", "RLIKE", "REGEXP"}, ahead) && !cursor.at_item_end(ahead + 1);
}

ExprRef read_predicate(SqlCursor& cursor) {
  if (cursor.at("EXISTS (") && at_query(cursor, 2)) {
    cursor.next();
    return make_expr(Subquery{.kind = SubqueryKind::Exists, .plan = read_parenthesized_query(cursor)});
  }
  ExprRef value = read_value(cursor);
  if (cursor.accept_keyword("IS")) return read_is_predicate(cursor, value);
  const bool negated = at_negatable_predicate(cursor, 1) && accept_not(cursor);
  if (!at_negatable_predicate(cursor, 0)) return value;
  const std::string_view keyword = cursor.keyword();
  cursor.next();
  if (keyword == "IN") return negate_if(negated, read_in_predicate(cursor, value));
  if (keyword == "BETWEEN") return negate_if(negated, read_between_predicate(cursor, value));
  if (keyword == "LIKE" || keyword == "ILIKE") return read_like_predicate(cursor, value, keyword == "ILIKE", negated);
  return negate_if(negated, unresolved_call("rlike", {value, read_value(cursor)}));
}

ExprRef read_negation(SqlCursor& cursor) {
  if (!cursor.accept_keyword("NOT") && !cursor.accept("!")) return read_predicate(cursor);
  const SqlCursor::Nesting nesting(cursor);
  return unresolved_call("not", {read_negation(cursor)});
}

ExprRef read_chain(SqlCursor& cursor, std::string_view keyword, std::string_view function,
                   ExprRef (*read_operand)(SqlCursor&)) {
  ExprRef first = read_operand(cursor);
  if (!cursor.at_keyword(keyword)) return first;
  Exprs operands{std::move(first)};
  while (cursor.accept_keyword(keyword)) operands.push_back(read_operand(cursor));
  return combine(function, operands);
}

ExprRef read_conjunction(SqlCursor& cursor) { return read_chain(cursor, "AND", "and", read_negation); }

}  // namespace

ExprRef read_expression(SqlCursor& cursor) { return read_chain(cursor, "OR", "or", read_conjunction); }

Exprs read_expressions(SqlCursor& cursor) {
  return cursor.read_list([&] { return read_expression(cursor); });
}

ExprRef read_value(SqlCursor& cursor) { return read_binary(cursor, Precedence::Comparison); }

}  // namespace firesteel
