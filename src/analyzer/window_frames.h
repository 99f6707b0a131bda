#pragma once

#include <string>

#include "analyzer/window_calls.h"

namespace firesteel {

struct ResolvedFrame {
  WindowFrame frame;
  /// The ordering keys, as they are compared with `range_bounds`.
  Exprs order_keys;
  /// For each offset of a RANGE frame, the value of the ordering key at which it lies.
  Exprs range_bounds;
  /// As in "ROWS BETWEEN 1 PRECEDING AND CURRENT ROW".
  std::string text;
};

ResolvedFrame resolve_frame(const UnresolvedFrame& frame, const WindowUse& use, const Environment& environment);

}  // namespace firesteel
