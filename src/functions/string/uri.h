#pragma once

#include <optional>
#include <string_view>

namespace firesteel {

/// The parts of a URI, still escaped, as views of its text.
struct Uri {
  using Part = std::optional<std::string_view>;

  Part scheme;
  Part authority;
  Part user_info;
  Part host;
  Part path;
  Part query;
  /// The path and the query.
  Part file;
  Part fragment;
};

/// Accepts and refuses what java.net.URI does: RFC 2396, with non-ASCII characters allowed.
std::optional<Uri> parse_uri(std::string_view text);

}  // namespace firesteel
