#pragma once

#include <vector>

#include "plan/plan_exprs.h"

// Typed expressions that stay inside their select list only until the plan node that computes them is made.

namespace firesteel {

/// The children are a WindowCall, then the partitioning keys, then the ordering keys.
struct PendingWindow {
  static constexpr std::string_view kName = "PendingWindow";
  std::vector<AggregateOptions::Order> orders;
  bool operator==(const PendingWindow&) const = default;
};

/// Its child gives an array of structs.
struct PendingGenerator {
  static constexpr std::string_view kName = "PendingGenerator";
  bool outer = false;
};

/// `grouping(key)` or `grouping_id(keys)`.
struct PendingGrouping {
  static constexpr std::string_view kName = "PendingGrouping";
  bool is_id = false;
  bool operator==(const PendingGrouping&) const = default;
};

template <typename Payload>
bool contains(const ExprRef& expr) {
  bool found = false;
  visit_expr(expr, [&](const ExprRef& part) {
    found = found || part->is<Payload>();
    return !found;
  });
  return found;
}

}  // namespace firesteel
