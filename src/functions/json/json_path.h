#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/json/json_tree.h"

namespace firesteel {

/// A path of get_json_object, such as `$.items[*]['unit price']`. For one thread.
class JsonPath {
 public:
  /// Nothing if it is malformed or can match nothing.
  static std::optional<JsonPath> parse(std::string_view text);

  /// Points into the document's text, or into this object until the next call.
  std::optional<std::string_view> extract(const JsonNode& root);

 private:
  struct Step {
    enum class Kind : uint8_t { Name, Index, AllElements };
    Kind kind;
    std::string name;
    size_t index = 0;
  };
  using Steps = std::span<const Step>;
  /// How matches are written: alone, as elements of an array, or with nested arrays poured into one.
  enum class Style : uint8_t { Alone, Element, Flattened };

  const JsonNode* find(const JsonNode& node, Steps steps);
  bool write(const JsonNode& node, Steps steps, Style style);
  bool write_match(const JsonNode& node, Style style);
  size_t write_array(const JsonNode& array, Steps steps, Style style);
  bool write_all_elements(const JsonNode& array, Steps rest, Style style);
  bool is_wanted_member(const JsonNode& name, const Step& step);
  void separate();

  std::vector<Step> steps_;
  bool has_wildcard_ = false;
  std::string output_;
  std::string scratch_;
};

}  // namespace firesteel
