#include "text/json/json_values.h"

#include <absl/strings/escaping.h>

#include <cmath>

#include "text/json_string.h"
#include "text/number_text.h"

namespace firesteel {

void append_json_real(std::string& json, double value) {
  NumberBuffer buffer;
  if (!std::isfinite(value)) return append_json_string(json, double_to_text(value, buffer));
  json += double_to_text(value, buffer);
}

void append_json_real(std::string& json, float value) {
  if (!std::isfinite(value)) return append_json_real(json, double{value});
  NumberBuffer buffer;
  json += float_to_text(value, buffer);
}

void append_json_binary(std::string& json, std::string_view bytes) {
  append_json_string(json, absl::Base64Escape({bytes.data(), bytes.size()}));
}

}  // namespace firesteel
