#pragma once

#include <span>

#include "exec/sort/sort_key.h"
#include "functions/window.h"
#include "plan/plan_exprs.h"

namespace firesteel {

/// Owns what a RowRanges shows.
struct OwnedRanges {
  BufferOf<Row> begin;
  BufferOf<Row> end;

  RowRanges view() const { return {.begin = begin, .end = end}; }
};

/// The runs of rows that begin where `continues` is 0.
OwnedRanges runs_of(std::span<const uint8_t> continues);

/// Each row's frame. `limits` are the values at which a RANGE frame's offset bounds lie on `order_key`.
OwnedRanges frames_of(const WindowFrame& frame, const WindowInput& input, const SortKey* order_key,
                      std::span<const Vector> limits);

}  // namespace firesteel
