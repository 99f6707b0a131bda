#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plan/unresolved_plan.h"

// Statements that the session carries out. Each is the root of its plan.

namespace firesteel {

/// Over the view's unresolved query.
struct CreateView {
  static constexpr std::string_view kName = "CreateView";
  enum class Scope : uint8_t { Temporary, GlobalTemporary, Permanent };
  NameParts name;
  Scope scope = Scope::Temporary;
  std::vector<std::string> column_names;
  bool replace = false;
  bool if_not_exists = false;
  /// A view made in SQL looks up the views that it names on each use. A DataFrame's keeps those that it first found.
  bool from_sql = false;
};

struct DropRelation {
  static constexpr std::string_view kName = "DropRelation";
  NameParts name;
  bool is_view = false;
  bool if_exists = false;
};

/// SET. Without a value it shows the key, and without a key all that were set.
struct SetSetting {
  static constexpr std::string_view kName = "SetSetting";
  std::optional<std::string> key;
  std::optional<std::string> value;
};

/// RESET, of one key or of all.
struct ResetSetting {
  static constexpr std::string_view kName = "ResetSetting";
  std::optional<std::string> key;
};

enum class ExplainMode : uint8_t { Simple, Extended, Formatted, Cost, Codegen };

/// Over an unresolved query.
struct Explain {
  static constexpr std::string_view kName = "Explain";
  ExplainMode mode = ExplainMode::Simple;
};

/// Draws its input as a table: `df.show()`. The result is one row of one string.
struct ShowRows {
  static constexpr std::string_view kName = "ShowRows";
  int32_t rows = 20;
  int32_t truncate = 20;
  bool vertical = false;
  bool html = false;
};

enum class SaveMode : uint8_t { ErrorIfExists, Append, Overwrite, Ignore };

/// Writes its input: `df.write.save(path)`.
struct WriteFiles {
  static constexpr std::string_view kName = "WriteFiles";
  std::string format;
  std::string path;
  SaveMode mode = SaveMode::ErrorIfExists;
  std::vector<std::string> partition_by;
  Options options;
};

}  // namespace firesteel
