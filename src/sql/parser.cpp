#include "sql/parser.h"

#include "base/thread_pool.h"
#include "sql/grammar.h"
#include "sql/substitution.h"

namespace firesteel {
namespace {

template <typename Result>
Result parse_whole(std::string_view sql, const SettingsRef& settings, const SqlParameters& parameters,
                   Result (*read)(SqlCursor&)) {
  Result result;
  run_with_deep_stack([&] {
    const std::string text = substitute_variables(sql, *settings);
    SqlCursor cursor(text, settings, parameters);
    result = read(cursor);
    cursor.expect_end();
  });
  return result;
}

}  // namespace

PlanRef parse_statement(std::string_view sql, const SettingsRef& settings, const SqlParameters& parameters) {
  return parse_whole(sql, settings, parameters, read_statement);
}

ExprRef parse_expression(std::string_view sql, const SettingsRef& settings) {
  return parse_whole(sql, settings, {}, read_select_item);
}

NameParts parse_multipart_name(std::string_view sql) {
  TokenCursor cursor(sql);
  NameParts parts = cursor.read_multipart_name();
  cursor.expect_end();
  return parts;
}

std::vector<std::string> split_statements(std::string_view script) {
  std::vector<std::string> statements;
  const char* start = nullptr;
  const char* end = nullptr;
  for (const Token& token : tokenize(script)) {
    if (token.kind != TokenKind::End && token.text != ";") {
      if (start == nullptr) start = token.text.begin();
      end = token.text.end();
    } else if (start != nullptr) {
      statements.emplace_back(start, end);
      start = nullptr;
    }
  }
  return statements;
}

}  // namespace firesteel
