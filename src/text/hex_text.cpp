#include "text/hex_text.h"

#include <absl/strings/ascii.h>

#include <cstdint>
#include <utility>

namespace firesteel {

void append_hex(std::string& text, std::string_view bytes, LetterCase letter_case) {
  const std::string_view digits = letter_case == LetterCase::Upper ? "0123456789ABCDEF" : "0123456789abcdef";
  size_t position = text.size();
  text.resize(position + (2 * bytes.size()));
  for (const char byte : bytes) {
    text[position++] = digits[static_cast<uint8_t>(byte) >> 4];
    text[position++] = digits[byte & 0xF];
  }
}

bool append_from_hex(std::string& bytes, std::string_view digits) {
  int byte = 0;
  size_t remaining = digits.size();
  for (const char digit : digits) {
    if (!absl::ascii_isxdigit(digit)) return false;
    byte = (byte << 4) | (digit <= '9' ? digit - '0' : absl::ascii_tolower(digit) - 'a' + 10);
    if (--remaining % 2 == 0) bytes += static_cast<char>(std::exchange(byte, 0));
  }
  return true;
}

}  // namespace firesteel
