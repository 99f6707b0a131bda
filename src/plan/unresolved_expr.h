#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "plan/plan_exprs.h"

// Expressions as SQL and DataFrames give them. They may hold Literal and Subquery nodes, and resolved expressions.

namespace firesteel {

/// As in `db.table.column.field`.
using NameParts = std::vector<std::string>;

struct UnresolvedColumn {
  static constexpr std::string_view kName = "UnresolvedColumn";
  NameParts parts;
  /// The DataFrame that it was taken from, as in `df["a"]`.
  std::optional<int64_t> frame_id;
};

/// `*`, `t.*` or `struct.*`.
struct Star {
  static constexpr std::string_view kName = "Star";
  NameParts target;
  std::vector<NameParts> except;
  std::optional<int64_t> frame_id;
};

/// The columns whose names match: `df.colRegex`.
struct ColumnPattern {
  static constexpr std::string_view kName = "ColumnPattern";
  std::string regex;
  std::optional<int64_t> frame_id;
};

/// Any function or operator. The children are its arguments.
struct UnresolvedCall {
  static constexpr std::string_view kName = "UnresolvedCall";
  std::string name;
  bool distinct = false;
  std::optional<bool> ignore_nulls;
  /// FILTER (WHERE ...), or null.
  ExprRef filter;
  std::vector<SortOrder> within_group;
};

/// `name => child`.
struct NamedArgument {
  static constexpr std::string_view kName = "NamedArgument";
  std::string name;
};

/// Names its child. A generator takes several names.
struct Alias {
  static constexpr std::string_view kName = "Alias";
  std::vector<std::string> names;
  std::optional<std::string> metadata;
};

struct UnresolvedCast {
  static constexpr std::string_view kName = "UnresolvedCast";
  DataType type;
  /// The session's, if absent.
  std::optional<CastMode> mode;
};

/// `child[key]` or `child.key`: the children are a struct, map or array, and the key.
struct ExtractValue {
  static constexpr std::string_view kName = "ExtractValue";
};

/// `withField` over a struct and a value, or `dropFields` over a struct alone.
struct UpdateField {
  static constexpr std::string_view kName = "UpdateField";
  NameParts path;
};

/// Its child is the body, in which the parameters are UnresolvedColumns.
struct UnresolvedLambda {
  static constexpr std::string_view kName = "UnresolvedLambda";
  std::vector<std::string> parameters;
};

struct UnresolvedFrameBound {
  enum class Kind : uint8_t { UnboundedPreceding, Preceding, CurrentRow, Following, UnboundedFollowing };
  Kind kind = Kind::CurrentRow;
  /// For Preceding and Following. A DataFrame's offsets are all Following, and may be negative.
  ExprRef offset;
};

struct UnresolvedFrame {
  bool is_range = false;
  UnresolvedFrameBound lower;
  UnresolvedFrameBound upper;
};

/// Its child, an UnresolvedCall, OVER a window. The parser has replaced named windows by their definitions.
struct UnresolvedWindow {
  static constexpr std::string_view kName = "UnresolvedWindow";
  Exprs partition_by;
  std::vector<SortOrder> order_by;
  std::optional<UnresolvedFrame> frame;
};

inline ExprRef unresolved_column(NameParts parts) { return make_expr(UnresolvedColumn{.parts = std::move(parts)}); }

inline ExprRef unresolved_call(std::string name, Exprs arguments) {
  return make_expr(UnresolvedCall{.name = std::move(name)}, std::move(arguments));
}

inline ExprRef aliased(ExprRef expr, std::string name) {
  return make_expr(Alias{.names = {std::move(name)}}, {std::move(expr)});
}

}  // namespace firesteel
