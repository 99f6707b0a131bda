#include <set>

#include "analyzer/analyzer.h"
#include "session/command.h"

namespace firesteel {
namespace {

NameParts name_of_new_view(const CreateView& create, const Settings& settings) {
  if (create.scope == CreateView::Scope::Permanent) unsupported("a view that is not temporary");
  if (create.name.size() != 1) {
    fail("TEMP_VIEW_NAME_TOO_MANY_NAME_PARTS", "A temporary view's name has one part, unlike {}.",
         quoted_name(create.name));
  }
  NameParts name{stored_name(create.name.front(), settings)};
  if (create.scope == CreateView::Scope::GlobalTemporary) name.insert(name.begin(), global_view_database(settings));
  return name;
}

void check_column_names(const CreateView& create, const Schema& query, const Settings& settings) {
  const std::vector<std::string>& given = create.column_names;
  if (!given.empty() && given.size() != query.size()) {
    fail(given.size() > query.size() ? "CREATE_VIEW_COLUMN_ARITY_MISMATCH.NOT_ENOUGH_DATA_COLUMNS"
                                     : "CREATE_VIEW_COLUMN_ARITY_MISMATCH.TOO_MANY_DATA_COLUMNS",
         "The view {} names {} columns, but its query gives {}.", quoted_name(create.name), given.size(), query.size());
  }
  if (!create.from_sql) return;
  std::set<std::string> seen;
  for (size_t index = 0; index < query.size(); ++index) {
    const std::string& name = given.empty() ? query[index].name : given[index];
    if (!seen.insert(stored_name(name, settings)).second) {
      fail("COLUMN_ALREADY_EXISTS", "The view {} would have two columns named `{}`.", quoted_name(create.name), name);
    }
  }
}

/// To be called before the name is given up, so that no moment falls between the two.
void remember_view(const NameParts& name, Statement& statement) {
  const ViewRef view = statement.objects().views_for(name).find(name.back());
  if (view && statement.settings().flag(ViewHistory::kSetting)) statement.objects().view_history.retire(view);
}

void create_view(const CreateView& create, const Plans& inputs, Statement& statement) {
  const auto view = std::make_shared<View>();
  view->name = name_of_new_view(create, statement.settings());
  view->plan = inputs.front();
  view->settings = statement.context().settings;
  view->from_sql = create.from_sql;

  SessionCatalog catalog = statement.catalog().defining(*view);
  const Schema columns = schema_of(analyze(view->plan, catalog, view->settings)->output);
  check_column_names(create, columns, statement.settings());
  if (create.from_sql) view->plan = keep_view_columns(view->plan, view->name, columns);
  if (!create.column_names.empty())
    view->plan = make_plan(TableAlias{.column_names = create.column_names}, {view->plan});

  if (create.replace) remember_view(view->name, statement);
  const bool added = statement.objects().views_for(view->name).add(view->name.back(), view, create.replace);
  if (!added && !create.if_not_exists) {
    fail("TEMP_TABLE_OR_VIEW_ALREADY_EXISTS", "There is already a temporary view {}. Drop it, or replace it.",
         quoted_name(create.name));
  }
}

void drop_relation(const DropRelation& drop, const Plans& /*inputs*/, Statement& statement) {
  const std::optional<NameParts> name = stored_view_name(drop.name, statement.settings());
  if (name) remember_view(*name, statement);
  const bool dropped = name && statement.objects().views_for(*name).remove(name->back());
  if (!dropped && !drop.if_exists) {
    fail("TABLE_OR_VIEW_NOT_FOUND", "There is no table or view {} to drop.", quoted_name(drop.name));
  }
}

}  // namespace

Commands view_commands() { return {action(create_view), action(drop_relation)}; }

}  // namespace firesteel
