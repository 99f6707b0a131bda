#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plan/unresolved_plan.h"

// Statements about session variables. Like those of commands.h, each is the root of its plan.

namespace firesteel {

/// It has a type, a default, or both.
struct DeclareVariables {
  static constexpr std::string_view kName = "DeclareVariables";
  std::vector<NameParts> names;
  std::optional<DataType> type;
  ExprRef default_value;
  bool replace = false;
};

/// SET VAR. The values are those of the input query's one row if there is an input, and else `values`.
struct SetVariables {
  static constexpr std::string_view kName = "SetVariables";
  std::vector<NameParts> names;
  /// Null stands for DEFAULT.
  Exprs values;
};

struct DropVariable {
  static constexpr std::string_view kName = "DropVariable";
  NameParts name;
  bool if_exists = false;
};

struct ExecuteImmediate {
  static constexpr std::string_view kName = "ExecuteImmediate";
  ExprRef text;
  std::vector<NameParts> into;
  /// Perhaps aliased.
  Exprs arguments;
};

}  // namespace firesteel
