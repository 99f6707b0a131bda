#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "analyzer/expr_resolver.h"

namespace firesteel {

using GroupingSets = std::optional<std::vector<std::vector<size_t>>>;

/// An aggregation, which gathers its aggregates from the expressions that are computed above it.
class Grouping {
 public:
  Grouping(Relation input, const Exprs& keys, const GroupingSets& sets, SettingsRef settings);

  /// Turns an expression over the input's rows into one over the groups, or fails if it reads an ungrouped column.
  ExprRef rewrite(const ExprRef& expr, Clause clause);

  /// With the aggregates so far. Its columns keep their ids if it is built again with more.
  PlanRef build() const;

  bool groups_by(const ExprRef& expr) const { return find_key(expr).has_value(); }
  const Relation& input() const { return input_; }

 private:
  size_t add_key(const ExprRef& key);
  std::optional<size_t> find_key(const ExprRef& expr) const;
  ExprRef add_aggregate(const ExprRef& call);
  ExprRef rewrite_grouping(const Expr& call) const;
  ExprRef rewrite_subquery(const ExprRef& subquery) const;
  [[noreturn]] void fail_ungrouped(const ColumnRef& column, Clause clause) const;
  PlanRef build_grouping_sets(const std::vector<std::vector<size_t>>& sets) const;

  Relation input_;
  SettingsRef settings_;
  std::unordered_set<ColumnId> input_ids_;
  /// As they were written, and as they are compared.
  Exprs keys_;
  Exprs key_values_;
  Columns key_columns_;
  GroupingSets sets_;
  /// A bit for each key, the last one lowest, that is set where a row is not grouped by it.
  Column grouping_id_;
  Exprs aggregates_;
  Columns aggregate_columns_;
  std::unordered_multimap<size_t, size_t> aggregates_by_hash_;
};

[[noreturn]] void fail_without_grouping_sets();

}  // namespace firesteel
