#pragma once

#include "expr/expr.h"

namespace firesteel {

/// Folds constants, except those that fail, and brings conditions to a normal form: NOT as far in as it goes, literals
/// on the right of comparisons, no needless cast around what is compared with them, and common conjuncts out of ORs.
ExprRef simplify(const ExprRef& expr);

}  // namespace firesteel
