#pragma once

#include "expr/expr.h"

namespace firesteel {

/// Whether computing `expr` twice costs little. It is never true of a large tree, so repeated inlining stays bounded.
bool is_cheap_to_repeat(const Expr& expr);

}  // namespace firesteel
