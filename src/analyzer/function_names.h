#pragma once

#include <string>
#include <vector>

namespace firesteel {

/// The registry's functions that a user can call and those that only the analyzer knows, sorted.
std::vector<std::string> all_function_names();

}  // namespace firesteel
