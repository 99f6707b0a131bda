#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace firesteel {

/// What a translated pattern will be matched against. ASCII allows shorter and faster forms.
enum class Alphabet : bool { Ascii, Unicode };

/// Rewrites a pattern of java.util.regex for PCRE2. Nothing if Java refuses it for a reason that PCRE2 would not.
std::optional<std::string> translate_java_regex(std::string_view pattern, Alphabet alphabet);

/// The one string that the pattern matches, if it is that plain, as `,` and `\|` are.
std::optional<std::string> regex_literal(std::string_view pattern);

}  // namespace firesteel
