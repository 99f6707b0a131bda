#include "connect/frame/column_names.h"

namespace firesteel {
namespace {

/// Takes a part off the front of `rest`, or nothing if it is malformed. Two backticks stand for one.
std::optional<std::string> take_quoted_part(std::string_view& rest) {
  std::string part;
  while (rest.starts_with('`')) {
    const size_t end = rest.find('`', 1);
    if (end == std::string_view::npos) return std::nullopt;
    part += rest.substr(1, end - 1);
    rest.remove_prefix(end + 1);
    if (rest.starts_with('`')) part += '`';
  }
  return part;
}

std::optional<std::string> take_plain_part(std::string_view& rest) {
  const std::string_view part = rest.substr(0, rest.find_first_of(".`"));
  rest.remove_prefix(part.size());
  return part.empty() ? std::nullopt : std::optional<std::string>(part);
}

}  // namespace

NameParts split_column_name(std::string_view name) {
  if (name.empty()) return {""};
  NameParts parts;
  for (std::string_view rest = name;; rest.remove_prefix(1)) {
    auto part = rest.starts_with('`') ? take_quoted_part(rest) : take_plain_part(rest);
    if (!part || !(rest.empty() || rest.starts_with('.'))) {
      fail("INVALID_ATTRIBUTE_NAME_SYNTAX", "The column name {} has a stray dot or backtick.", name);
    }
    parts.push_back(std::move(*part));
    if (rest.empty()) return parts;
  }
}

}  // namespace firesteel
