#pragma once

#include <map>
#include <vector>

#include "base/query_context.h"
#include "plan/catalog.h"
#include "tables/session_objects.h"

namespace firesteel {

/// A session's names as one statement sees them, or as a view that the statement reads does.
class SessionCatalog final : public Catalog {
 public:
  SessionCatalog(SessionObjects& objects, const QueryContext& context) : objects_(objects), context_(context) {}

  /// For analysing the plan of a view that is being made. It fills in the view's `kept_views` and `files`.
  SessionCatalog defining(View& view) const;

  std::optional<Relation> find_relation(const UnresolvedTable& table) override;
  std::vector<std::string> relation_names() override;
  SourceRef open_files(const ReadFiles& read) override;
  ExprRef find_variable(const NameParts& name) override;
  std::string current_database() override { return std::string(kDefaultDatabase); }
  Table run(const PlanRef& resolved) override;

 private:
  SessionCatalog inside(const View& view) const;
  ViewRef find_view(const NameParts& name, std::optional<int64_t> as_of);

  SessionObjects& objects_;
  QueryContext context_;
  /// The view whose plan is being analysed, or null. `view_owner_` keeps it alive if another thread drops it.
  const View* view_ = nullptr;
  ViewRef view_owner_;
  /// The SQL views that lead here from the statement or from the nearest DataFrame view.
  std::vector<NameParts> open_names_;
  /// The nearest DataFrame view's `kept_views`: `kept_` to read them, or `keeping_` while it is being made.
  const std::map<NameParts, ViewRef>* kept_ = nullptr;
  std::map<NameParts, ViewRef>* keeping_ = nullptr;
  /// The moment at which names are looked up, if a DataFrame that is older than the statement led here.
  std::optional<int64_t> as_of_;
};

}  // namespace firesteel
