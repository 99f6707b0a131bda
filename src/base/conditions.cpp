#include "base/conditions.h"

#include <algorithm>
#include <array>

namespace firesteel {
namespace {

using enum ErrorKind;

constexpr auto kConditions = std::to_array<Condition>({
    {"ARITHMETIC_OVERFLOW", "22003", Arithmetic},
    {"ARROW_TYPE_MISMATCH", "42K0G", Analysis},
    {"COLLECTION_SIZE_LIMIT_EXCEEDED", "54000", Runtime},
    {"DATATYPE_MISMATCH", "42K09", Analysis},
    {"DATATYPE_MISSING_SIZE", "42K01", Analysis},
    {"DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION", "22003", Arithmetic},
    {"EXCEED_LIMIT_LENGTH", "54006", Runtime},
    {"FAILED_TO_PARSE_TOO_COMPLEX", "54001", Runtime},
    {"INCOMPLETE_TYPE_DEFINITION", "42K01", Analysis},
    {"INTERNAL_ERROR", "XX000", General},
    {"INVALID_CONF_VALUE", "22022", Runtime},
    {"INVALID_IDENTIFIER", "42602", Analysis},
    {"INVALID_INTERVAL_FORMAT", "22006", Runtime},
    {"INVALID_JSON_DATA_TYPE", "2203G", Runtime},
    {"NEGATIVE_SCALE_DISALLOWED", "0A000", Analysis},
    {"OPERATION_CANCELED", "HY008", General},
    {"PARSE_EMPTY_STATEMENT", "42617", Parse},
    {"PARSE_SYNTAX_ERROR", "42601", Parse},
    {"SQL_CONF_NOT_FOUND", "42K0I", Analysis},
    {"UNABLE_TO_ACQUIRE_MEMORY", "53200", General},
    {"UNCLOSED_BRACKETED_COMMENT", "42601", Analysis},
    {"UNRESOLVED_ROUTINE", "42883", Analysis},
    {"UNSUPPORTED_ARROWTYPE", "0A000", Analysis},
    {"UNSUPPORTED_DATATYPE", "0A000", Analysis},
    {"UNSUPPORTED_FEATURE", "0A000", Analysis},
    {"UNSUPPORTED_TIME_PRECISION", "0A001", Analysis},
    {"UNSUPPORTED_TIME_TYPE", "0A000", Analysis},
    {"WRONG_NUM_ARGS", "42605", Analysis},
    {"_LEGACY_ERROR_TEMP_1228", "", Analysis},
});

constexpr Condition kUnlisted{.kind = General};

}  // namespace

const Condition& find_condition(std::string_view name) {
  const auto* found = std::ranges::find(kConditions, name.substr(0, name.find('.')), &Condition::name);
  return found == kConditions.end() ? kUnlisted : *found;
}

}  // namespace firesteel
