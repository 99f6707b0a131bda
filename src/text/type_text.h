#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "types/data_type.h"

// Types and schemas to and from text.

namespace firesteel {

/// Reads a type ("array<int>"), a DDL field list ("a INT, b STRING", which gives a struct) or Spark's JSON form.
/// Fails with PARSE_SYNTAX_ERROR or a more exact condition.
DataType parse_data_type(std::string_view text);

/// Reads Spark's JSON form alone. Fails with INVALID_JSON_DATA_TYPE.
DataType type_from_json(std::string_view json);

/// As `DataType.json` gives it.
std::string type_to_json(const DataType& type);

/// As `StructType.toDDL` gives it: "a INT NOT NULL,b STRING".
std::string schema_to_ddl(const Schema& schema);

/// What `printSchema` prints. A `levels` of zero or less means all.
std::string schema_to_tree(const Schema& schema, int levels = 0);

/// The metadata of a field that has this comment.
std::string comment_metadata(std::string_view comment);

/// The comment in a field's metadata.
std::optional<std::string> field_comment(const Field& field);

}  // namespace firesteel
