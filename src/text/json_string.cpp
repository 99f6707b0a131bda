#include "text/json_string.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

namespace firesteel {
namespace {

bool needs_escape(char byte) { return static_cast<uint8_t>(byte) < ' ' || byte == '"' || byte == '\\'; }

void append_escape(std::string& json, char byte) {
  constexpr std::string_view kEscaped = "\"\\\b\f\n\r\t";
  constexpr std::string_view kLetters = "\"\\bfnrt";
  json += '\\';
  if (const size_t index = kEscaped.find(byte); index != std::string_view::npos) {
    json += kLetters[index];
  } else {
    json += fmt::format("u{:04X}", static_cast<int>(byte));
  }
}

}  // namespace

void append_json_string(std::string& json, std::string_view text) {
  json += '"';
  for (const auto* start = text.begin(); start != text.end();) {
    const auto* special = std::find_if(start, text.end(), needs_escape);
    json.append(start, special);
    if (special == text.end()) break;
    append_escape(json, *special);
    start = special + 1;
  }
  json += '"';
}

}  // namespace firesteel
