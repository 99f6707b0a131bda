#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "tables/named_objects.h"
#include "tables/view.h"
#include "tables/view_history.h"

namespace firesteel {

inline constexpr std::string_view kCatalogName = "spark_catalog";
inline constexpr std::string_view kDefaultDatabase = "default";

struct Variable {
  DataType type;
  Value value;
  /// Unresolved, and computed anew for each `SET VAR name = DEFAULT`.
  ExprRef default_value;
};

/// What all of an engine's sessions can name.
struct SharedObjects {
  NamedObjects<View> global_views;
  /// Advanced by each write and each REFRESH, after which views list their files again.
  std::atomic<uint64_t> file_generation = 0;
};

/// What one session can name.
struct SessionObjects {
  std::shared_ptr<SharedObjects> shared;
  NamedObjects<View> views;
  ViewHistory view_history;
  NamedObjects<Variable> variables;

  /// The views among which one with this stored name belongs.
  NamedObjects<View>& views_for(const NameParts& name) { return name.size() == 1 ? views : shared->global_views; }
};

/// The database that holds global temporary views.
std::string global_view_database(const Settings& settings);

/// Nothing if no temporary view can have this name.
std::optional<NameParts> stored_view_name(const NameParts& name, const Settings& settings);

/// Takes `name`, `session.name` and `system.session.name`.
std::optional<std::string> stored_variable_name(const NameParts& name, const Settings& settings);

}  // namespace firesteel
