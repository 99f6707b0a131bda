#include "functions/string/byte_search.h"
#include "functions/string/string_binding.h"
#include "functions/string/string_units.h"

// Functions whose result is a part of their argument.

namespace firesteel {
namespace {

constexpr size_t kNotFound = std::string_view::npos;
constexpr Fault kZeroPart{"INVALID_INDEX_OF_ZERO", "Parts are numbered from 1, or from -1 at the end"};

template <typename Units>
Slice take_substring(std::string_view text, int32_t position, int32_t length) {
  return {substring<Units>(text, position, length)};
}

template <typename Units>
Slice take_left(std::string_view text, int32_t length) {
  return {substring<Units>(text, 1, length)};
}

Slice take_right(std::string_view text, int32_t length) {
  return {substring<CharacterUnits>(text, -int64_t{length}, length)};
}

/// What comes before the `count`th delimiter, or after it if counted from the end. Delimiters may overlap.
Slice substring_index(std::string_view text, std::string_view delimiter, int32_t count) {
  if (delimiter.empty() || count == 0) return {};
  if (count > 0) {
    size_t found = find_bytes(text, delimiter);
    for (; count > 1 && found != kNotFound; --count) found = find_bytes(text, delimiter, found + 1);
    return {text.substr(0, found)};
  }
  size_t found = text.rfind(delimiter);
  for (; count < -1 && found != kNotFound; ++count) found = found == 0 ? kNotFound : text.rfind(delimiter, found - 1);
  return {found == kNotFound ? text : text.substr(found + delimiter.size())};
}

size_t find_delimiter(std::string_view text, std::string_view delimiter, size_t from) {
  return delimiter.empty() ? kNotFound : find_bytes(text, delimiter, from);
}

int64_t count_parts(std::string_view text, std::string_view delimiter) {
  int64_t parts = 1;
  for (size_t found = find_delimiter(text, delimiter, 0); found != kNotFound; ++parts) {
    found = find_delimiter(text, delimiter, found + delimiter.size());
  }
  return parts;
}

Checked<Slice> split_part(std::string_view text, std::string_view delimiter, int32_t number) {
  if (number == 0) return kZeroPart;
  int64_t earlier_parts = number > 0 ? number - 1 : count_parts(text, delimiter) + number;
  if (earlier_parts < 0) return Slice{};
  for (; earlier_parts > 0; --earlier_parts) {
    const size_t found = find_delimiter(text, delimiter, 0);
    if (found == kNotFound) return Slice{};
    text.remove_prefix(found + delimiter.size());
  }
  return Slice{text.substr(0, find_delimiter(text, delimiter, 0))};
}

enum class Ends : uint8_t { Leading, Trailing, Both };

template <Ends kEnds>
Slice trim_spaces(std::string_view text) {
  while (kEnds != Ends::Trailing && text.starts_with(' ')) text.remove_prefix(1);
  while (kEnds != Ends::Leading && text.ends_with(' ')) text.remove_suffix(1);
  return {text};
}

std::string_view last_character(std::string_view text) {
  size_t start = text.size() - 1;
  while (start > 0 && (text[start] & 0xC0) == 0x80) --start;
  return text.substr(start);
}

template <Ends kEnds>
Slice trim_characters(std::string_view text, std::string_view unwanted) {
  while (kEnds != Ends::Trailing && !text.empty()) {
    const std::string_view first = text.substr(0, character_bytes(text.front()));
    if (unwanted.find(first) == kNotFound) break;
    text.remove_prefix(first.size());
  }
  while (kEnds != Ends::Leading && !text.empty()) {
    const std::string_view last = last_character(text);
    if (unwanted.find(last) == kNotFound) break;
    text.remove_suffix(last.size());
  }
  return {text};
}

/// The characters to remove come first here, so a result that was not copied would keep the wrong argument alive.
template <Ends kEnds>
void add_trim(FunctionRegistry& registry, std::string_view name, std::string_view keyword) {
  const auto trim_listed = [](std::string_view unwanted, std::string_view text) {
    return trim_characters<kEnds>(text, unwanted).text;
  };
  registry.add(name, {slicing(scalar<trim_spaces<kEnds>>()),
                      scalar(trim_listed).shown_as(fmt::format("TRIM({} {{0}} FROM {{1}})", keyword))});
}

ScalarBinding bind_substring(const CallSite& site) {
  ScalarBinding binding =
      is_binary(site, 0) ? over_binary(scalar<take_substring<ByteUnits>>()) : scalar<take_substring<CharacterUnits>>();
  return with_defaults(site, slicing(std::move(binding)), {Value::of_integer(INT32_MAX)});
}

ScalarBinding bind_left(const CallSite& site) {
  return accept_only(site, slicing(is_binary(site, 0) ? over_binary(scalar<take_left<ByteUnits>>())
                                                      : scalar<take_left<CharacterUnits>>()));
}

void add_functions(FunctionRegistry& registry) {
  registry.add("substring", bind_substring);
  registry.alias("substring", {"substr"});
  registry.add("left", bind_left);
  registry.add("right", {slicing(scalar<take_right>()).nullable()});
  registry.add("substring_index", {slicing(scalar<substring_index>())});
  registry.add("split_part", {slicing(scalar<split_part>()).nullable()});
  add_trim<Ends::Both>(registry, "trim", "BOTH");
  add_trim<Ends::Leading>(registry, "ltrim", "LEADING");
  add_trim<Ends::Trailing>(registry, "rtrim", "TRAILING");
  registry.add("btrim", {slicing(scalar<trim_spaces<Ends::Both>>()), slicing(scalar<trim_characters<Ends::Both>>())});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
