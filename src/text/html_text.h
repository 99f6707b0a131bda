#pragma once

#include <string>

namespace firesteel {

/// Replaces each character that HTML 4 has a name for by that name, as in "&lt;" and "&eacute;".
std::string escape_html(const std::string& text);

}  // namespace firesteel
