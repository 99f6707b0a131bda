#include "base/conditions.h"

#include <algorithm>
#include <array>

namespace firesteel {
namespace {

using enum ErrorKind;

constexpr auto kConditions = std::to_array<Condition>({
    {"DATATYPE_MISMATCH", "42K09", Analysis},
    {"INTERNAL_ERROR", "XX000", General},
    {"INVALID_INTERVAL_FORMAT", "22006", Runtime},
    {"OPERATION_CANCELED", "HY008", General},
});

constexpr Condition kUnlisted{.kind = General};

}  // namespace

const Condition& find_condition(std::string_view name) {
  const auto* found = std::ranges::find(kConditions, name.substr(0, name.find('.')), &Condition::name);
  return found == kConditions.end() ? kUnlisted : *found;
}

}  // namespace firesteel
