#pragma once

#include <map>
#include <string_view>

namespace firesteel {

/// The keywords of Spark's grammar, in upper case, and whether the SQL standard reserves each.
const std::map<std::string_view, bool>& sql_keywords();

}  // namespace firesteel
