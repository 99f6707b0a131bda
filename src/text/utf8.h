#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Characters in UTF-8 strings, which need not be valid.

namespace firesteel {

bool is_ascii(std::string_view text);
bool is_valid_utf8(std::string_view text);

/// With U+FFFD for each invalid sequence, as Java decodes it.
std::string make_valid_utf8(std::string_view text);

/// The length of the character that starts with this byte. As in Spark, a byte that can start none is a character.
inline size_t character_bytes(char first_byte) {
  const auto byte = static_cast<uint8_t>(first_byte);
  if (byte < 0xC2 || byte > 0xF4) return 1;
  if (byte < 0xE0) return 2;
  return byte < 0xF0 ? 3 : 4;
}

size_t count_characters(std::string_view text);

/// The length that Java gives the text.
size_t count_utf16_units(std::string_view text);

/// The bytes in the characters that start within the first `count` UTF-16 units.
size_t bytes_of_utf16_units(std::string_view text, size_t count);

/// The bytes in the first `count` characters, or in all if there are fewer.
size_t bytes_of_characters(std::string_view text, size_t count);

/// Decodes the character at `position`, which is within the text, and moves past it. U+FFFD if it is invalid.
char32_t next_code_point(std::string_view text, size_t& position);

void append_code_point(std::string& text, char32_t code_point);

}  // namespace firesteel
