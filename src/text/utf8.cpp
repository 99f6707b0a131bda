#include "text/utf8.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace firesteel {
namespace {

constexpr uint64_t kHighBits = 0x8080808080808080;
constexpr char32_t kReplacementCharacter = 0xFFFD;

template <typename Word>
Word load_word(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof(word));
  return word;
}

/// Negative if the sequence is invalid.
UChar32 decode(std::string_view text, size_t& position) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  UChar32 code_point = 0;
  U8_NEXT(bytes, position, text.size(), code_point);  // NOLINT
  return code_point;
}

}  // namespace

bool is_ascii(std::string_view text) {
  const char* bytes = text.data();
  const size_t size = text.size();
  uint64_t seen = 0;
  // The last load overlaps the others, so that no length needs a loop over bytes.
  if (size >= 8) {
    for (size_t position = 0; position + 8 < size; position += 8) seen |= load_word<uint64_t>(bytes + position);
    seen |= load_word<uint64_t>(bytes + size - 8);
  } else if (size >= 4) {
    seen = load_word<uint32_t>(bytes) | load_word<uint32_t>(bytes + size - 4);
  } else if (size > 0) {
    seen = static_cast<uint8_t>(bytes[0] | bytes[size / 2] | bytes[size - 1]);
  }
  return (seen & kHighBits) == 0;
}

bool is_valid_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  for (size_t position = 0; position < text.size();) {
    if (decode(text, position) < 0) return false;
  }
  return true;
}

std::string make_valid_utf8(std::string_view text) {
  std::string valid;
  valid.reserve(text.size());
  for (size_t position = 0; position < text.size();) append_code_point(valid, next_code_point(text, position));
  return valid;
}

size_t count_characters(std::string_view text) {
  if (is_ascii(text)) return text.size();
  size_t count = 0;
  for (size_t position = 0; position < text.size(); position += character_bytes(text[position])) ++count;
  return count;
}

size_t count_utf16_units(std::string_view text) {
  return count_characters(text) + std::ranges::count(text, 4, character_bytes);
}

size_t bytes_of_utf16_units(std::string_view text, size_t count) {
  size_t position = 0;
  for (size_t units = 0; units < count && position < text.size(); position += character_bytes(text[position])) {
    units += character_bytes(text[position]) == 4 ? 2 : 1;
  }
  return std::min(position, text.size());
}

size_t bytes_of_characters(std::string_view text, size_t count) {
  if (count >= text.size()) return text.size();
  if (is_ascii(text.substr(0, count))) return count;
  size_t position = 0;
  for (; count > 0 && position < text.size(); --count) position += character_bytes(text[position]);
  return std::min(position, text.size());
}

char32_t next_code_point(std::string_view text, size_t& position) {
  const UChar32 code_point = decode(text, position);
  return code_point < 0 ? kReplacementCharacter : static_cast<char32_t>(code_point);
}

void append_code_point(std::string& text, char32_t code_point) {
  std::array<char, U8_MAX_LENGTH> bytes{};
  size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, code_point);  // NOLINT
  text.append(bytes.data(), size);
}

}  // namespace firesteel
