#pragma once

#include <optional>
#include <span>

#include "base/function_ref.h"
#include "functions/function.h"

// The evaluation of CASE and its relatives, in which no argument raises an error for a row that does not reach it.

namespace firesteel {

/// Two deferred arguments, or one twice: a row takes `result` if `tested` passes.
struct Branch {
  size_t tested;
  size_t result;
};

/// The mask of the values that pass. `tested` holds a value for each of the batch's `rows`.
using BranchTest = FunctionRef<Buffer(const Branch& branch, const Vector& tested, Rows rows)>;

/// Gives each row the result of the first branch that it passes, else the argument `otherwise`, else null.
Vector choose_branches(const KernelCall& call, std::span<const Branch> branches, std::optional<size_t> otherwise,
                       BranchTest test);

}  // namespace firesteel
