#pragma once

#include <string>
#include <vector>

#include "plan/plan.h"

namespace firesteel {

/// A node of an optimized plan, as the operator of Spark's that works the same way.
struct OperatorDescription {
  std::string name;
  std::string arguments;
  /// Each as in "ReadSchema: struct<a:int>".
  std::vector<std::string> details;
};

OperatorDescription describe_operator(const Plan& plan);

}  // namespace firesteel
