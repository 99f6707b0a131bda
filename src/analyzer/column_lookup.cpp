// What a name in an expression means.

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <ranges>

#include "analyzer/analyzer_functions.h"
#include "analyzer/computed_values.h"
#include "analyzer/expr_resolver.h"
#include "analyzer/frames.h"
#include "analyzer/grouping.h"
#include "analyzer/nested_fields.h"
#include "analyzer/suggestions.h"
#include "base/ascii.h"
#include "expr/binding.h"
#include "text/value_text.h"

namespace firesteel {
namespace {

/// A column keeps the spelling that it was asked for by.
Resolved follow_match(const NameMatch& match, const NameParts& name, const SettingsRef& settings) {
  AttributeRef attribute = match.attribute;
  if (const std::string& spelling = name[match.length - 1]; spelling != attribute->column.name) {
    Column column = attribute->column;
    column.name = spelling;
    attribute = with_column(*attribute, std::move(column));
  }
  return extract_path(refer_to(attribute), std::span(name).subspan(match.length), settings);
}

/// For a name whose first part means `expr`, which is not a column of the input.
Resolved follow_name(ExprRef expr, std::string text, const NameParts& name, const SettingsRef& settings) {
  return extract_path({std::move(expr), std::move(text), Resolved::Naming::Reference, {name.front()}},
                      std::span(name).subspan(1), settings);
}

}  // namespace

Resolved ExprResolver::resolve_column(const UnresolvedColumn& column) {
  if (auto found = find_column(column)) return *std::move(found);
  const NameParts& name = column.parts;
  if (name.size() == 1) {
    const std::string lower = ascii_lower(name.front());
    if (lower == "grouping__id") return follow_name(resolve_grouping("grouping_id", {}).expr, lower, name, settings());
    if (needs_no_parentheses(lower)) return resolve(unresolved_call(lower, {}));
  }
  for (size_t length = name.size(); length > 0; --length) {
    const NameParts variable(name.begin(), name.begin() + static_cast<std::ptrdiff_t>(length));
    if (ExprRef value = environment_.catalog->find_variable(variable)) {
      const NameParts path(name.begin() + static_cast<std::ptrdiff_t>(length) - 1, name.end());
      std::string text = fmt::format("variablereference(system.session.{}={})", ascii_lower(variable.back()),
                                     value_to_sql(evaluate_constant(value), value->type));
      return follow_name(as_computed(value, settings()), std::move(text), path, settings());
    }
  }
  fail_unresolved_column(name, input_.visible());
}

std::optional<Resolved> ExprResolver::find_column(const UnresolvedColumn& column) {
  if (!column.frame_id) {
    if (auto found = find_lambda_parameter(column.parts)) return found;
  }
  if (auto found = find_in_input(column)) return found;
  if (!column.frame_id) {
    if (auto found = find_alias(column.parts)) return found;
  }
  if (auto found = find_outer(column)) return found;
  if (column.frame_id && find_frames(input_.frames, *column.frame_id).empty()) fail_foreign_frame(column.parts);
  return std::nullopt;
}

std::optional<Resolved> ExprResolver::find_lambda_parameter(const NameParts& name) const {
  for (const Column& parameter : std::views::reverse(lambda_parameters_)) {
    if (same_name(parameter.name, name.front(), environment_.case_sensitive())) {
      return follow_name(make_column_ref(parameter), "namedlambdavariable()", name, settings());
    }
  }
  return std::nullopt;
}

std::optional<Resolved> ExprResolver::find_in_input(const UnresolvedColumn& column) {
  std::optional<Resolved> found;
  if (column.frame_id) {
    found = find_by_frame(column);
  } else if (clause_ == Clause::Having && inside_ == Inside::Nothing) {
    found = find_in_groups(column.parts);
  } else {
    found = find_by_name(column.parts);
  }
  if (found) ++input_references_;
  return found;
}

std::optional<Resolved> ExprResolver::find_in_groups(const NameParts& name) {
  Attributes grouped;
  std::ranges::copy_if(input_.visible(), std::back_inserter(grouped),
                       [&](const AttributeRef& attribute) { return grouping_->groups_by(attribute->reference); });
  if (const auto match = find_attribute(grouped, name, environment_.case_sensitive())) {
    return follow_match(*match, name, settings());
  }
  if (auto alias = find_alias(name)) return alias;
  return find_by_name(name);
}

void ExprResolver::search_scopes(FunctionRef<bool(const Scope&)> search) {
  if (clause_ != Clause::Where && clause_ != Clause::OrderBy) {
    search(*input_.scope);
    return;
  }
  const bool prefers_grouped_rows = grouping_ != nullptr && inside_ == Inside::Aggregate;
  if (prefers_grouped_rows && search(*grouping_->input().scope)) return;
  for (const Scope* scope = input_.scope.get(); scope != nullptr; scope = scope->below.get()) {
    if (!search(*scope)) continue;
    reached_below_ = reached_below_ || scope != input_.scope.get();
    return;
  }
  if (grouping_ != nullptr && search(*grouping_->input().scope)) reached_below_ = true;
}

std::optional<Resolved> ExprResolver::find_by_name(const NameParts& name) {
  std::optional<Resolved> found;
  std::exception_ptr first_error;
  search_scopes([&](const Scope& scope) {
    try {
      const auto match = find_attribute(scope, name, environment_.case_sensitive());
      if (match) found = follow_match(*match, name, settings());
    } catch (const Error&) {
      // A sort passes over a name that is ambiguous, or lacks the field, if it has a meaning further down.
      if (clause_ != Clause::OrderBy) throw;
      if (!first_error) first_error = std::current_exception();
    }
    return found.has_value();
  });
  if (!found && first_error) std::rethrow_exception(first_error);
  return found;
}

AttributeRef ExprResolver::find_origin(ColumnId origin) {
  AttributeRef found;
  search_scopes([&](const Scope& scope) {
    found = attribute_with_origin(scope, origin);
    return found != nullptr;
  });
  return found;
}

std::optional<Resolved> ExprResolver::find_by_frame(const UnresolvedColumn& column) {
  const std::vector<FrameMatch> frames = find_frames(input_.frames, *column.frame_id);
  std::optional<NameMatch> chosen;
  search_scopes([&](const Scope& scope) {
    size_t chosen_depth = 0;
    for (const FrameMatch& frame : frames) {
      auto match = find_attribute(*frame.scope, column.parts, environment_.case_sensitive());
      if (!match) continue;
      match->attribute = attribute_with_origin(scope, match->attribute->origin);
      if (!match->attribute) continue;
      if (!chosen) {
        chosen = match;
        chosen_depth = frame.depth;
      } else if (chosen_depth > 0 || frame.depth == 0) {
        fail_ambiguous_frame(column.parts);
      }
    }
    return chosen.has_value();
  });
  if (!chosen) return std::nullopt;
  return follow_match(*chosen, column.parts, settings());
}

std::optional<Resolved> ExprResolver::find_alias(const NameParts& name) const {
  const SelectAlias* found = nullptr;
  for (const SelectAlias& alias : aliases_) {
    if (!same_name(alias.name, name.front(), environment_.case_sensitive())) continue;
    if (found == nullptr) {
      found = &alias;
    } else if (clause_ != Clause::GroupBy && !same_expr(*found->expr, *alias.expr)) {
      fail(clause_ == Clause::Select ? "AMBIGUOUS_LATERAL_COLUMN_ALIAS" : "AMBIGUOUS_REFERENCE",
           "The select list has more than one item named `{}`.", name.front());
    }
  }
  if (found == nullptr) return std::nullopt;
  if (clause_ == Clause::Select && inside_ != Inside::Nothing) {
    fail(inside_ == Inside::Aggregate ? "UNSUPPORTED_FEATURE.LATERAL_COLUMN_ALIAS_IN_AGGREGATE_FUNC"
                                      : "UNSUPPORTED_FEATURE.LATERAL_COLUMN_ALIAS_IN_WINDOW",
         "An aggregate or a window cannot use `{}`, an alias from its own select list.", name.front());
  }
  return follow_name(found->expr, fmt::format("lateralAliasReference({})", name.front()), name, settings());
}

std::optional<Resolved> ExprResolver::find_outer(const UnresolvedColumn& column) {
  ExprResolver* outer = environment_.outer;
  if (outer == nullptr) return std::nullopt;
  // An aggregate over outer columns belongs to the outer query, and so sees what one there would.
  const ScopedValue inside(outer->inside_, inside_ == Inside::Aggregate ? inside_ : outer->inside_);
  std::optional<Resolved> found = outer->find_in_input(column);
  if (!found) found = outer->find_outer(column);
  if (!found) return found;
  ++outer_references_;
  outer->correlated_names_.push_back(column.parts.back());
  if (found->attribute) found->text = fmt::format("outer({})", fmt::join(qualified_name(*found->attribute), "."));
  found->attribute = nullptr;
  return found;
}

}  // namespace firesteel
