#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "plan/source.h"
#include "plan/unresolved_plan.h"

namespace firesteel {

/// What the analyzer can ask of the session.
class Catalog {
 public:
  virtual ~Catalog() = default;

  /// Either a view's unresolved plan or a table's source.
  struct Relation {
    /// What qualifies its columns.
    NameParts name;
    PlanRef view;
    SourceRef source;
    /// A view's plan is analysed with these in place of the query's own. Both are set for every view.
    std::shared_ptr<Catalog> catalog;
    SettingsRef settings;
  };
  virtual std::optional<Relation> find_relation(const UnresolvedTable& table) = 0;
  /// For suggesting the nearest.
  virtual std::vector<std::string> relation_names() = 0;
  virtual SourceRef open_files(const ReadFiles& read) = 0;
  /// A session variable's value, as a literal, or null.
  virtual ExprRef find_variable(const NameParts& name) = 0;
  virtual std::string current_database() = 0;
  /// Optimizes and runs a resolved plan, for the few operations whose columns depend on the data.
  virtual Table run(const PlanRef& resolved) = 0;
};

}  // namespace firesteel
