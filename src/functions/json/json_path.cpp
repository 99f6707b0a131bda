#include "functions/json/json_path.h"

#include "text/text_scanner.h"

namespace firesteel {
namespace {

void skip_spaces(TextScanner& scanner) {
  while (scanner.accept(' ')) {
  }
}

/// Empty if there is none.
std::string_view read_name(TextScanner& scanner, std::string_view stops) {
  skip_spaces(scanner);
  const std::string_view name = scanner.rest().substr(0, scanner.rest().find_first_of(stops));
  scanner.skip(name.size());
  return name.starts_with('*') && stops != "'" ? "" : name;
}

const JsonNode* element_at(const JsonNode& node, size_t index) {
  if (node.kind != JsonKind::Array) return nullptr;
  for (const JsonNode& element : node.elements()) {
    if (index-- == 0) return &element;
  }
  return nullptr;
}

}  // namespace

std::optional<JsonPath> JsonPath::parse(std::string_view text) {
  TextScanner scanner(text);
  if (!scanner.accept('$')) return std::nullopt;
  JsonPath path;
  while (!scanner.at_end()) {
    Step& step = path.steps_.emplace_back(Step{Step::Kind::Name});
    if (scanner.accept('.')) {
      step.name = read_name(scanner, ".[");
      if (step.name.empty()) return std::nullopt;
    } else if (scanner.accept("['")) {
      step.name = read_name(scanner, "'");
      if (step.name.empty() || step.name == "*" || !scanner.accept("']")) return std::nullopt;
    } else if (scanner.accept("[*]")) {
      step.kind = Step::Kind::AllElements;
      path.has_wildcard_ = true;
    } else {
      step.kind = Step::Kind::Index;
      if (!scanner.accept('[')) return std::nullopt;
      skip_spaces(scanner);
      if (!scanner.read_number(1, 18, step.index) || !scanner.accept(']')) return std::nullopt;
    }
  }
  return path;
}

std::optional<std::string_view> JsonPath::extract(const JsonNode& root) {
  if (!has_wildcard_) {
    const JsonNode* match = find(root, steps_);
    return match == nullptr ? std::nullopt : std::optional(json_as_string(*match, output_));
  }
  output_.clear();
  return write(root, steps_, Style::Alone) ? std::optional<std::string_view>(output_) : std::nullopt;
}

bool JsonPath::is_wanted_member(const JsonNode& name, const Step& step) {
  return name.string(scratch_) == step.name && name.value().kind != JsonKind::Null;
}

/// Of members with one name, the first in which the rest of the path matches counts.
const JsonNode* JsonPath::find(const JsonNode& node, Steps steps) {
  if (steps.empty()) return &node;
  if (steps.front().kind == Step::Kind::Index) {
    const JsonNode* element = element_at(node, steps.front().index);
    return element == nullptr ? nullptr : find(*element, steps.subspan(1));
  }
  if (node.kind != JsonKind::Object) return nullptr;
  for (const JsonNode& name : node.names()) {
    if (!is_wanted_member(name, steps.front())) continue;
    if (const JsonNode* match = find(name.value(), steps.subspan(1))) return match;
  }
  return nullptr;
}

bool JsonPath::write(const JsonNode& node, Steps steps, Style style) {
  if (steps.empty()) return write_match(node, style);
  const Step& step = steps.front();
  const Steps rest = steps.subspan(1);
  if (step.kind == Step::Kind::AllElements)
    return node.kind == JsonKind::Array && write_all_elements(node, rest, style);
  if (step.kind == Step::Kind::Index) {
    const JsonNode* element = element_at(node, step.index);
    const bool precedes_wildcard = !rest.empty() && rest.front().kind == Step::Kind::AllElements;
    return element != nullptr && write(*element, rest, precedes_wildcard ? Style::Element : style);
  }
  if (node.kind != JsonKind::Object) return false;
  for (const JsonNode& name : node.names()) {
    if (is_wanted_member(name, step) && write(name.value(), rest, style)) return true;
  }
  return false;
}

bool JsonPath::write_match(const JsonNode& node, Style style) {
  if (style == Style::Flattened && node.kind == JsonKind::Array) {
    bool matched = false;
    for (const JsonNode& element : node.elements()) matched = write_match(element, style) || matched;
    return matched;
  }
  separate();
  append_json(output_, node);
  return true;
}

/// Returns how many elements matched.
size_t JsonPath::write_array(const JsonNode& array, Steps steps, Style style) {
  separate();
  output_ += '[';
  size_t matches = 0;
  for (const JsonNode& element : array.elements()) matches += write(element, steps, style) ? 1 : 0;
  output_ += ']';
  return matches;
}

bool JsonPath::write_all_elements(const JsonNode& array, Steps rest, Style style) {
  if (!rest.empty() && rest.front().kind == Step::Kind::AllElements) {
    return write_array(array, rest.subspan(1), Style::Flattened) > 0;
  }
  if (style == Style::Element) return write_array(array, rest, style) > 0;
  // Outside another wildcard's array, a single match is written without brackets.
  const size_t start = output_.size();
  const size_t matches = write_array(array, rest, style == Style::Alone ? Style::Element : style);
  if (matches == 0) output_.resize(start);
  if (matches == 1) output_.erase(output_.find('[', start), 1).pop_back();
  return matches > 0;
}

void JsonPath::separate() {
  if (!output_.empty() && output_.back() != '[') output_ += ',';
}

}  // namespace firesteel
