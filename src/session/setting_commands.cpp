
#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>

#include "base/ascii.h"
#include "session/command.h"

namespace firesteel {
namespace {

bool looks_secret(const std::string& text) {
  constexpr std::array kSigns{"secret", "password", "token", "accesskey", "access.key", "url"};
  const std::string lower = ascii_lower(text);
  return std::ranges::any_of(kSigns, [&](const char* sign) { return lower.find(sign) != std::string::npos; });
}

std::vector<Value> shown_setting(const std::string& key, const std::string& value) {
  return {Value::of_bytes(key),
          Value::of_bytes(looks_secret(key) || looks_secret(value) ? "*********(redacted)" : value)};
}

ResultRows set_setting(const SetSetting& set, const Plans& /*inputs*/, Statement& statement) {
  if (!set.key) {
    ResultRows rows;
    for (const auto& [key, value] : statement.settings().values()) rows.push_back(shown_setting(key, value));
    return rows;
  }
  // Spark still takes Hadoop's names for the number of shuffle partitions.
  const bool counts_reducers = *set.key == "mapred.reduce.tasks" || *set.key == "mapreduce.job.reduces";
  const std::string key = counts_reducers ? "spark.sql.shuffle.partitions" : *set.key;
  if (!set.value) return {shown_setting(key, statement.settings().find(key).value_or("<undefined>"))};
  if (statement.catalog().find_variable(absl::StrSplit(key, '.'))) {
    fail("UNSUPPORTED_FEATURE.SET_VARIABLE_USING_SET", "`{}` is a variable, not a setting. Use SET VAR.", key);
  }
  statement.session_settings().set(key, *set.value);
  return {{Value::of_bytes(key), Value::of_bytes(*set.value)}};
}

void reset_setting(const ResetSetting& reset, const Plans& /*inputs*/, Statement& statement) {
  if (reset.key) {
    statement.session_settings().reset(*reset.key);
  } else {
    statement.session_settings().reset_all();
  }
}

}  // namespace

Commands setting_commands() {
  return {report({text_field("key"), text_field("value")}, set_setting), action(reset_setting)};
}

}  // namespace firesteel
