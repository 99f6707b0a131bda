#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "plan/operators.h"
#include "plan/unresolved_expr.h"

// Where SQL and DataFrames meet. An unresolved plan also uses these nodes of operators.h, with unresolved expressions
// and no output: LocalData, Range, Project (which may hold stars, aliases, aggregates, windows and generators), Filter,
// Tail, Repartition and Sample.

namespace firesteel {

/// Keys are in lower case.
using Options = std::map<std::string, std::string>;

/// A CTE, a view or a table.
struct UnresolvedTable {
  static constexpr std::string_view kName = "UnresolvedTable";
  NameParts name;
  Options options;
};

/// `spark.read`.
struct ReadFiles {
  static constexpr std::string_view kName = "ReadFiles";
  std::string format;
  std::vector<std::string> paths;
  std::optional<Schema> schema;
  Options options;
};

/// What a SELECT without FROM reads.
struct OneRow {
  static constexpr std::string_view kName = "OneRow";
};

/// VALUES. The columns are col1, col2...
struct InlineTable {
  static constexpr std::string_view kName = "InlineTable";
  std::vector<Exprs> rows;
};

/// `range(10)` or `explode(...)` in FROM.
struct TableFunction {
  static constexpr std::string_view kName = "TableFunction";
  std::string name;
  Exprs arguments;
};

/// Qualifies the input's columns, unless `name` is empty, and renames them, unless `column_names` is: also `toDF`.
struct TableAlias {
  static constexpr std::string_view kName = "TableAlias";
  NameParts name;
  std::vector<std::string> column_names;
};

/// Defines CTEs for its input.
struct With {
  static constexpr std::string_view kName = "With";
  struct Definition {
    std::string name;
    std::vector<std::string> column_names;
    PlanRef plan;
    std::optional<int64_t> max_levels;
  };
  std::vector<Definition> definitions;
  bool recursive = false;
};

/// The clauses of one SQL SELECT, which see each other's names. The input is FROM, filtered by WHERE.
struct Select {
  static constexpr std::string_view kName = "Select";
  Exprs items;
  bool distinct = false;
  /// Integer literals are positions in `items`.
  Exprs group_by;
  bool group_by_all = false;
  /// ROLLUP, CUBE and GROUPING SETS, spelled out as positions in `group_by`.
  std::optional<std::vector<std::vector<size_t>>> grouping_sets;
  ExprRef having;
};

/// `groupBy(...).agg(...)`, and the pipe operator AGGREGATE: the output is the keys, then the aggregates.
struct GroupBy {
  static constexpr std::string_view kName = "GroupBy";
  Exprs keys;
  Exprs aggregates;
  std::optional<std::vector<std::vector<size_t>>> grouping_sets;
};

struct Pivot {
  static constexpr std::string_view kName = "Pivot";
  /// Absent in SQL, which groups by every column that is not otherwise used.
  std::optional<Exprs> keys;
  ExprRef column;
  /// Perhaps aliased. If empty, they are read from the data.
  Exprs values;
  Exprs aggregates;
};

struct Unpivot {
  static constexpr std::string_view kName = "Unpivot";
  /// If absent, every column that is not in `groups`.
  std::optional<Exprs> ids;
  /// Each gives an output row: an expression for each of `value_names`, and perhaps the row's label.
  struct Group {
    Exprs values;
    std::optional<std::string> label;
  };
  /// If absent, every column that is not in `ids`.
  std::optional<std::vector<Group>> groups;
  std::string label_name;
  std::vector<std::string> value_names;
  bool include_nulls = true;
};

struct UnresolvedJoin {
  static constexpr std::string_view kName = "UnresolvedJoin";
  JoinType type = JoinType::Inner;
  ExprRef condition;
  std::vector<std::string> using_columns;
  bool natural = false;
  bool lateral = false;
};

struct LateralView {
  static constexpr std::string_view kName = "LateralView";
  ExprRef generator;
  bool outer = false;
  std::string table_name;
  std::vector<std::string> column_names;
};

/// Over two inputs.
struct SetOperation {
  static constexpr std::string_view kName = "SetOperation";
  enum class Kind : uint8_t { Union, Intersect, Except };
  Kind kind = Kind::Union;
  bool all = false;
  bool by_name = false;
  bool allow_missing_columns = false;
};

/// ORDER BY or SORT BY. Integer literals are positions, and a lone column ALL means every column.
struct OrderBy {
  static constexpr std::string_view kName = "OrderBy";
  std::vector<SortOrder> orders;
  bool global = true;
};

/// Either may be null.
struct UnresolvedLimit {
  static constexpr std::string_view kName = "UnresolvedLimit";
  ExprRef count;
  ExprRef offset;
};

struct UnresolvedHint {
  static constexpr std::string_view kName = "UnresolvedHint";
  std::string name;
  Exprs parameters;
};

/// `dropDuplicates`. No names means all columns.
struct Deduplicate {
  static constexpr std::string_view kName = "Deduplicate";
  std::vector<std::string> column_names;
};

/// Replaces or adds columns, each given as an Alias.
struct WithColumns {
  static constexpr std::string_view kName = "WithColumns";
  Exprs columns;
  /// The pipe operator SET, which only replaces.
  bool must_exist = false;
};

struct RenameColumns {
  static constexpr std::string_view kName = "RenameColumns";
  std::vector<std::pair<std::string, std::string>> renames;
};

/// What is not there is ignored.
struct DropColumns {
  static constexpr std::string_view kName = "DropColumns";
  std::vector<std::string> names;
  Exprs columns;
};

/// What a Derived node sees of its input.
struct DerivedInput {
  /// Stands for the input in the unresolved plans built here; `make_column_ref` of `columns` is valid directly over it.
  PlanRef plan;
  Columns columns;
  SettingsRef settings;
  /// Resolves an expression over the input.
  std::function<ExprRef(const ExprRef&)> resolve;
  /// Runs an unresolved plan now.
  std::function<Table(const PlanRef&)> run;
};

/// An operation that is spelled with other nodes once its input's columns are known, such as `fillna` or `describe`.
struct Derived {
  static constexpr std::string_view kName = "Derived";
  std::function<PlanRef(const DerivedInput&)> expand;
};

}  // namespace firesteel
