#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "text/utf8.h"

// Positions count characters in a string and bytes in a binary. A function that takes either is a template over these.

namespace firesteel {

struct CharacterUnits {
  static size_t count(std::string_view text) { return count_characters(text); }
  static size_t bytes_of(std::string_view text, size_t units) { return bytes_of_characters(text, units); }
};

struct ByteUnits {
  static size_t count(std::string_view text) { return text.size(); }
  static size_t bytes_of(std::string_view text, size_t units) { return std::min(units, text.size()); }
};

/// SQL's substring: positions start at 1, and negative ones count from the end.
template <typename Units>
std::string_view substring(std::string_view text, int64_t position, int64_t length) {
  const int64_t start =
      position < 0 ? static_cast<int64_t>(Units::count(text)) + position : std::max<int64_t>(position - 1, 0);
  if (start > 0) text.remove_prefix(Units::bytes_of(text, start));
  return text.substr(0, Units::bytes_of(text, std::max<int64_t>(length + std::min<int64_t>(start, 0), 0)));
}

}  // namespace firesteel
