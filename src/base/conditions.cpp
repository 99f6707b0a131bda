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
    {"EXCEED_LIMIT_LENGTH", "54006", Runtime},
    {"INTERNAL_ERROR", "XX000", General},
    {"INVALID_INTERVAL_FORMAT", "22006", Runtime},
    {"OPERATION_CANCELED", "HY008", General},
    {"UNSUPPORTED_ARROWTYPE", "0A000", Analysis},
});

constexpr Condition kUnlisted{.kind = General};

}  // namespace

const Condition& find_condition(std::string_view name) {
  const auto* found = std::ranges::find(kConditions, name.substr(0, name.find('.')), &Condition::name);
  return found == kConditions.end() ? kUnlisted : *found;
}

}  // namespace firesteel
