#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace firesteel {

/// A FixedFlag changes Spark's results, and only its default is implemented.
enum class SettingType : uint8_t { Text, Flag, FixedFlag, Integer, PositiveInteger, Bytes };

struct SettingDefinition {
  std::string_view key;
  SettingType type;
  std::string_view default_value;
};

/// The settings that the engine or the client reads. Any other key may be set too, and only holds its text.
std::span<const SettingDefinition> setting_definitions();

/// Null for an unknown key.
const SettingDefinition* find_setting(std::string_view key);

}  // namespace firesteel
