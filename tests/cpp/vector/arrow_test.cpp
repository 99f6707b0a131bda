#include "vector/arrow.h"

#include <arrow/array.h>
#include <arrow/json/from_string.h>
#include <arrow/type.h>
#include <gtest/gtest.h>

#include "base/error.h"

namespace firesteel {
namespace {

using ArrowType = std::shared_ptr<arrow::DataType>;

std::shared_ptr<arrow::Array> array_of(const ArrowType& type, std::string_view json) {
  return arrow::json::ArrayFromJSONString(type, json).ValueOrDie();
}

std::shared_ptr<arrow::Array> round_trip(const arrow::Array& array) {
  const Schema schema = from_arrow_schema(*arrow::schema({arrow::field("a", array.type())}));
  return to_arrow(from_arrow(array, schema[0].type), to_arrow_schema(schema, {})->field(0)->type());
}

/// Every slice of `json` as `type` must come back as the same slice of `expected`.
void expect_read_as(const ArrowType& type, std::string_view json, std::string_view expected = {}) {
  const std::shared_ptr<arrow::Array> source = array_of(type, json);
  for (int64_t offset = 0; offset <= source->length(); ++offset) {
    const std::shared_ptr<arrow::Array> result = round_trip(*source->Slice(offset));
    ASSERT_TRUE(result->ValidateFull().ok()) << type->ToString();
    EXPECT_TRUE(result->Equals(array_of(result->type(), expected.empty() ? json : expected)->Slice(offset)))
        << type->ToString() << " from " << offset << " gave " << result->ToString();
  }
}

TEST(ArrowTest, ReadsEveryLayoutOfStrings) {
  for (const ArrowType& type : {arrow::utf8(), arrow::large_utf8(), arrow::utf8_view(), arrow::binary_view(),
                                arrow::dictionary(arrow::int8(), arrow::utf8())}) {
    expect_read_as(type, R"(["a", null, "", "longer than twelve bytes", "a", "twelve bytes"])");
  }
  expect_read_as(arrow::fixed_size_binary(2), R"(["ab", null, "cd"])");
}

TEST(ArrowTest, ReadsEveryLayoutOfLists) {
  const ArrowType& item = arrow::int32();
  for (const ArrowType& type : {arrow::list(item), arrow::large_list(item), arrow::list_view(item),
                                arrow::large_list_view(item), arrow::fixed_size_list(item, 2)}) {
    expect_read_as(type, "[[1, 2], null, [null, 4], [5, 6]]");
  }
  expect_read_as(arrow::map(arrow::utf8(), arrow::list(item)), R"([[["a", [1]], ["b", null]], null, [], [["c", []]]])");
  expect_read_as(arrow::struct_({arrow::field("x", item)}), "[[1], null, [null], [4]]");
}

TEST(ArrowTest, ReadsBitsAtAnyOffset) {
  expect_read_as(arrow::boolean(),
                 "[true, false, null, true, true, false, false, true, null, true, false, true, true,"
                 " null, false, true, false, true, true]");
}

TEST(ArrowTest, WidensNumbersAndRoundsTimesDown) {
  expect_read_as(arrow::uint8(), "[255, null]");
  expect_read_as(arrow::uint64(), "[18446744073709551615]", R"(["18446744073709551615"])");
  expect_read_as(arrow::decimal32(5, 2), R"(["-1.25", null, "999.99"])");
  expect_read_as(arrow::decimal256(30, 2), R"(["-1234567890123456789012345678.25", null])");
  expect_read_as(arrow::timestamp(arrow::TimeUnit::NANO, "UTC"), "[-1, 1999, null]", "[-1, 1, null]");
  expect_read_as(arrow::timestamp(arrow::TimeUnit::SECOND), "[-1, null]", "[-1000000, null]");
  expect_read_as(arrow::duration(arrow::TimeUnit::MILLI), "[2]", "[2000]");
  expect_read_as(arrow::month_day_nano_interval(), "[[1, -2, 3000], null]");
}

TEST(ArrowTest, RefusesWhatDoesNotFit) {
  EXPECT_THROW(from_arrow(*array_of(arrow::int32(), "[300]"), TypeKind::Byte), Error);
  EXPECT_THROW(from_arrow(*array_of(arrow::int32(), "[1]"), DataType::array(TypeKind::Int)), Error);
  EXPECT_THROW(from_ipc_stream("not a stream"), Error);
}

}  // namespace
}  // namespace firesteel
