#pragma once

#include <string>
#include <string_view>

// How Spark writes the values that JSON has no plain form for.

namespace firesteel {

/// As Java prints it. NaN and the infinities become strings.
void append_json_real(std::string& json, double value);
void append_json_real(std::string& json, float value);

/// As a string in Base64.
void append_json_binary(std::string& json, std::string_view bytes);

}  // namespace firesteel
