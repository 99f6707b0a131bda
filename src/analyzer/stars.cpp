// The columns that `*`, `table.*`, `struct.*`, `* EXCEPT` and `colRegex` stand for.

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/expr_resolver.h"
#include "analyzer/frames.h"
#include "analyzer/nested_fields.h"
#include "analyzer/suggestions.h"
#include "expr/binding.h"

namespace firesteel {
namespace {

std::vector<Resolved> refer_to_all(const Attributes& attributes) {
  std::vector<Resolved> values;
  values.reserve(attributes.size());
  for (const AttributeRef& attribute : attributes) values.push_back(refer_to(attribute));
  return values;
}

/// A column or a nested field that EXCEPT names.
struct Exclusion {
  size_t position;
  NameParts fields;
};

std::vector<Exclusion> find_exclusions(const std::vector<Resolved>& values, const std::vector<NameParts>& names,
                                       const SettingsRef& settings) {
  Attributes attributes;
  for (const Resolved& value : values) {
    attributes.push_back(value.attribute ? value.attribute
                                         : make_attribute(new_column(value.column_name(), *value.expr)));
  }
  const auto same = [&](const std::string& left, const std::string& right) {
    return same_name(left, right, settings->case_sensitive());
  };
  std::vector<Exclusion> exclusions;
  for (const NameParts& name : names) {
    const auto match = find_attribute(attributes, name, settings->case_sensitive());
    if (!match) fail_unresolved_column(name, attributes);
    Exclusion exclusion{static_cast<size_t>(std::ranges::find(attributes, match->attribute) - attributes.begin()),
                        NameParts(name.begin() + static_cast<std::ptrdiff_t>(match->length), name.end())};
    extract_path(values[exclusion.position], exclusion.fields, settings);
    for (const Exclusion& earlier : exclusions) {
      const auto [left, right] = std::ranges::mismatch(earlier.fields, exclusion.fields, same);
      if (earlier.position == exclusion.position && (left == earlier.fields.end() || right == exclusion.fields.end())) {
        fail("EXCEPT_OVERLAPPING_COLUMNS", "EXCEPT already leaves out {}, or a part of it.", quoted_name(name));
      }
    }
    exclusions.push_back(std::move(exclusion));
  }
  return exclusions;
}

void apply_exclusions(std::vector<Resolved>& values, const std::vector<NameParts>& names, const SettingsRef& settings) {
  for (const Exclusion& exclusion : find_exclusions(values, names, settings)) {
    Resolved& value = values[exclusion.position];
    value.expr = exclusion.fields.empty() ? nullptr : drop_field(value.expr, exclusion.fields, settings);
    value.attribute = nullptr;
  }
  std::erase_if(values, [](const Resolved& value) { return !value.expr; });
}

}  // namespace

std::vector<Resolved> ExprResolver::expand_star(const Expr& star) {
  ++input_references_;
  if (const auto* pattern = star.try_as<ColumnPattern>()) return expand_pattern(*pattern);
  const auto& [target, except, frame_id] = star.as<Star>();
  std::vector<Resolved> values = frame_id && target.empty() ? expand_frame(*frame_id) : expand_target(target);
  if (!except.empty()) apply_exclusions(values, except, settings());
  return values;
}

std::vector<Resolved> ExprResolver::expand_target(const NameParts& target) {
  if (target.empty()) return refer_to_all(input_.visible());
  for (ExprResolver* level = this; level != nullptr; level = level->environment_.outer) {
    std::vector<Resolved> values;
    for (const Attributes* attributes : {&level->input_.scope->hidden, &level->input_.visible()}) {
      for (const AttributeRef& attribute : *attributes) {
        if (!has_qualifier(*attribute, target, environment_.case_sensitive())) continue;
        values.push_back(level == this ? refer_to(attribute) : resolve_column({qualified_name(*attribute)}));
      }
    }
    if (!values.empty()) return values;
  }
  const std::optional<Resolved> structure = find_column({target});
  if (!structure) fail("CANNOT_RESOLVE_STAR_EXPAND", "{} is neither a table nor a struct here.", quoted_name(target));
  const DataType& type = structure->expr->type;
  if (!type.is(TypeKind::Struct)) {
    fail("_LEGACY_ERROR_TEMP_1050", "{} is a {}, not a table or a struct.", quoted_name(target), type.sql());
  }
  std::vector<Resolved> values;
  for (size_t position = 0; position < type.fields().size(); ++position) {
    Resolved& field = values.emplace_back(field_at(*structure, position, settings()));
    field.naming = Resolved::Naming::Reference;
    field.text += " AS " + quote_if_needed(field.column_name());
  }
  return values;
}

std::vector<Resolved> ExprResolver::expand_frame(int64_t frame_id) {
  const std::vector<FrameMatch> frames = find_frames(input_.frames, frame_id);
  if (frames.empty()) fail_foreign_frame({"*"});
  std::optional<Attributes> chosen;
  for (const FrameMatch& frame : frames) {
    Attributes attributes;
    for (const AttributeRef& attribute : frame.scope->visible) attributes.push_back(find_origin(attribute->origin));
    if (std::ranges::count(attributes, nullptr) > 0) continue;
    if (chosen) fail_ambiguous_frame({"*"});
    chosen = std::move(attributes);
  }
  if (!chosen) fail_foreign_frame({"*"});
  return refer_to_all(*chosen);
}

std::vector<Resolved> ExprResolver::expand_pattern(const ColumnPattern& pattern) {
  const ExprRef regex =
      make_string(fmt::format("{}^(?:{})$", environment_.case_sensitive() ? "" : "(?i)", pattern.regex));
  std::vector<Resolved> values;
  for (const AttributeRef& attribute : input_.visible()) {
    if (evaluate_constant(make_call("rlike", {make_string(attribute->column.name), regex}, settings())).boolean()) {
      values.push_back(refer_to(attribute));
    }
  }
  return values;
}

}  // namespace firesteel
