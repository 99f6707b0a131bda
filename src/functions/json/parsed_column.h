#pragma once

#include <memory>
#include <vector>

#include "text/json/json_tree.h"
#include "vector/vector.h"

namespace firesteel {

/// A batch of JSON texts, parsed once for all the calls that pick values from it.
class ParsedColumn {
 public:
  /// The one that this thread last made, if it is of the same flat vector and some caller still holds it.
  static std::shared_ptr<const ParsedColumn> of(const Vector& texts);

  ParsedColumn(Vector texts, size_t expected_nodes);

  /// Null if the text is null or no JSON.
  const JsonNode* root(size_t row) const { return starts_[row] == starts_[row + 1] ? nullptr : &nodes_[starts_[row]]; }

 private:
  Vector texts_;
  std::vector<JsonNode> nodes_;
  std::vector<size_t> starts_;
};

}  // namespace firesteel
