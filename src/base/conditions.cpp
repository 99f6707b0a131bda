#include "base/conditions.h"

#include <algorithm>
#include <array>

namespace firesteel {
namespace {

using enum ErrorKind;

constexpr auto kConditions = std::to_array<Condition>({
    {"ALL_PARTITION_COLUMNS_NOT_ALLOWED", "KD005", General},
    {"ARITHMETIC_OVERFLOW", "22003", Arithmetic},
    {"ARROW_TYPE_MISMATCH", "42K0G", Analysis},
    {"CANNOT_MODIFY_CONFIG", "46110", General},
    {"CANNOT_MODIFY_STATIC_CONFIG", "46110", General},
    {"CANNOT_UP_CAST_DATATYPE", "42846", Analysis},
    {"CODEC_NOT_AVAILABLE", "56038", General},
    {"COLLECTION_SIZE_LIMIT_EXCEEDED", "54000", Runtime},
    {"COLUMN_ALREADY_EXISTS", "42711", Analysis},
    {"CREATE_VIEW_COLUMN_ARITY_MISMATCH", "21S01", Runtime},
    {"DATATYPE_MISMATCH", "42K09", Analysis},
    {"DATATYPE_MISSING_SIZE", "42K01", Analysis},
    {"DATA_SOURCE_NOT_FOUND", "42K02", Analysis},
    {"DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION", "22003", Arithmetic},
    {"DUPLICATED_CTE_NAMES", "42602", Analysis},
    {"EMPTY_SCHEMA_NOT_SUPPORTED_FOR_DATASOURCE", "0A000", Analysis},
    {"EXCEED_LIMIT_LENGTH", "54006", Runtime},
    {"FAILED_READ_FILE", "KD001", General},
    {"FAILED_RENAME_PATH", "42K04", Analysis},
    {"FAILED_TO_PARSE_TOO_COMPLEX", "54001", Runtime},
    {"GROUPING_SIZE_LIMIT_EXCEEDED", "54000", Runtime},
    {"GROUP_BY_POS_OUT_OF_RANGE", "42805", Analysis},
    {"IDENTIFIER_TOO_MANY_NAME_PARTS", "42601", Analysis},
    {"INCOMPATIBLE_JOIN_TYPES", "42613", Analysis},
    {"INCOMPATIBLE_VIEW_SCHEMA_CHANGE", "51024", General},
    {"INCOMPLETE_TYPE_DEFINITION", "42K01", Analysis},
    {"INCONSISTENT_BEHAVIOR_CROSS_VERSION", "42K0B", Analysis},
    {"INTERNAL_ERROR", "XX000", General},
    {"INVALID_CONF_VALUE", "22022", Runtime},
    {"INVALID_EMPTY_LOCATION", "42K05", Analysis},
    {"INVALID_ESC", "42604", Analysis},
    {"INVALID_IDENTIFIER", "42602", Analysis},
    {"INVALID_INTERVAL_FORMAT", "22006", Runtime},
    {"INVALID_JSON_DATA_TYPE", "2203G", Runtime},
    {"INVALID_LATERAL_JOIN_TYPE", "42613", Analysis},
    {"INVALID_NUMERIC_LITERAL_RANGE", "22003", Arithmetic},
    {"INVALID_PARAMETER_VALUE", "22023", Runtime},
    {"INVALID_PARTITION_COLUMN_DATA_TYPE", "0A000", Analysis},
    {"INVALID_QUERY_MIXED_QUERY_PARAMETERS", "42613", Analysis},
    {"INVALID_RESET_COMMAND_FORMAT", "42000", Analysis},
    {"INVALID_SET_SYNTAX", "42000", Analysis},
    {"INVALID_SQL_SYNTAX", "42000", Parse},
    {"INVALID_TYPED_LITERAL", "42604", Analysis},
    {"MISSING_WINDOW_SPECIFICATION", "42P20", Analysis},
    {"MULTIPLE_QUERY_RESULT_CLAUSES_WITH_PIPE_OPERATORS", "42000", Analysis},
    {"NEGATIVE_SCALE_DISALLOWED", "0A000", Analysis},
    {"NOT_ALLOWED_IN_FROM", "42601", Analysis},
    {"NOT_ALLOWED_IN_PIPE_OPERATOR_WHERE", "42601", Analysis},
    {"NOT_A_CONSTANT_STRING", "42601", Analysis},
    {"OPERATION_CANCELED", "HY008", General},
    {"PARSE_EMPTY_STATEMENT", "42617", Parse},
    {"PARSE_SYNTAX_ERROR", "42601", Parse},
    {"PATH_ALREADY_EXISTS", "42K04", Analysis},
    {"PIPE_OPERATOR_AGGREGATE_EXPRESSION_CONTAINS_NO_AGGREGATE_FUNCTION", "0A000", Analysis},
    {"PIPE_OPERATOR_CONTAINS_AGGREGATE_FUNCTION", "0A000", Analysis},
    {"RECURSIVE_VIEW", "42K0H", Analysis},
    {"SQL_CONF_NOT_FOUND", "42K0I", Analysis},
    {"SYNTAX_DISCONTINUED", "42601", Analysis},
    {"TABLE_OR_VIEW_NOT_FOUND", "42P01", Analysis},
    {"TASK_WRITE_FAILED", "58030", General},
    {"TEMP_TABLE_OR_VIEW_ALREADY_EXISTS", "42P07", Analysis},
    {"TEMP_VIEW_NAME_TOO_MANY_NAME_PARTS", "428EK", Analysis},
    {"TRAILING_COMMA_IN_SELECT", "42601", Analysis},
    {"UNABLE_TO_ACQUIRE_MEMORY", "53200", General},
    {"UNBOUND_SQL_PARAMETER", "42P02", Analysis},
    {"UNCLOSED_BRACKETED_COMMENT", "42601", Analysis},
    {"UNRESOLVED_ROUTINE", "42883", Analysis},
    {"UNSUPPORTED_ARROWTYPE", "0A000", Analysis},
    {"UNSUPPORTED_DATATYPE", "0A000", Analysis},
    {"UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE", "0A000", Analysis},
    {"UNSUPPORTED_FEATURE", "0A000", Analysis},
    {"UNSUPPORTED_TIME_PRECISION", "0A001", Analysis},
    {"UNSUPPORTED_TIME_TYPE", "0A000", Analysis},
    {"UNSUPPORTED_TYPED_LITERAL", "0A000", Analysis},
    {"WRONG_NUM_ARGS", "42605", Analysis},
    {"_LEGACY_ERROR_TEMP_1155", "", Analysis},
    {"_LEGACY_ERROR_TEMP_1228", "", Analysis},
    {"_LEGACY_ERROR_TEMP_1290", "", Analysis},
});

constexpr Condition kUnlisted{.kind = General};

}  // namespace

const Condition& find_condition(std::string_view name) {
  const auto* found = std::ranges::find(kConditions, name.substr(0, name.find('.')), &Condition::name);
  return found == kConditions.end() ? kUnlisted : *found;
}

}  // namespace firesteel
