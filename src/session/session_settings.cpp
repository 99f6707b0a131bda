#include "session/session_settings.h"

#include <algorithm>
#include <array>
#include <span>

#include "base/error.h"
#include "types/time_zone.h"

namespace firesteel {
namespace {

constexpr auto kStaticSqlKeys = std::to_array<std::string_view>({
    "spark.sql.cache.serializer",
    "spark.sql.catalogImplementation",
    "spark.sql.extensions",
    "spark.sql.globalTempDatabase",
    "spark.sql.queryExecutionListeners",
    "spark.sql.streaming.streamingQueryListeners",
    "spark.sql.warehouse.dir",
});

/// These size the engine when it starts.
constexpr auto kEngineKeys = std::to_array<std::string_view>({
    "spark.driver.cores",
    "spark.driver.memory",
    "spark.executor.cores",
    "spark.executor.instances",
    "spark.executor.memory",
    "spark.firesteel.memory",
});

bool is_among(std::span<const std::string_view> keys, std::string_view key) {
  return std::ranges::find(keys, key) != keys.end();
}

void require_changeable(std::string_view key) {
  if (is_among(kStaticSqlKeys, key)) {
    fail("CANNOT_MODIFY_STATIC_CONFIG", "\"{}\" can be set only when the engine starts.", key);
  }
  if (is_among(kEngineKeys, key)) fail("CANNOT_MODIFY_CONFIG", "\"{}\" can be set only when the engine starts.", key);
}

}  // namespace

SettingsRef SessionSettings::current() const {
  const std::scoped_lock lock(mutex_);
  return current_;
}

void SessionSettings::set(std::string_view key, std::string_view value) {
  // A session builder repeats the settings that it started the engine with.
  if (initial_->find(key) != value) require_changeable(key);
  if (key == "spark.sql.session.timeZone" && !TimeZone::find(value)) {
    fail("INVALID_CONF_VALUE.TIME_ZONE", "\"{}\" cannot be '{}', which is not a time zone.", key, value);
  }
  const std::scoped_lock lock(mutex_);
  current_ = current_->with(key, value);
}

void SessionSettings::reset(std::string_view key) {
  require_changeable(key);
  const auto initial = initial_->values().find(key);
  const std::scoped_lock lock(mutex_);
  current_ = initial == initial_->values().end() ? current_->without(key) : current_->with(key, initial->second);
}

void SessionSettings::reset_all() {
  const std::scoped_lock lock(mutex_);
  current_ = initial_;
}

bool SessionSettings::is_modifiable(std::string_view key) {
  return Settings::defaults()->find(key) && !is_among(kStaticSqlKeys, key) && !is_among(kEngineKeys, key);
}

}  // namespace firesteel
