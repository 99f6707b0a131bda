#include "plan/serialize.h"

#include <gtest/gtest.h>

#include <functional>
#include <regex>

#include "analyzer/analyzer.h"
#include "plan/print.h"
#include "sql/parser.h"

namespace firesteel {
namespace {

/// A table that is only ever described.
class DescribedSource final : public Source {
 public:
  DescribedSource(Description description, Schema schema)
      : description_(std::move(description)), schema_(std::move(schema)) {}

  const Schema& schema() const override { return schema_; }
  Description description() const override { return description_; }
  bool is_partition_field(size_t /*field*/) const override { return false; }
  std::vector<std::string> files() const override { return {}; }
  double estimated_rows(const QueryContext& /*context*/) const override { return 0; }
  ColumnStatistics statistics(size_t /*field*/, const QueryContext& /*context*/) const override { return {}; }
  Batch sample(const std::vector<size_t>& /*fields*/, const QueryContext& /*context*/) const override { return {}; }
  std::unique_ptr<MorselSource> scan(ScanRequest /*request*/, const QueryContext& /*context*/,
                                     OperatorMetrics& /*metrics*/) const override {
    return nullptr;
  }

 private:
  Description description_;
  Schema schema_;
};

SourceRef open_source(const Source::Description& description, const Schema& schema) {
  return std::make_shared<DescribedSource>(description, schema);
}

/// Every name is a table of the same columns.
class AnyTableCatalog final : public Catalog {
 public:
  std::optional<Relation> find_relation(const UnresolvedTable& table) override {
    const Schema schema = {{.name = "key", .type = TypeKind::Int},
                           {.name = "price", .type = DataType::decimal(9, 2)},
                           {.name = "tags", .type = DataType::array(TypeKind::String, false)}};
    const Source::Description description{.format = "parquet", .paths = table.name, .options = {{"option", "value"}}};
    return Relation{.name = table.name, .source = open_source(description, schema)};
  }
  std::vector<std::string> relation_names() override { return {}; }
  SourceRef open_files(const ReadFiles& /*read*/) override { return nullptr; }
  ExprRef find_variable(const NameParts& /*name*/) override { return nullptr; }
  std::string current_database() override { return "default"; }
  Table run(const PlanRef& /*resolved*/) override { return {}; }
};

PlanRef resolve(std::string_view sql, const SettingsRef& settings = Settings::defaults()) {
  AnyTableCatalog catalog;
  return analyze(parse_statement(sql, settings), catalog, settings);
}

std::string text_without_ids(const PlanRef& plan) {
  return std::regex_replace(plan_to_text(plan), std::regex("#\\d+"), "");
}

std::string fingerprint(std::string_view sql) { return plan_fingerprint(resolve(sql)); }

class RoundTrip : public testing::TestWithParam<std::string_view> {};

TEST_P(RoundTrip, GivesTheSamePlanWithNewColumns) {
  const PlanRef plan = resolve(GetParam(), Settings::defaults()->with("spark.sql.ansi.enabled", "false"));
  const std::string bytes = serialize_plan(plan);
  const PlanRef copy = deserialize_plan(bytes, std::ref(open_source));
  EXPECT_EQ(text_without_ids(copy), text_without_ids(plan));
  EXPECT_EQ(schema_of(copy->output), schema_of(plan->output));
  EXPECT_NE(copy->output[0].id, plan->output[0].id);
  EXPECT_EQ(serialize_plan(copy), bytes);
}

INSTANTIATE_TEST_SUITE_P(
    EveryNode, RoundTrip,
    testing::Values(
        "SELECT 1",
        "SELECT * FROM VALUES (1.5D, 'a', array(1, NULL), map(1, 2), INTERVAL 2 HOUR, x'00', named_struct('a', 1.5))",
        "SELECT key, count(DISTINCT price) FILTER (WHERE key > 1) FROM sales GROUP BY ROLLUP (key) ORDER BY 1 LIMIT 3",
        "SELECT /*+ BROADCAST(a), REPARTITION(3, id) */ * FROM sales a LEFT JOIN range(5) ON a.key = id",
        "SELECT sum(price) OVER (PARTITION BY tags ORDER BY key RANGE 2 PRECEDING) FROM sales TABLESAMPLE (5 PERCENT)",
        "SELECT explode(transform(tags, tag -> CAST(tag AS INT))) FROM sales UNION ALL SELECT 7",
        "SELECT key FROM sales a WHERE key NOT IN (SELECT key FROM returns b WHERE a.price = b.price)",
        "WITH drawn AS (SELECT rand(1) AS x) SELECT * FROM drawn a, drawn b",
        "WITH RECURSIVE steps(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM steps WHERE n < 3) SELECT * FROM steps"));

TEST(SerializedPlan, IsRefusedWhenCutShortOrExtended) {
  const std::string bytes = serialize_plan(resolve("SELECT key + 1 FROM sales"));
  for (size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THROW(deserialize_plan(bytes.substr(0, size), std::ref(open_source)), Error);
  }
  EXPECT_THROW(deserialize_plan(bytes + "x", std::ref(open_source)), Error);
}

TEST(SerializedPlan, IsRefusedWhenOfAnotherVersion) {
  std::string bytes = serialize_plan(resolve("SELECT 1"));
  bytes.replace(bytes.find("version 1"), 9, "version 0");
  EXPECT_THROW(deserialize_plan(bytes, std::ref(open_source)), Error);
}

TEST(Fingerprint, IgnoresNamesAndNothingElse) {
  const std::string original = fingerprint("SELECT key + 1 AS next FROM sales");
  EXPECT_EQ(original, fingerprint("SELECT key + 1 AS other FROM sales"));
  EXPECT_NE(original, fingerprint("SELECT key + 2 AS next FROM sales"));
  EXPECT_NE(original, fingerprint("SELECT key + 1 AS next FROM returns"));
  EXPECT_NE(fingerprint("SELECT a.key FROM sales a, sales b"), fingerprint("SELECT b.key FROM sales a, sales b"));
}

}  // namespace
}  // namespace firesteel
