#pragma once

#include "functions/function.h"

// The array forms of functions that also take strings.

namespace firesteel {

ScalarBinding bind_array_concat(const CallSite& site);
ScalarBinding bind_array_reverse(const CallSite& site);

/// Each row's arrays or maps, end to end. The function is strict, and has at least one argument.
Vector concatenate_lists(const KernelCall& call);

/// For each of `lists`, its items lined up with the others' and padded with nulls to the longest in the row.
struct ZippedLists {
  BufferOf<ListEntry> entries;
  Buffer validity;
  std::vector<Vector> columns;
};
ZippedLists zip_lists(std::span<const Vector> lists);

}  // namespace firesteel
