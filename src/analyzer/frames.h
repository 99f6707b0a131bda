#pragma once

#include <vector>

#include "analyzer/scope.h"

namespace firesteel {

/// A place where a DataFrame was used, `depth` steps under the operation that names it.
struct FrameMatch {
  const Scope* scope;
  size_t depth;
};

/// Nearest first. A DataFrame that was joined to itself has several.
std::vector<FrameMatch> find_frames(const Frames& frames, int64_t id);

/// Null if the scope has none.
AttributeRef attribute_with_origin(const Scope& scope, ColumnId origin);

[[noreturn]] void fail_foreign_frame(const NameParts& name);
[[noreturn]] void fail_ambiguous_frame(const NameParts& name);

}  // namespace firesteel
