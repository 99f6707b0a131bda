#pragma once

#include <string>
#include <string_view>

namespace firesteel {

/// Appends `text` in quotes, escaped as Spark's JSON writer does.
void append_json_string(std::string& json, std::string_view text);

}  // namespace firesteel
