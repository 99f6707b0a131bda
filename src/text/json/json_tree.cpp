#include "text/json/json_tree.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "text/json/json_values.h"
#include "text/json_string.h"
#include "text/number_text.h"
#include "text/utf8.h"

namespace firesteel {
namespace {

char32_t code_unit(std::string_view hex) {
  uint32_t unit = 0;
  hex = hex.substr(0, 4);
  std::from_chars(hex.data(), hex.data() + hex.size(), unit, 16);
  return unit;
}

/// `text` follows a "\u". Returns how much of it was used. As in Java, half of a surrogate pair becomes "?".
size_t append_code_units(std::string& out, std::string_view text) {
  const char32_t first = code_unit(text);
  const char32_t second = text.substr(4).starts_with("\\u") ? code_unit(text.substr(6)) : 0;
  if ((first & 0xFC00U) == 0xD800 && (second & 0xFC00U) == 0xDC00) {
    append_code_point(out, 0x10000 + ((first & 0x3FFU) << 10U) + (second & 0x3FFU));
    return 10;
  }
  append_code_point(out, (first & 0xF800U) == 0xD800 ? U'?' : first);
  return 4;
}

/// The writer that Spark copies values with spells characters beyond U+FFFF as two escapes.
void append_copied_string(std::string& json, std::string_view text) {
  if (std::ranges::none_of(text, [](char byte) { return character_bytes(byte) == 4; })) {
    append_json_string(json, text);
    return;
  }
  std::string quoted;
  append_json_string(quoted, text);
  for (size_t position = 0; position < quoted.size();) {
    const auto code_point = static_cast<uint32_t>(next_code_point(quoted, position));
    if (code_point < 0x10000) {
      append_code_point(json, code_point);
    } else {
      json += fmt::format("\\u{:X}\\u{:X}", 0xD7C0 + (code_point >> 10U), 0xDC00 + (code_point & 0x3FFU));
    }
  }
}

/// Without leading zeros, and zero without a sign.
void append_integer(std::string& json, std::string_view text) {
  const size_t first_digit = text.find_first_not_of("-0");
  if (first_digit != std::string_view::npos && text.front() == '-') json += '-';
  json += first_digit == std::string_view::npos ? "0" : text.substr(first_digit);
}

void append_container(std::string& json, const JsonNode& node) {
  const bool is_object = node.kind == JsonKind::Object;
  json += is_object ? '{' : '[';
  size_t index = 0;
  for (const JsonNode& child : node.elements()) {
    if (index > 0) json += is_object && index % 2 == 1 ? ':' : ',';
    append_json(json, child);
    ++index;
  }
  json += is_object ? '}' : ']';
}

}  // namespace

std::string_view JsonNode::unescape(std::string& scratch) const {
  constexpr std::string_view kLetters = "bfnrt";
  constexpr std::string_view kMeanings = "\b\f\n\r\t";
  scratch.clear();
  std::string_view rest = text();
  for (size_t backslash = rest.find('\\'); backslash != std::string_view::npos; backslash = rest.find('\\')) {
    scratch += rest.substr(0, backslash);
    const char letter = rest[backslash + 1];
    rest.remove_prefix(backslash + 2);
    if (letter == 'u') {
      rest.remove_prefix(append_code_units(scratch, rest));
    } else {
      const size_t known = kLetters.find(letter);
      scratch += known == std::string_view::npos ? letter : kMeanings[known];
    }
  }
  return scratch += rest;
}

double JsonNode::real() const {
  if (const std::optional<double> value = parse_double(text())) return *value;
  return *start == '-' ? -HUGE_VAL : HUGE_VAL;  // "-INF" and "+INF".
}

void append_json(std::string& json, const JsonNode& node) {
  std::string scratch;
  switch (node.kind) {
    case JsonKind::Integer:
      append_integer(json, node.text());
      break;
    case JsonKind::Real:
      append_json_real(json, node.real());
      break;
    case JsonKind::String:
      append_copied_string(json, node.string(scratch));
      break;
    case JsonKind::Array:
    case JsonKind::Object:
      append_container(json, node);
      break;
    default:
      json += node.text();
  }
}

std::string_view json_as_string(const JsonNode& node, std::string& scratch) {
  if (node.kind == JsonKind::String) return node.string(scratch);
  if (node.kind == JsonKind::Integer && *node.start > '0') return node.text();
  scratch.clear();
  append_json(scratch, node);
  return scratch;
}

}  // namespace firesteel
