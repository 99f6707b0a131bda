#pragma once

#include <functional>
#include <span>

#include "functions/function.h"

namespace firesteel {

/// For each row, a half-open range of rows.
struct RowRanges {
  Rows begin;
  Rows end;
};

/// Whole window partitions, sorted, one after another.
struct WindowInput {
  /// Flat.
  std::span<const Vector> arguments;
  size_t rows;
  RowRanges partition;
  /// The rows that tie with this one on ORDER BY.
  RowRanges peers;
  /// Neither bound ever moves back from one row to the next.
  RowRanges frame;
};

/// A function that exists only over a window. Any aggregate can be used over one too.
struct WindowBinding : Signature {
  std::function<Vector(const WindowInput&)> kernel;
  /// If not, as for `rank` and `lag`, the call may not name a frame.
  bool uses_frame = false;
};

}  // namespace firesteel
