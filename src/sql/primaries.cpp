#include <algorithm>
#include <iterator>

#include "sql/grammar.h"
#include "text/type_parser.h"

namespace firesteel {
namespace {

bool at_lambda(const SqlCursor& cursor) {
  if (cursor.at("(")) return cursor.at("->", cursor.after_parentheses());
  return cursor.at_name() && cursor.at("->", 1);
}

ExprRef read_lambda(SqlCursor& cursor) {
  UnresolvedLambda lambda{.parameters = cursor.at("(") ? cursor.read_name_list() : NameParts{cursor.read_name()}};
  cursor.expect("->");
  return make_expr(std::move(lambda), {read_expression(cursor)});
}

ExprRef read_star(SqlCursor& cursor, NameParts target) {
  cursor.expect("*");
  Star star{.target = std::move(target)};
  if (cursor.at("EXCEPT (") && !at_query(cursor, 2)) {
    cursor.next();
    star.except =
        cursor.read_parenthesized([&] { return cursor.read_list([&] { return cursor.read_multipart_name(); }); });
  }
  return make_expr(std::move(star));
}

/// A scalar subquery, a bracketed expression or a row.
ExprRef read_bracketed(SqlCursor& cursor) {
  if (at_query(cursor, 1)) {
    return make_expr(Subquery{.kind = SubqueryKind::Scalar, .plan = read_parenthesized_query(cursor)});
  }
  cursor.expect("(");
  Exprs fields = read_select_items(cursor);
  if (fields.size() == 1 && fields.front()->is<Alias>()) {
    cursor.fail_at(cursor.position() - 1, "PARSE_SYNTAX_ERROR", "Syntax error: expected an operator, ',' or ')' here.");
  }
  cursor.expect(")");
  return fields.size() == 1 ? fields.front() : unresolved_call("$row", std::move(fields));
}

/// A column, `table.*` or a call.
ExprRef read_reference(SqlCursor& cursor) {
  const bool is_pattern =
      cursor.at_kind(TokenKind::QuotedName) && cursor.is_enabled("spark.sql.parser.quotedRegexColumnNames");
  NameParts parts = cursor.read_name_parts();
  while (cursor.accept(".")) {
    if (cursor.at("*")) return read_star(cursor, std::move(parts));
    std::ranges::move(cursor.read_name_parts(), std::back_inserter(parts));
  }
  if (cursor.at("(")) return read_call(cursor, parts);
  if (is_pattern && parts.size() == 1 && parts.front().find_first_of("()[]*+?|") != std::string::npos) {
    return make_expr(ColumnPattern{.regex = std::move(parts.front())});
  }
  return unresolved_column(std::move(parts));
}

ExprRef read_atom(SqlCursor& cursor) {
  if (ExprRef literal = try_read_literal(cursor)) return literal;
  if (at_lambda(cursor)) return read_lambda(cursor);
  if (cursor.at("(")) return read_bracketed(cursor);
  if (cursor.at("*")) return read_star(cursor, {});
  if (cursor.at_parameter()) return cursor.read_parameter();
  if (ExprRef special = try_read_special_form(cursor)) return special;
  if (cursor.at_any({"LEFT (", "RIGHT (", "FILTER (", "ANY (", "SOME ("}))
    return read_call(cursor, {std::string(cursor.next().text)});
  if (cursor.at_name()) return read_reference(cursor);
  // These are functions without parentheses, when they are reserved and so cannot be columns.
  if (cursor.keyword().starts_with("CURRENT_") || cursor.at_any({"USER", "SESSION_USER"})) {
    const NameParts name{std::string(cursor.next().text)};
    return cursor.at("(") ? read_call(cursor, name) : unresolved_column(name);
  }
  cursor.fail_expecting("an expression");
}

/// What follows the colon in `column:field.inner[0]['other']`, as a JSON path.
std::string read_variant_path(SqlCursor& cursor) {
  std::string path = "$";
  for (bool is_first = true;; is_first = false) {
    if (cursor.accept("[")) {
      path += cursor.at_kind(TokenKind::Integer) ? fmt::format("[{}]", cursor.read_integer())
                                                 : fmt::format("['{}']", cursor.read_string());
      cursor.expect("]");
    } else if (is_first || cursor.accept(".")) {
      const bool is_quoted = cursor.at_kind(TokenKind::QuotedName);
      path += is_quoted ? fmt::format("['{}']", cursor.read_name()) : "." + cursor.read_name();
    } else {
      return path;
    }
  }
}

/// Null if no suffix follows.
ExprRef try_read_suffix(SqlCursor& cursor, const ExprRef& base) {
  if (cursor.accept(".")) return make_expr(ExtractValue{}, {base, make_string(cursor.read_name())});
  if (cursor.accept("::")) return make_expr(UnresolvedCast{.type = read_data_type(cursor)}, {base});
  if (cursor.accept(":")) return unresolved_call("variant_get", {base, make_string(read_variant_path(cursor))});
  if (cursor.accept_keyword("COLLATE"))
    return unresolved_call("collate", {base, make_string(cursor.read_multipart_name().back())});
  if (!cursor.accept("[")) return nullptr;
  ExprRef key = read_value(cursor);
  cursor.expect("]");
  return make_expr(ExtractValue{}, {base, std::move(key)});
}

/// Spark names `column:a.b`, cast or not, after the last field of the path.
std::optional<std::string> name_of_variant_path(const Expr& item, std::string_view text) {
  const Expr* inner = &item;
  while (inner->is<UnresolvedCast>()) inner = inner->children.front().get();
  const auto* call = inner->try_as<UnresolvedCall>();
  if (call == nullptr || call->name != "variant_get" || inner->children.size() != 2) return std::nullopt;
  const std::string* path = string_literal_value(*inner->children.back());
  if (path == nullptr || text.find('$') != std::string_view::npos) return std::nullopt;
  std::optional<std::string> name;
  for (const Token& token : tokenize(*path)) {
    if (token.kind == TokenKind::Word) name = token.text;
    if (token.kind == TokenKind::String) name = string_token_value(token.text, {});
  }
  return name;
}

}  // namespace

ExprRef read_primary(SqlCursor& cursor) {
  const SqlCursor::Nesting nesting(cursor);
  ExprRef expr = read_atom(cursor);
  while (ExprRef extended = try_read_suffix(cursor, expr)) expr = std::move(extended);
  return expr;
}

ExprRef read_select_item(SqlCursor& cursor) {
  ExprRef expr = read_expression(cursor);
  if (cursor.at("AS (")) cursor.next();
  if (cursor.at("(")) return make_expr(Alias{.names = cursor.read_name_list()}, {std::move(expr)});
  std::optional<std::string> alias = try_read_column_alias(cursor);
  return alias ? aliased(std::move(expr), std::move(*alias)) : expr;
}

Exprs read_select_items(SqlCursor& cursor) {
  return cursor.read_list([&] { return read_select_item(cursor); });
}

Exprs read_select_list(SqlCursor& cursor) {
  return cursor.read_list([&] {
    const size_t start = cursor.position();
    ExprRef item = read_select_item(cursor);
    std::optional<std::string> name = name_of_variant_path(*item, cursor.text_since(start));
    return name ? aliased(std::move(item), std::move(*name)) : item;
  });
}

Exprs row_fields(const ExprRef& row) {
  const auto* call = row->try_as<UnresolvedCall>();
  if (call == nullptr || (call->name != "$row" && call->name != "struct")) return {row};
  Exprs fields = row->children;
  for (ExprRef& field : fields) {
    if (field->is<Alias>()) field = ExprRef(field->children.front());
  }
  return fields;
}

}  // namespace firesteel
