#pragma once

#include <arrow/result.h>

#include <utility>

#include "formats/damaged_file.h"

namespace firesteel {

/// For Arrow's calls that read or decode a file.
inline void expect_intact(const arrow::Status& status) {
  if (!status.ok()) throw DamagedFile(status.message());
}

template <typename T>
T intact_value(arrow::Result<T> result) {
  expect_intact(result.status());
  return std::move(result).ValueUnsafe();
}

}  // namespace firesteel
