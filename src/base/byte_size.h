#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace firesteel {

/// Reads a size as Spark's settings spell it: "512m", "2GB", or a bare number of `default_unit` bytes.
std::optional<int64_t> parse_byte_size(std::string_view text, int64_t default_unit = 1);

/// As in "1.5 GiB".
std::string format_byte_size(uint64_t bytes);

}  // namespace firesteel
