#pragma once

#include <map>
#include <memory>

#include "analyzer/scope.h"
#include "base/settings.h"
#include "plan/unresolved_plan.h"
#include "tables/opened_files.h"

namespace firesteel {

struct View;
using ViewRef = std::shared_ptr<const View>;

/// A temporary view. Its plan is analysed on each use, which gives each use columns of its own.
struct View {
  /// As stored: one part, or two for a global view.
  NameParts name;
  PlanRef plan;
  /// Those in force when it was made.
  SettingsRef settings;
  /// A view made in SQL looks up the views that it names on each use. A DataFrame's uses `kept_views`.
  bool from_sql = false;
  /// What each name meant when it was made, in its own plan and in those of the SQL views that it reads.
  std::map<NameParts, ViewRef> kept_views;
  mutable OpenedFiles files;
};

/// Wraps the query of a SQL view so that it keeps giving `columns`, by name, when the views under it change.
PlanRef keep_view_columns(const PlanRef& query, const NameParts& view_name, Schema columns);

}  // namespace firesteel
