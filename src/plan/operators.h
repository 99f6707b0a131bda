#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "plan/plan.h"

// The nodes of a resolved plan. A column id is made by one node only, and never reaches both sides of a join.
// "Passes through" means that the output is the input's, unchanged.

namespace firesteel {

class Source;
struct Table;

/// Reads a source. The output is any subset of `columns`, in any order.
struct Scan {
  static constexpr std::string_view kName = "Scan";
  std::shared_ptr<const Source> source;
  /// One for each field of the source's schema.
  Columns columns;
  /// Deterministic conjuncts without subqueries, which the source applies exactly.
  Exprs filters;
  void visit_exprs(ExprVisitor visitor) { visit_members(visitor, filters); }
};

/// Rows in memory. The output matches the table's columns by position.
struct LocalData {
  static constexpr std::string_view kName = "LocalData";
  std::shared_ptr<const Table> table;
};

/// One Long column.
struct Range {
  static constexpr std::string_view kName = "Range";
  int64_t start = 0;
  int64_t end = 0;
  int64_t step = 1;
  std::optional<int32_t> partitions;

  uint64_t size() const;
};

/// An output column for each expression. A bare ColumnRef may keep its id, once.
struct Project {
  static constexpr std::string_view kName = "Project";
  Exprs exprs;
  void visit_exprs(ExprVisitor visitor) { visit_members(visitor, exprs); }
};

/// Passes through.
struct Filter {
  static constexpr std::string_view kName = "Filter";
  ExprRef condition;
  void visit_exprs(ExprVisitor visitor) { visit_members(visitor, condition); }
};

enum class JoinType : uint8_t {
  Inner,
  Left,
  Right,
  Full,
  Semi,
  Anti,
  /// Each left row and a new Boolean column, last in the output, that says whether it has a match.
  Mark,
  /// Like Left, but a second match is an error: a scalar subquery.
  Single,
};

enum class JoinSide : uint8_t { Left, Right };

/// The output is any subset of the columns that the type of join yields, in any order. Outer joins keep the ids of
/// the columns that they make nullable.
struct Join {
  static constexpr std::string_view kName = "Join";
  JoinType type = JoinType::Inner;
  /// Null for a cross join. Conjuncts `=` and `<=>` with an operand from each side become hash keys.
  ExprRef condition;
  /// For Anti and Mark joins that stand for IN: a further condition, for which unknown is not the same as false.
  /// A left row without a true match but with an unknown one is dropped by Anti and marked null by Mark.
  ExprRef membership;
  /// The side that is held in memory, for any type of join. Its keys filter the other side's scans where they can.
  JoinSide build = JoinSide::Right;
  /// The right side reads columns of the left. The optimizer removes this.
  bool lateral = false;
  void visit_exprs(ExprVisitor visitor) { visit_members(visitor, condition, membership); }
};

/// The output is a column for each key and then for each AggregateCall. A key that is a bare ColumnRef may keep its id.
struct Aggregate {
  static constexpr std::string_view kName = "Aggregate";
  Exprs keys;
  Exprs aggregates;
  void visit_exprs(ExprVisitor visitor) { visit_members(visitor, keys, aggregates); }
};

/// Emits each input row once for each projection, as new columns: for grouping sets and UNPIVOT.
struct Expand {
  static constexpr std::string_view kName = "Expand";
  std::vector<Exprs> projections;
  void visit_exprs(ExprVisitor visitor) { visit_members(visitor, projections); }
};

/// The output is the input's, then a column for each WindowCall.
struct Window {
  static constexpr std::string_view kName = "Window";
  Exprs partition_by;
  std::vector<SortOrder> order_by;
  Exprs functions;
  void visit_exprs(ExprVisitor visitor) { visit_members(visitor, partition_by, order_by, functions); }
};

/// Makes a row of each struct in the array that `generator` gives. The output is any subset of the input's columns,
/// then a column for each of the struct's fields.
struct Generate {
  static constexpr std::string_view kName = "Generate";
  ExprRef generator;
  /// An empty or null array gives one row of nulls.
  bool outer = false;
  void visit_exprs(ExprVisitor visitor) { visit_members(visitor, generator); }
};

/// Passes through. Stable.
struct Sort {
  static constexpr std::string_view kName = "Sort";
  std::vector<SortOrder> orders;
  /// If not, each partition is sorted alone.
  bool global = true;
  /// Only this many rows are kept.
  std::optional<int64_t> top;
  void visit_exprs(ExprVisitor visitor) { visit_members(visitor, orders); }
};

/// Passes through.
struct Limit {
  static constexpr std::string_view kName = "Limit";
  int64_t offset = 0;
  std::optional<int64_t> count;
};

/// Passes through the last rows.
struct Tail {
  static constexpr std::string_view kName = "Tail";
  int64_t count = 0;
};

/// All rows of all inputs, in order, as new columns matched by position. The inputs' types are the same.
struct Union {
  static constexpr std::string_view kName = "Union";
};

/// Passes through. With neither keys nor ranges, rows are dealt round robin.
struct Repartition {
  static constexpr std::string_view kName = "Repartition";
  std::optional<int32_t> partitions;
  /// If not, neighbouring partitions are merged: `coalesce`.
  bool shuffle = true;
  Exprs keys;
  std::vector<SortOrder> ranges;
  /// The one key is the partition's number, not something to hash.
  bool key_is_partition = false;
  void visit_exprs(ExprVisitor visitor) { visit_members(visitor, keys, ranges); }
};

/// Passes through the rows whose random number lies between the bounds.
struct Sample {
  static constexpr std::string_view kName = "Sample";
  double lower = 0;
  double upper = 1;
  bool with_replacement = false;
  int64_t seed = 0;
};

/// Passes through, and advises the join above it. The optimizer removes it.
struct Hint {
  static constexpr std::string_view kName = "Hint";
  /// In lower case, as in "broadcast".
  std::string name;
};

/// A leaf that reads the result of `plan`, which runs once for all Reuse nodes that hold the same pointer.
/// Output column i, a new one, is column `positions[i]` of that result.
struct Reuse {
  static constexpr std::string_view kName = "Reuse";
  PlanRef plan;
  std::vector<size_t> positions;
};

/// The rows of the first input; then those of the second, again and again until it gives none. New columns by position.
struct Recursion {
  static constexpr std::string_view kName = "Recursion";
  uint64_t id = 0;
  int64_t max_levels = 0;
};

/// A leaf under the second input of the Recursion with this id: all columns of the last level's rows.
struct PreviousLevel {
  static constexpr std::string_view kName = "PreviousLevel";
  uint64_t id = 0;
};

}  // namespace firesteel
