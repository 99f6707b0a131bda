#include "base/ascii.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>

namespace firesteel {
namespace {

absl::string_view for_abseil(std::string_view text) { return {text.data(), text.size()}; }

}  // namespace

std::string ascii_lower(std::string_view text) { return absl::AsciiStrToLower(for_abseil(text)); }

std::string ascii_upper(std::string_view text) { return absl::AsciiStrToUpper(for_abseil(text)); }

bool equals_ignoring_case(std::string_view left, std::string_view right) {
  return absl::EqualsIgnoreCase(for_abseil(left), for_abseil(right));
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  return absl::StrReplaceAll(for_abseil(text), {{for_abseil(from), for_abseil(to)}});
}

}  // namespace firesteel
