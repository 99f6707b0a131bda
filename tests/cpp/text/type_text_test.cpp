#include "text/type_text.h"

#include <gtest/gtest.h>

#include "base/error.h"

namespace firesteel {
namespace {

constexpr std::string_view kFields = "`a b` INT NOT NULL COMMENT 'it\\'s',interval MAP<STRING, ARRAY<DECIMAL(5,2)>>";

TEST(TypeText, TellsATypeFromAFieldList) {
  EXPECT_EQ(parse_data_type("interval day to hour").simple_string(), "interval day to hour");
  EXPECT_EQ(parse_data_type("interval int").simple_string(), "struct<interval:int>");
  EXPECT_EQ(parse_data_type("array<struct<a:long>>").simple_string(), "array<struct<a:bigint>>");
}

TEST(TypeText, ReadsBackWhatItPrints) {
  const DataType type = parse_data_type(kFields);
  EXPECT_EQ(schema_to_ddl(type.fields()), kFields);
  EXPECT_EQ(parse_data_type(type_to_json(type)), type);
}

TEST(TypeText, DrawsATreeToTheDepthAskedFor) {
  EXPECT_EQ(schema_to_tree(parse_data_type(kFields).fields(), 2),
            "root\n"
            " |-- a b: integer (nullable = false)\n"
            " |-- interval: map (nullable = true)\n"
            " |    |-- key: string\n"
            " |    |-- value: array (valueContainsNull = true)\n");
}

TEST(TypeText, RefusesJsonThatIsNoType) {
  EXPECT_THROW(type_from_json(R"({"type": "array"})"), Error);
  EXPECT_THROW(type_from_json("{"), Error);
}

}  // namespace
}  // namespace firesteel
