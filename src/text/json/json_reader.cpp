#include "text/json/json_reader.h"

#include <absl/strings/escaping.h>

#include <algorithm>
#include <cmath>

#include "text/number_text.h"
#include "types/datetime.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

bool append_real(std::optional<double> value, VectorBuilder& output) {
  if (!value) return false;
  output.type().is(Kind::Float) ? output.append(static_cast<float>(*value)) : output.append(*value);
  return true;
}

std::optional<double> non_finite_value(std::string_view text) {
  if (text == "NaN") return std::nan("");
  if (text == "Infinity" || text == "+Infinity" || text == "+INF") return HUGE_VAL;
  if (text == "-Infinity" || text == "-INF") return -HUGE_VAL;
  return std::nullopt;
}

bool append_whole_number(std::string_view text, VectorBuilder& output) {
  std::optional<int64_t> value = parse_integer(text);
  if (value && output.type().is(Kind::Timestamp)) {
    return append_integer(narrowed<int64_t>(Int128{*value} * kMicrosPerSecond), output);
  }
  // Spark's parser also takes a byte without a sign.
  if (value && output.type().is(Kind::Byte) && *value > INT8_MAX && *value <= UINT8_MAX) *value -= 256;
  return output.type().is_integral() && append_integer(value, output);
}

}  // namespace

JsonDialect json_dialect(const RecordOptions& options) {
  return {.single_quotes = options.flag("allowSingleQuotes", true),
          .control_characters = options.flag("allowUnquotedControlChars", false),
          .comments = options.flag("allowComments", false),
          .unquoted_names = options.flag("allowUnquotedFieldNames", false),
          .leading_zeros = options.flag("allowNumericLeadingZeros", false),
          .non_finite_numbers = options.flag("allowNonNumericNumbers", true),
          .any_escape = options.flag("allowBackslashEscapingAnyCharacter", false)};
}

JsonReader::Level::Level(const DataType& type) : values(type.fields().size()) {
  for (const Field& field : type.fields()) {
    by_name.emplace_back(field.name, children.size());
    children.emplace_back(field.type);
  }
  std::ranges::sort(by_name);
}

JsonReader::JsonReader(const DataType& type, const RecordOptions& options)
    : dialect_(json_dialect(options)),
      fails_fast_(options.mode() == ParseMode::FailFast),
      corrupt_field_(type.is(Kind::Struct) ? options.corrupt_record_field(type.fields()) : std::nullopt),
      fields_(options),
      variants_(!options.settings().flag("spark.sql.variant.allowDuplicateKeys")),
      root_(type) {}

void JsonReader::append_record(std::string_view text, VectorBuilder& output) {
  nodes_.clear();
  const JsonStatus status = parse_json(text, dialect_, nodes_);
  if (status == JsonStatus::Empty) return output.append_null();
  const JsonNode* root = status == JsonStatus::Valid ? nodes_.data() : nullptr;
  const DataType& type = output.type();
  Outcome outcome = Outcome::Failed;
  if (type.is(Kind::Struct)) {
    outcome = read_root_struct(root, text, output);
  } else if (root == nullptr || (root->kind == JsonKind::Null && !type.is(Kind::Variant))) {
    output.append_null();
  } else if (root->kind == JsonKind::Object && type.is(Kind::Array) && type.element().is(Kind::Struct)) {
    outcome = read(*root, root_.children[0], output.child(0));
    output.end_nested();
  } else {
    outcome = read(*root, root_, output);
  }
  if (outcome != Outcome::Whole && fails_fast_) fail_malformed_record(text);
}

JsonReader::Outcome JsonReader::read_root_struct(const JsonNode* root, std::string_view text, VectorBuilder& output) {
  const bool is_object = root != nullptr && root->kind == JsonKind::Object;
  const Outcome fields = read_fields(is_object ? root : nullptr, root_, output, corrupt_field_);
  const Outcome outcome = is_object ? fields : Outcome::Failed;
  if (corrupt_field_) {
    VectorBuilder& corrupt = output.child(*corrupt_field_);
    outcome == Outcome::Whole ? corrupt.append_null() : corrupt.append_string(text);
  }
  output.end_nested();
  return outcome;
}

JsonReader::Outcome JsonReader::read(const JsonNode& node, Level& level, VectorBuilder& output) {
  if (node.kind == JsonKind::Null && !output.type().is(Kind::Variant)) {
    output.append_null();
    return Outcome::Whole;
  }
  Outcome outcome = Outcome::Failed;
  if (output.type().is_nested()) {
    outcome = read_nested(node, level, output);
    if (outcome != Outcome::Failed) output.end_nested();
  } else if (append_atom(node, output)) {
    outcome = Outcome::Whole;
  }
  if (outcome == Outcome::Failed) output.append_null();
  return outcome;
}

/// A bad field spoils only itself, but a bad item spoils its array or map.
JsonReader::Outcome JsonReader::read_nested(const JsonNode& node, Level& level, VectorBuilder& output) {
  const bool is_array = output.type().is(Kind::Array);
  if (node.kind != (is_array ? JsonKind::Array : JsonKind::Object)) return Outcome::Failed;
  if (output.type().is(Kind::Struct)) return read_fields(&node, level, output);
  Outcome outcome = Outcome::Whole;
  if (is_array) {
    for (const JsonNode& element : node.elements())
      outcome = std::max(outcome, read(element, level.children[0], output.child(0)));
    return outcome;
  }
  for (const JsonNode& name : node.names()) {
    output.child(0).append_string(name.string(scratch_));
    outcome = std::max(outcome, read(name.value(), level.children[1], output.child(1)));
  }
  return outcome;
}

JsonReader::Outcome JsonReader::read_fields(const JsonNode* object, Level& level, VectorBuilder& output,
                                            std::optional<size_t> skipped) {
  std::ranges::fill(level.values, nullptr);
  if (object != nullptr) find_values(*object, output.type().fields(), level);
  Outcome outcome = Outcome::Whole;
  for (size_t field = 0; field < level.values.size(); ++field) {
    if (field == skipped) continue;
    if (level.values[field] == nullptr) {
      output.child(field).append_null();
    } else if (read(*level.values[field], level.children[field], output.child(field)) != Outcome::Whole) {
      outcome = Outcome::Partial;
    }
  }
  return outcome;
}

void JsonReader::find_values(const JsonNode& object, const Schema& fields, Level& level) {
  // Members mostly come in the schema's order.
  size_t expected = 0;
  for (const JsonNode& member : object.names()) {
    const std::string_view name = member.string(scratch_);
    if (expected == fields.size() || fields[expected].name != name) {
      const auto found = std::ranges::lower_bound(level.by_name, name, {},
                                                  [](const auto& entry) { return std::string_view(entry.first); });
      if (found == level.by_name.end() || found->first != name) continue;
      expected = found->second;
    }
    level.values[expected++] = &member.value();
  }
}

bool JsonReader::append_atom(const JsonNode& node, VectorBuilder& output) {
  const DataType& type = output.type();
  if (type.is(Kind::String) || type.is(Kind::Variant)) {
    const std::optional<std::string_view> bytes =
        type.is(Kind::String) ? json_as_string(node, scratch_) : variants_.from_json(node);
    if (bytes) output.append_string(*bytes);
    return bytes.has_value();
  }
  if (node.kind == JsonKind::String) return append_from_string(node.string(scratch_), output);
  if (node.kind == JsonKind::True || node.kind == JsonKind::False) {
    return type.is(Kind::Boolean) && append_integer(node.kind == JsonKind::True ? 1 : 0, output);
  }
  if (!node.is_number()) return false;
  if (type.is(Kind::Decimal)) return fields_.append(node.text(), output);
  if (type.is(Kind::Float))
    return append_real(parse_float(node.text()).value_or(static_cast<float>(node.real())), output);
  return type.is(Kind::Double) ? append_real(node.real(), output) : append_whole_number(node.text(), output);
}

bool JsonReader::append_from_string(std::string_view text, VectorBuilder& output) {
  if (output.type().is_floating()) return dialect_.non_finite_numbers && append_real(non_finite_value(text), output);
  if (!output.type().is(Kind::Binary)) return fields_.append(text, output);
  std::string bytes;
  if (text.size() % 4 != 0 || !absl::Base64Unescape({text.data(), text.size()}, &bytes)) return false;
  output.append_string(bytes);
  return true;
}

}  // namespace firesteel
