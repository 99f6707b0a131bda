#pragma once

#include <arrow/result.h>
#include <arrow/status.h>

#include <string_view>
#include <utility>

#include "base/error.h"

// Turns Arrow's failures into ours. `doing` completes "Could not ...", as in "write /data/part-0".

namespace firesteel {

inline void require_ok(const arrow::Status& status, std::string_view condition, std::string_view doing) {
  if (!status.ok()) fail(condition, "Could not {}: {}", doing, status.message());
}

template <typename T>
T require_ok(arrow::Result<T> result, std::string_view condition, std::string_view doing) {
  require_ok(result.status(), condition, doing);
  return std::move(result).ValueUnsafe();
}

}  // namespace firesteel
