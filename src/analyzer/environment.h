#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "analyzer/scope.h"
#include "plan/catalog.h"

namespace firesteel {

class ExprResolver;
struct CommonTable;

/// What all parts of one query share.
struct QueryState {
  /// Microseconds since 1970.
  int64_t start_time = 0;
  /// How many calls so far can give another result each time that they run.
  size_t nondeterministic_calls = 0;
};

struct JoinHint {
  std::string table;
  std::string strategy;
};

/// What surrounds a part of a query.
struct Environment {
  QueryState* query;
  Catalog* catalog;
  SettingsRef settings;
  /// The innermost CTE, which leads to the others.
  std::shared_ptr<CommonTable> common_tables;
  /// The expression that holds this subquery.
  ExprResolver* outer = nullptr;
  /// The hints around this part that name a table to join in a certain way.
  std::shared_ptr<const std::vector<JoinHint>> join_hints;
  /// Views and CTEs nest plans more deeply than any one of them is.
  size_t depth = 0;

  bool case_sensitive() const { return settings->case_sensitive(); }
};

/// Each call gives new column ids.
Relation resolve_plan(const PlanRef& plan, const Environment& environment);

inline Relation resolve_input(const Plan& plan, const Environment& environment) {
  return resolve_plan(plan.inputs.front(), environment);
}

}  // namespace firesteel
