#include "tables/session_objects.h"
#include "base/ascii.h"

namespace firesteel {

std::string global_view_database(const Settings& settings) {
  return ascii_lower(settings.text("spark.sql.globalTempDatabase"));
}

std::optional<NameParts> stored_view_name(const NameParts& name, const Settings& settings) {
  if (name.size() == 1) return NameParts{stored_name(name[0], settings)};
  if (name.size() != 2 || ascii_lower(name[0]) != global_view_database(settings)) return std::nullopt;
  return NameParts{global_view_database(settings), stored_name(name[1], settings)};
}

std::optional<std::string> stored_variable_name(const NameParts& name, const Settings& settings) {
  if (name.empty() || name.size() > 3) return std::nullopt;
  if (name.size() >= 2 && !equals_ignoring_case(name[name.size() - 2], "session")) return std::nullopt;
  if (name.size() == 3 && !equals_ignoring_case(name[0], "system")) return std::nullopt;
  return stored_name(name.back(), settings);
}

}  // namespace firesteel
