#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "vector/vector.h"

namespace firesteel {

/// A `%` and what follows it in a format string.
struct FormatSpecifier {
  /// The plain text before it.
  std::string prefix;
  size_t argument = 0;
  std::string flags;
  size_t width = 0;
  std::optional<int> precision;
  /// In lower case.
  char conversion = 's';
  bool is_upper_case = false;

  bool has(char flag) const { return flags.find(flag) != std::string::npos; }
};

/// A format string of java.util.Formatter. A format that is bad, or does not suit its values, fails with
/// INVALID_PARAMETER_VALUE.
class JavaFormatter {
 public:
  explicit JavaFormatter(std::string_view format);

  /// The vectors are flat. The result is valid until the next call.
  std::string_view format(std::span<const Vector> arguments, size_t row);

 private:
  std::vector<FormatSpecifier> specifiers_;
  std::string suffix_;
  std::string field_;
  std::string result_;
};

}  // namespace firesteel
