#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.h"
#include "plan/operators.h"

// Expressions and plans as text, for people. Resolved or not; a node that is not known here shows its name.

namespace firesteel {

enum class ColumnStyle : uint8_t { NameAndId, Name };

/// As in `((amount#12 > 100) AND isnotnull(city#13))`.
std::string expr_to_text(const ExprRef& expr, ColumnStyle style = ColumnStyle::NameAndId);
/// Separated by commas.
std::string exprs_to_text(const Exprs& exprs, ColumnStyle style = ColumnStyle::NameAndId);
std::string orders_to_text(const std::vector<SortOrder>& orders);
std::string columns_to_text(const Columns& columns);
/// Each expression as `expr AS name#id`, or just the column that it keeps. `output` has at least as many entries.
std::string definitions_to_text(const Exprs& exprs, std::span<const Column> output);

std::string_view join_type_to_text(const Join& join);

/// One line for the node alone.
std::string node_to_text(const Plan& plan);

/// A line for each node, drawn as a tree, with the plans of subqueries, CTEs and the first of each Reuse.
std::string plan_to_text(const PlanRef& plan);
std::string plan_to_text(const PlanRef& plan, FunctionRef<std::string(const PlanRef&)> describe);

}  // namespace firesteel
