#include "analyzer/scope.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "plan/builders.h"

namespace firesteel {
namespace {

/// A catalog, a database and a table.
constexpr size_t kLongestQualifier = 3;

/// Leaves out the bytes beyond ASCII, whose case only `same_name` knows.
size_t hash_name(std::string_view name) {
  size_t hash = 0;
  for (const unsigned char byte : name) {
    if (absl::ascii_isascii(byte)) hash = (hash * 31) + static_cast<size_t>(absl::ascii_tolower(byte));
  }
  return hash;
}

AttributeRef build_attribute(Column column, NameParts qualifier, ColumnId origin) {
  ExprRef reference = make_column_ref(column);
  const size_t hash = hash_name(column.name);
  return std::make_shared<Attribute>(
      Attribute{std::move(column), std::move(qualifier), origin, std::move(reference), hash});
}

bool same_column(const Column& left, const Column& right) {
  return left.id == right.id && left.name == right.name && left.nullable == right.nullable &&
         left.metadata == right.metadata;
}

AttributeRef find_qualified(const Attributes& attributes, const NameParts& name, size_t qualifier_length,
                            bool case_sensitive) {
  const std::string& column_name = name[qualifier_length];
  const size_t hash = hash_name(column_name);
  AttributeRef found;
  for (const AttributeRef& attribute : attributes) {
    if (attribute->name_hash != hash || !same_name(attribute->column.name, column_name, case_sensitive)) continue;
    if (!has_qualifier(*attribute, std::span(name).first(qualifier_length), case_sensitive)) continue;
    if (found && found->origin != attribute->origin) {
      fail("AMBIGUOUS_REFERENCE", "{} could mean either {} or {}.", quoted_name(name),
           quoted_name(qualified_name(*found)), quoted_name(qualified_name(*attribute)));
    }
    if (!found) found = attribute;
  }
  return found;
}

}  // namespace

AttributeRef make_attribute(Column column, NameParts qualifier) {
  const ColumnId origin = column.id;
  return build_attribute(std::move(column), std::move(qualifier), origin);
}

Attributes make_attributes(const Columns& columns, const NameParts& qualifier) {
  Attributes attributes;
  attributes.reserve(columns.size());
  for (const Column& column : columns) attributes.push_back(make_attribute(column, qualifier));
  return attributes;
}

AttributeRef with_column(const Attribute& attribute, Column column) {
  return build_attribute(std::move(column), attribute.qualifier, attribute.origin);
}

AttributeRef with_reference(const AttributeRef& attribute, const Expr& reference) {
  const ColumnId id = reference.as<ColumnRef>().id;
  if (id == attribute->column.id && reference.nullable == attribute->column.nullable) return attribute;
  Column column = attribute->column;
  column.id = id;
  column.nullable = reference.nullable;
  return with_column(*attribute, std::move(column));
}

AttributeRef renamed(const Attribute& attribute, std::string name) {
  Column column = attribute.column;
  column.name = std::move(name);
  return build_attribute(std::move(column), {}, new_column_id());
}

Columns columns_of(const Attributes& attributes) {
  Columns columns;
  columns.reserve(attributes.size());
  for (const AttributeRef& attribute : attributes) columns.push_back(attribute->column);
  return columns;
}

Exprs references_to(const Attributes& attributes) {
  Exprs references;
  references.reserve(attributes.size());
  for (const AttributeRef& attribute : attributes) references.push_back(attribute->reference);
  return references;
}

ScopeRef make_scope(Attributes visible, Attributes hidden) {
  return std::make_shared<Scope>(Scope{.visible = std::move(visible), .hidden = std::move(hidden)});
}

Relation make_relation(const PlanRef& plan, const NameParts& qualifier) {
  return {.plan = plan, .scope = make_scope(make_attributes(plan->output, qualifier))};
}

Relation with_visible(const Relation& input, Attributes visible) {
  Scope scope{.visible = std::move(visible),
              .hidden = input.scope->hidden,
              .below = input.scope,
              .grouping = input.scope->grouping};
  return {input.plan, std::make_shared<Scope>(std::move(scope)), input.frames};
}

Relation materialize(const Relation& relation) {
  Attributes visible = relation.visible();
  const auto is_output = [](const AttributeRef& attribute, const Column& column) {
    return same_column(attribute->column, column);
  };
  if (std::ranges::equal(visible, relation.plan->output, is_output)) {
    return {relation.plan, make_scope(std::move(visible)), relation.frames};
  }
  Exprs references = references_to(visible);
  std::unordered_set<ColumnId> seen;
  for (AttributeRef& attribute : visible) {
    if (seen.insert(attribute->column.id).second) continue;
    Column copy = attribute->column;
    copy.id = new_column_id();
    attribute = with_column(*attribute, std::move(copy));
  }
  PlanRef plan = make_project(relation.plan, std::move(references), columns_of(visible));
  return {std::move(plan), make_scope(std::move(visible)), relation.frames};
}

std::optional<NameMatch> find_attribute(const Attributes& attributes, const NameParts& name, bool case_sensitive) {
  for (size_t length = std::min(name.size(), kLongestQualifier + 1); length > 0; --length) {
    if (auto found = find_qualified(attributes, name, length - 1, case_sensitive)) return NameMatch{found, length};
  }
  return std::nullopt;
}

std::optional<NameMatch> find_attribute(const Scope& scope, const NameParts& name, bool case_sensitive) {
  if (auto match = find_attribute(scope.visible, name, case_sensitive)) return match;
  if (auto match = find_attribute(scope.hidden, name, case_sensitive)) return match;
  return scope.time_window ? find_attribute(Attributes{scope.time_window}, name, case_sensitive) : std::nullopt;
}

bool has_qualifier(const Attribute& attribute, std::span<const std::string> qualifier, bool case_sensitive) {
  if (qualifier.size() > attribute.qualifier.size()) return false;
  return std::ranges::equal(
      qualifier, std::span(attribute.qualifier).last(qualifier.size()),
      [&](const std::string& left, const std::string& right) { return same_name(left, right, case_sensitive); });
}

std::string quoted_name(const NameParts& name) { return fmt::format("`{}`", fmt::join(name, "`.`")); }

NameParts qualified_name(const Attribute& attribute) {
  NameParts name = attribute.qualifier;
  name.push_back(attribute.column.name);
  return name;
}

}  // namespace firesteel
