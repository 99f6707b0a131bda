#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/expr_resolver.h"

namespace firesteel {

/// A function OVER a window, with its arguments and keys resolved.
struct WindowUse {
  std::string name;
  AggregateOptions options;
  std::vector<Resolved> arguments;
  std::vector<Resolved> partition_keys;
  std::vector<Resolved> order_keys;
  std::optional<UnresolvedFrame> frame;
  /// The direction of each of `order_keys`.
  std::vector<SortOrder> orders;
};

/// Checks the function and its frame, and gives a PendingWindow.
Resolved make_window_call(const WindowUse& use, const Environment& environment);

/// Fails unless rows can be sorted by a key of this type.
void check_orderable(const DataType& type);

}  // namespace firesteel
