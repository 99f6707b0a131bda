#pragma once

#include <string_view>
#include <vector>

#include "analyzer/expr_resolver.h"
#include "analyzer/function_names.h"

// Functions that are resolved to other expressions: values fixed for a query or a session, and shorthands.

namespace firesteel {

struct AnalyzerCall {
  std::string_view name;
  const std::vector<Resolved>& arguments;
  const ExprResolver& resolver;
};

/// Unless the result has a name of its own, its text is a pattern like a Signature's `display`.
using AnalyzerFunction = Resolved (*)(const AnalyzerCall&);

/// Null if the name, in lower case, is none of these.
AnalyzerFunction find_analyzer_function(std::string_view name);

/// Whether the bare name calls the function where no column has it, as `current_date` does.
bool needs_no_parentheses(std::string_view name);

}  // namespace firesteel
