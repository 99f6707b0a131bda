#include "sql/parser.h"

#include <gtest/gtest.h>

#include <random>

#include "base/thread_pool.h"
#include "plan/commands.h"
#include "text/token_cursor.h"

namespace firesteel {
namespace {

using testing::IsSubstring;

std::string repeated(std::string_view text, size_t times) {
  std::string result;
  for (size_t index = 0; index < times; ++index) result += text;
  return result;
}

Error error_of(const std::string& sql) {
  try {
    parse_statement(sql, Settings::defaults());
  } catch (const Error& error) {
    return error;
  }
  return {"NO_ERROR", sql};
}

TEST(Parser, PointsAtASyntaxError) {
  const Error error = error_of("SELECT 1,\n  'é' + ) FROM t");
  EXPECT_EQ(error.condition(), "PARSE_SYNTAX_ERROR");
  EXPECT_EQ(error.kind(), ErrorKind::Parse);
  EXPECT_PRED_FORMAT2(IsSubstring, "near ')': expected an expression. (line 2, pos 8)", error.message());
  EXPECT_PRED_FORMAT2(IsSubstring, "\n  'é' + ) FROM t\n--------^^^", error.message());
}

TEST(Parser, ShowsOnlyAnExcerptOfALongLine) {
  EXPECT_LT(error_of("SELECT " + repeated("1, ", 10'000) + ")" + repeated(" 1", 10'000)).message().size(), 500);
}

TEST(Parser, NamesAStatementThatItLacks) {
  const Error error = error_of("load data inpath 'x' into table t");
  EXPECT_EQ(error.condition(), "UNSUPPORTED_FEATURE");
  EXPECT_PRED_FORMAT2(IsSubstring, "LOAD DATA", error.message());
}

TEST(Parser, RefusesEveryKindOfDeepNesting) {
  constexpr size_t kDepth = 10 * kMaxSqlNesting;
  for (const auto& [start, open, close] : std::vector<std::array<std::string, 3>>{
           {"SELECT ", "(", ")"},
           {"SELECT ", "abs(", ")"},
           {"SELECT ", "NOT ", ""},
           {"SELECT ", "- ~ ", ""},
           {"SELECT ", "CASE WHEN true THEN ", " END"},
           {"SELECT ", "EXISTS (SELECT ", ")"},
           {"SELECT ", "1 IN (", ")"},
           {"SELECT 1::", "array<", ">"},
           {"SELECT * FROM ", "(", ")"},
           {"SELECT 1 GROUP BY ", "GROUPING SETS (", ")"},
           {"", "WITH a AS (", ")"},
           {"", "EXPLAIN ", ""},
       }) {
    const std::string sql = start + repeated(open, kDepth) + "x" + repeated(close, kDepth);
    EXPECT_EQ(error_of(sql).condition(), "FAILED_TO_PARSE_TOO_COMPLEX") << open;
  }
}

TEST(Parser, AcceptsNestingWithinTheLimit) {
  constexpr size_t kDepth = kMaxSqlNesting - 1;
  EXPECT_EQ(parse_expression(repeated("abs(", kDepth) + "1" + repeated(")", kDepth), Settings::defaults())->depth,
            kDepth + 1);
}

TEST(Parser, KeepsLongChainsShallow) {
  const ExprRef list = parse_expression("x IN (0" + repeated(", 1", 49'999) + ")", Settings::defaults());
  EXPECT_EQ(list->children.size(), 50'001);
  EXPECT_LT(parse_expression("x = 0" + repeated(" OR x = 1", 5'000), Settings::defaults())->depth, 20);
}

TEST(Parser, BindsParametersInTheOrderOfTheText) {
  const SqlParameters parameters{.positional = {make_int(1), make_int(2), make_int(3)}};
  const PlanRef plan =
      parse_statement("SELECT sum(?) OVER w, ? WINDOW w AS (PARTITION BY ?)", Settings::defaults(), parameters);
  const Exprs& items = plan->as<Select>().items;
  EXPECT_EQ(items[1], parameters.positional[1]);
  EXPECT_EQ(items[0]->as<UnresolvedWindow>().partition_by, Exprs{parameters.positional[2]});
}

TEST(Parser, KeepsASettingsValueAsWritten) {
  const PlanRef plan = parse_statement("SET a.b-c = it's  s3://x/*.csv;", Settings::defaults());
  EXPECT_EQ(plan->as<SetSetting>().key, "a.b-c");
  EXPECT_EQ(plan->as<SetSetting>().value, "it's  s3://x/*.csv");
}

TEST(Parser, SplitsAScriptOutsideStringsAndComments) {
  EXPECT_EQ(split_statements("SELECT ';' /* ; */ a;; -- only; a comment\n;SELECT `;`"),
            (std::vector<std::string>{"SELECT ';' /* ; */ a", "SELECT `;`"}));
}

TEST(Parser, AnswersAnyRunOfTokensWithAPlanOrAUsersError) {
  const std::vector<Token> vocabulary = tokenize(
      "SELECT FROM WHERE GROUP BY ORDER WITH AS JOIN ON USING LATERAL VIEW VALUES TABLE UNION OVER WINDOW w PIVOT FOR "
      "IN "
      "CASE WHEN THEN END CAST INTERVAL DAY TO NOT LIKE ANY IS NULL TABLESAMPLE ROWS ROLLUP SET IDENTIFIER trim a 1 "
      "1.5 "
      "'s' `q` ( ( ) ) , , . * - :: : ? [ ] |> -> => /*+ */ < > =");
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): every run is the same.
  // One deep stack for all, not one for each statement.
  run_with_deep_stack([&] {
    for (int attempt = 0; attempt < 5'000; ++attempt) {
      std::string sql = attempt % 2 == 0 ? "SELECT" : "SELECT a FROM";
      for (size_t length = random() % 9; length > 0; --length)
        sql.append(" ").append(vocabulary[random() % vocabulary.size()].text);
      EXPECT_NE(error_of(sql).condition(), "INTERNAL_ERROR") << sql;
    }
  });
}

}  // namespace
}  // namespace firesteel
