#pragma once

#include <string>
#include <string_view>

namespace firesteel {

/// By Unicode's rules for no language in particular. The result is a view of `scratch`.
std::string_view to_lower_case(std::string_view text, std::string& scratch);
std::string_view to_upper_case(std::string_view text, std::string& scratch);

}  // namespace firesteel
