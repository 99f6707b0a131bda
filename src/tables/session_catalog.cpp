#include "tables/session_catalog.h"

#include <algorithm>
#include <array>

#include "base/ascii.h"
#include "formats/file_source.h"
#include "optimizer/optimizer.h"
#include "planner/planner.h"
#include "text/number_text.h"

namespace firesteel {
namespace {

/// A table such as parquet.`some/path`. Formats that cannot be read yet are listed too, to be refused by name.
std::optional<ReadFiles> files_named_by(const UnresolvedTable& table) {
  constexpr auto kFormats =
      std::to_array<std::string_view>({"parquet", "csv", "json", "text", "orc", "avro", "xml", "delta"});
  const std::string format = ascii_lower(table.name.front());
  if (table.name.size() != 2 || std::ranges::count(kFormats, format) == 0) return std::nullopt;
  ReadFiles files{.format = format, .paths = {table.name.back()}, .options = table.options};
  files.options.erase(std::string(ViewHistory::kAsOf));
  return files;
}

}  // namespace

SessionCatalog SessionCatalog::inside(const View& view) const {
  SessionCatalog inner = *this;
  inner.view_ = &view;
  inner.context_.settings = view.settings;
  if (view.from_sql) {
    inner.open_names_.push_back(view.name);
  } else {
    inner.open_names_.clear();
    inner.kept_ = &view.kept_views;
    inner.keeping_ = nullptr;
  }
  return inner;
}

SessionCatalog SessionCatalog::defining(View& view) const {
  SessionCatalog inner = inside(view);
  if (!view.from_sql) {
    inner.kept_ = nullptr;
    inner.keeping_ = &view.kept_views;
  }
  return inner;
}

ViewRef SessionCatalog::find_view(const NameParts& name, std::optional<int64_t> as_of) {
  if (as_of) {
    // The history has every version, whereas `kept_views` has room for only one of each name.
    const ViewRef current = objects_.views_for(name).find(name.back());
    const ViewRef earlier = objects_.view_history.find(name, *as_of);
    return earlier ? earlier : current;
  }
  if (kept_ != nullptr) {
    const auto found = kept_->find(name);
    return found == kept_->end() ? nullptr : found->second;
  }
  ViewRef view = objects_.views_for(name).find(name.back());
  if (view && keeping_ != nullptr) return keeping_->try_emplace(name, view).first->second;
  return view;
}

std::optional<Catalog::Relation> SessionCatalog::find_relation(const UnresolvedTable& table) {
  const std::optional<NameParts> name = stored_view_name(table.name, *context_.settings);
  std::optional<int64_t> as_of = as_of_;
  if (const auto option = table.options.find(std::string(ViewHistory::kAsOf)); option != table.options.end()) {
    as_of = parse_integer(option->second);
  }
  const ViewRef view = name ? find_view(*name, as_of) : nullptr;
  if (!view) {
    const std::optional<ReadFiles> files = files_named_by(table);
    return files ? std::optional(Relation{.source = open_files(*files)}) : std::nullopt;
  }
  if (std::ranges::find(open_names_, view->name) != open_names_.end()) {
    fail("RECURSIVE_VIEW", "The view {} would read itself.", quoted_name(view->name));
  }
  auto inner = std::make_shared<SessionCatalog>(inside(*view));
  inner->view_owner_ = view;
  inner->as_of_ = view->from_sql ? as_of : std::nullopt;
  return Relation{.name = view->name, .view = view->plan, .catalog = std::move(inner), .settings = view->settings};
}

std::vector<std::string> SessionCatalog::relation_names() {
  std::vector<std::string> names;
  for (const auto& [name, view] : objects_.views.all()) names.push_back(name);
  for (const auto& [name, view] : objects_.shared->global_views.all()) names.push_back(view->name[0] + "." + name);
  return names;
}

SourceRef SessionCatalog::open_files(const ReadFiles& read) {
  if (view_ == nullptr) return open_file_source(read, context_);
  return view_->files.open(read, objects_.shared->file_generation, context_);
}

ExprRef SessionCatalog::find_variable(const NameParts& name) {
  const std::optional<std::string> stored = stored_variable_name(name, *context_.settings);
  const auto variable = stored ? objects_.variables.find(*stored) : nullptr;
  return variable ? make_literal(variable->value, variable->type) : nullptr;
}

Table SessionCatalog::run(const PlanRef& resolved) { return collect_plan(optimize(resolved, context_), context_); }

}  // namespace firesteel
