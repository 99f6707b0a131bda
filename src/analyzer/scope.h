#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plan/unresolved_plan.h"

namespace firesteel {

class Grouping;

/// A column as names see it.
struct Attribute {
  Column column;
  NameParts qualifier;
  /// The same for as long as a user would call it the same column: grouping can change the id, and renaming keeps it.
  ColumnId origin;
  ExprRef reference;
  /// Equal for names that differ only in case.
  size_t name_hash;
};
using AttributeRef = std::shared_ptr<const Attribute>;
using Attributes = std::vector<AttributeRef>;

AttributeRef make_attribute(Column column, NameParts qualifier = {});
Attributes make_attributes(const Columns& columns, const NameParts& qualifier = {});
/// The same attribute to the user, over another column.
AttributeRef with_column(const Attribute& attribute, Column column);
/// The same attribute to the user, read through the ColumnRef `reference`.
AttributeRef with_reference(const AttributeRef& attribute, const Expr& reference);
/// Another attribute to the user, over the same column.
AttributeRef renamed(const Attribute& attribute, std::string name);

Columns columns_of(const Attributes& attributes);
Exprs references_to(const Attributes& attributes);

struct Scope;
using ScopeRef = std::shared_ptr<const Scope>;

/// What names can mean over a plan.
struct Scope {
  Attributes visible;
  /// The keys that a USING join merged, which a qualified name still finds.
  Attributes hidden;
  /// What `window()` or `session_window()` stands for in the select list directly above.
  AttributeRef time_window;
  /// The input of the last projection, whose columns a filter or a sort may still use.
  ScopeRef below;
  /// The aggregation that the rows came from, to which a filter or a sort may add aggregates.
  std::shared_ptr<Grouping> grouping;
};

ScopeRef make_scope(Attributes visible, Attributes hidden = {});

/// A step in the making of a DataFrame, for finding the one that `df["a"]` was taken from.
struct Frame {
  std::optional<int64_t> id;
  ScopeRef scope;
  std::vector<std::shared_ptr<const Frame>> inputs;
};
using Frames = std::vector<std::shared_ptr<const Frame>>;

/// A resolved plan and its names. The plan's output has every visible and hidden column, in any order, and perhaps
/// more.
struct Relation {
  PlanRef plan;
  ScopeRef scope;
  Frames frames;

  const Attributes& visible() const { return scope->visible; }
  Relation with_plan(PlanRef replacement) const { return {std::move(replacement), scope, frames}; }
};

/// Every column of `plan`, under its own name.
Relation make_relation(const PlanRef& plan, const NameParts& qualifier = {});

/// Other columns of the same plan, with those of `input` still in reach of a filter or a sort.
Relation with_visible(const Relation& input, Attributes visible);

/// The same rows from a plan whose output is exactly the visible columns. Nothing else can be named any more.
Relation materialize(const Relation& relation);

/// An attribute that the first `length` parts of a name mean. The other parts are fields.
struct NameMatch {
  AttributeRef attribute;
  size_t length = 0;
};

/// Fails with AMBIGUOUS_REFERENCE if the name means several.
std::optional<NameMatch> find_attribute(const Attributes& attributes, const NameParts& name, bool case_sensitive);
/// Among the visible attributes, then the others.
std::optional<NameMatch> find_attribute(const Scope& scope, const NameParts& name, bool case_sensitive);

bool has_qualifier(const Attribute& attribute, std::span<const std::string> qualifier, bool case_sensitive);

/// As in "`db`.`table`".
std::string quoted_name(const NameParts& name);
NameParts qualified_name(const Attribute& attribute);

}  // namespace firesteel
