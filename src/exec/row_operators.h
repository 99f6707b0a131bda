#pragma once

#include <vector>

#include "exec/pipeline.h"
#include "expr/evaluator.h"

// The operators that look at one row at a time.

namespace firesteel {

Operator project_operator(const Exprs& exprs, const BatchLayout& input);
Operator filter_operator(const ExprRef& condition, const BatchLayout& input);
Operator expand_operator(const std::vector<Exprs>& projections, const BatchLayout& input);

/// Codes every column as a dictionary, so that tests reach that path of each function and operator.
Operator dictionary_coding_operator();

}  // namespace firesteel
