#include "functions/string/uri.h"

#include <absl/strings/ascii.h>
#include <arpa/inet.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <string>
#include <utility>

#include "text/number_text.h"
#include "text/utf8.h"

namespace firesteel {
namespace {

using Text = std::string_view;

// What each part allows beside letters, digits and escapes.
constexpr Text kUriSymbols = "-_.!~*'();/?:@&=+$,[]";
constexpr Text kPathSymbols = "-_.!~*'():@&=+$,;/";
constexpr Text kUserSymbols = "-_.!~*'();:&=+$,";
constexpr Text kRegistrySymbols = "-_.!~*'()$,;:@&=+";

bool is_alphanumeric_or(Text text, Text symbols) {
  return std::ranges::all_of(text,
                             [&](char byte) { return absl::ascii_isalnum(byte) || symbols.find(byte) != Text::npos; });
}

bool is_made_of(Text text, Text symbols) {
  for (size_t position = 0; position < text.size();) {
    if (absl::ascii_isalnum(text[position])) {
      ++position;
    } else if (text[position] == '%') {
      const Text digits = text.substr(position + 1, 2);
      if (digits.size() < 2 || !std::ranges::all_of(digits, absl::ascii_isxdigit)) return false;
      position += 3;
    } else if (absl::ascii_isascii(text[position])) {
      if (symbols.find(text[position++]) == Text::npos) return false;
    } else {
      const auto character = static_cast<UChar32>(next_code_point(text, position));
      if (u_isISOControl(character) != 0 || u_isJavaSpaceChar(character) != 0) return false;
    }
  }
  return true;
}

/// Cuts `text` at the first `separator`, and gives what followed it.
Uri::Part cut_off(Text& text, char separator) {
  const size_t position = text.find(separator);
  if (position == Text::npos) return std::nullopt;
  return std::exchange(text, text.substr(0, position)).substr(position + 1);
}

bool is_ipv4_address(Text host) {
  for (int part = 0; part < 4; ++part) {
    const Uri::Part rest = cut_off(host, '.');
    if (!std::ranges::all_of(host, absl::ascii_isdigit) || parse_integer(host).value_or(256) > 255) return false;
    if (rest.has_value() == (part == 3)) return false;
    host = rest.value_or("");
  }
  return true;
}

bool is_ipv6_address(Text host) {
  if (!host.ends_with(']')) return false;
  host = host.substr(1, host.size() - 2);
  const Uri::Part scope = cut_off(host, '%');
  in6_addr address{};
  return (!scope || (!scope->empty() && is_alphanumeric_or(*scope, "_."))) &&
         inet_pton(AF_INET6, std::string(host).c_str(), &address) == 1;
}

bool is_host_name(Text host) {
  if (host.ends_with('.')) host.remove_suffix(1);
  for (bool is_first = true;; is_first = false) {
    const Uri::Part rest = cut_off(host, '.');
    if (host.empty() || host.starts_with('-') || host.ends_with('-') || !is_alphanumeric_or(host, "-")) return false;
    if (!rest) return is_first || absl::ascii_isalpha(host.front());
    host = *rest;
  }
}

bool is_port(Text port) {
  return port.empty() ||
         (std::ranges::all_of(port, absl::ascii_isdigit) && parse_integer(port).value_or(INT64_MAX) <= INT32_MAX);
}

/// `[user@]host[:port]`.
bool read_server(Text authority, Uri& uri) {
  Text user = authority;
  const Uri::Part after_user = cut_off(user, '@');
  if (after_user && !is_made_of(user, kUserSymbols)) return false;
  Text host = after_user.value_or(authority);
  const size_t colon = host.find(':', host.starts_with('[') ? host.find(']') : 0);
  if (colon != Text::npos && !is_port(host.substr(colon + 1))) return false;
  host = host.substr(0, colon);
  if (host.starts_with('[') ? !is_ipv6_address(host) : !is_host_name(host) && !is_ipv4_address(host)) return false;
  uri.host = host;
  if (after_user) uri.user_info = user;
  return true;
}

bool read_hierarchy(Text text, Uri& uri) {
  if (text.starts_with("//")) {
    const Text authority = text.substr(2, text.find_first_of("/?", 2) - 2);
    text.remove_prefix(2 + authority.size());
    if (authority.empty() && text.empty() && !uri.fragment) return false;
    if (!authority.empty()) {
      // An authority that is no server's, such as one with an underscore, is valid but has no host.
      if (!read_server(authority, uri) && !is_made_of(authority, kRegistrySymbols)) return false;
      uri.authority = authority;
    }
  }
  uri.file = text;
  uri.query = cut_off(text, '?');
  uri.path = text;
  return is_made_of(text, kPathSymbols) && is_made_of(uri.query.value_or(""), kUriSymbols);
}

}  // namespace

std::optional<Uri> parse_uri(std::string_view text) {
  Uri uri{.fragment = cut_off(text, '#')};
  if (!is_made_of(uri.fragment.value_or(""), kUriSymbols)) return std::nullopt;
  if (const size_t end = text.find_first_of(":/?"); end != Text::npos && text[end] == ':') {
    const Text scheme = text.substr(0, end);
    if (!absl::ascii_isalpha(text.front()) || !is_alphanumeric_or(scheme, "+-.")) return std::nullopt;
    uri.scheme = scheme;
    text.remove_prefix(end + 1);
    // As in "mailto:someone", which has no further parts.
    if (!text.starts_with('/'))
      return !text.empty() && is_made_of(text, kUriSymbols) ? std::optional(uri) : std::nullopt;
  }
  return read_hierarchy(text, uri) ? std::optional(uri) : std::nullopt;
}

}  // namespace firesteel
