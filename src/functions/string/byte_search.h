#pragma once

#include <string_view>

namespace firesteel {

/// As `text.find(needle, from)`. It compares three of the needle's bytes at many positions at once, where the standard
/// library's stops at every occurrence of the first byte.
size_t find_bytes(std::string_view text, std::string_view needle, size_t from = 0);

}  // namespace firesteel
