#pragma once

#include <string>
#include <string_view>

// For keywords, names and options. Abseil's own take a string_view that Debian's build keeps apart from the standard's.

namespace firesteel {

std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);
bool equals_ignoring_case(std::string_view left, std::string_view right);

inline bool starts_with_ignoring_case(std::string_view text, std::string_view prefix) {
  return equals_ignoring_case(text.substr(0, prefix.size()), prefix);
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

}  // namespace firesteel
