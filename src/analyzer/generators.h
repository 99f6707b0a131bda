#pragma once

#include <string>
#include <vector>

#include "plan/operators.h"

namespace firesteel {

/// A Generate node that has no input yet, and the columns that it adds.
struct Generator {
  Generate node;
  Columns columns;
};

/// `pending` is a PendingGenerator. Its columns have their default names unless `names` gives others.
Generator make_generator(const Expr& pending, const std::vector<std::string>& names, bool outer = false);

[[noreturn]] void fail_misplaced_generator();

PlanRef make_generate(const PlanRef& input, const Generator& generator);

}  // namespace firesteel
