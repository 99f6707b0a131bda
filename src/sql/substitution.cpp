#include "sql/substitution.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/error.h"

namespace firesteel {
namespace {

constexpr std::array<std::string_view, 4> kSettingPrefixes = {"spark", "sparkconf", "hivevar", "hiveconf"};

/// Values that name each other can grow exponentially, so these bound what nested references add.
constexpr size_t kMaxReferenceDepth = 100;
constexpr size_t kMaxNestedBytes = size_t{64} << 20;

class Substitution {
 public:
  explicit Substitution(const Settings& settings) : settings_(settings) {}

  void append(std::string_view text, std::string& result) {
    for (size_t start = text.find("${"); start != std::string_view::npos; start = text.find("${")) {
      const size_t end = std::min(text.find_first_of("} \t\r\n", start), text.size());
      const bool is_reference = end > start + 2 && text.substr(end).starts_with('}');
      const std::optional<std::string> value =
          is_reference ? look_up(text.substr(start + 2, end - start - 2)) : std::nullopt;
      result += text.substr(0, value ? start : end);
      if (value) append_value(text.substr(start, end + 1 - start), *value, result);
      text.remove_prefix(value ? end + 1 : end);
    }
    result += text;
  }

 private:
  /// Nothing if the reference is to stay as it is.
  std::optional<std::string> look_up(std::string_view reference) const {
    const size_t colon = reference.find(':');
    const std::string_view prefix = reference.substr(0, colon);
    if (colon == std::string_view::npos || !std::ranges::all_of(prefix, absl::ascii_isalnum)) {
      return settings_.find(reference).value_or("");
    }
    const std::string name(reference.substr(colon + 1));
    if (std::ranges::count(kSettingPrefixes, prefix) > 0) return settings_.find(name).value_or("");
    const char* variable = prefix == "env" ? std::getenv(name.c_str()) : nullptr;
    return variable == nullptr ? std::nullopt : std::optional<std::string>(variable);
  }

  void append_value(std::string_view reference, std::string_view value, std::string& result) {
    if (depth_ > 0) nested_bytes_ += reference.size() + value.size();
    if (++depth_ > kMaxReferenceDepth || nested_bytes_ > kMaxNestedBytes) {
      fail("INVALID_CONF_VALUE", "The value of {} refers to itself, or grows past {} bytes.", reference,
           kMaxNestedBytes);
    }
    append(value, result);
    --depth_;
  }

  const Settings& settings_;
  size_t depth_ = 0;
  size_t nested_bytes_ = 0;
};

}  // namespace

std::string substitute_variables(std::string_view sql, const Settings& settings) {
  if (!settings.flag("spark.sql.variable.substitute")) return std::string(sql);
  std::string result;
  Substitution(settings).append(sql, result);
  return result;
}

}  // namespace firesteel
