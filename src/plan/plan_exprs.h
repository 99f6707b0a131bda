#pragma once

#include <cstdint>
#include <string>

#include "functions/aggregate.h"
#include "plan/plan.h"

// Resolved expressions that only a plan node can compute.

namespace firesteel {

/// The children are the arguments and then, if `has_filter`, the FILTER condition. `count(*)` has the argument 1.
struct AggregateCall {
  static constexpr std::string_view kName = "AggregateCall";
  std::string name;
  AggregateOptions options;
  bool has_filter = false;
  SettingsRef settings;

  bool operator==(const AggregateCall& other) const {
    return name == other.name && options == other.options && has_filter == other.has_filter;
  }
};

struct FrameBound {
  enum class Kind : uint8_t { UnboundedPreceding, Offset, CurrentRow, UnboundedFollowing };
  Kind kind = Kind::CurrentRow;
  /// For an offset in a ROWS frame: negative means preceding.
  int64_t rows = 0;

  bool operator==(const FrameBound&) const = default;
};

struct WindowFrame {
  bool is_range = true;
  FrameBound lower{.kind = FrameBound::Kind::UnboundedPreceding};
  FrameBound upper;

  bool operator==(const WindowFrame&) const = default;
};

/// A window function or an aggregate over a frame. The children are its `arguments`; then, for each offset bound of a
/// RANGE frame, the value of the ordering key at which that bound lies (such as `key - 5`), in the key's type.
struct WindowCall {
  static constexpr std::string_view kName = "WindowCall";
  std::string name;
  AggregateOptions options;
  size_t arguments = 0;
  WindowFrame frame;
  SettingsRef settings;

  bool operator==(const WindowCall& other) const {
    return name == other.name && options == other.options && arguments == other.arguments && frame == other.frame;
  }
};

enum class SubqueryKind : uint8_t { Scalar, Exists, In };

/// Before and after analysis; the optimizer turns it into a join. The plan reads outer columns by their ids. For IN,
/// the children are the values looked for, one for each column of the plan and of the same type.
struct Subquery {
  static constexpr std::string_view kName = "Subquery";
  SubqueryKind kind;
  PlanRef plan;

  bool operator==(const Subquery&) const = default;
};

/// Binds an aggregate to resolved arguments and casts them as it asks. `filter` may be null.
ExprRef make_aggregate(std::string_view name, Exprs arguments, const SettingsRef& settings,
                       const AggregateOptions& options = {}, const ExprRef& filter = nullptr,
                       std::string* display = nullptr);

/// An AggregateCall's children without its filter.
Exprs aggregate_arguments(const Expr& call);
AggregateBinding bind_aggregate(const Expr& call);

}  // namespace firesteel
