#pragma once

#include <string_view>

#include "base/error.h"

namespace firesteel {

/// One of Spark's error conditions. Its sub-conditions, after the dot, share its entry.
struct Condition {
  std::string_view name;
  std::string_view sql_state;
  ErrorKind kind;
};

/// A condition that is not listed has no SQLSTATE and is of the General kind.
const Condition& find_condition(std::string_view name);

}  // namespace firesteel
