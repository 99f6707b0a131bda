#pragma once

#include <string>
#include <string_view>

namespace firesteel {

enum class LetterCase : bool { Lower, Upper };

/// Two digits a byte.
void append_hex(std::string& text, std::string_view bytes, LetterCase letter_case);

/// An odd number of digits gets a leading zero. False if one is not a hexadecimal digit.
bool append_from_hex(std::string& bytes, std::string_view digits);

}  // namespace firesteel
