#include "optimizer/joins/join_search.h"

#include <algorithm>
#include <bit>

namespace firesteel {
namespace {

/// The exhaustive search looks at 3^n / 2 pairs.
constexpr size_t kMostSearchedExhaustively = 10;

using JoinTrees = std::vector<JoinTreeRef>;

/// Dynamic programming over the subsets of `parts`. Null if they cannot all be joined.
JoinTreeRef search_exhaustively(const JoinTrees& parts, JoinCosts& costs, bool allow_cross_product) {
  JoinTrees best(size_t{1} << parts.size());
  for (size_t part = 0; part < parts.size(); ++part) best[size_t{1} << part] = parts[part];
  for (size_t whole = 1; whole < best.size(); ++whole) {
    // The highest part is always in the second half, so that each pair is seen once.
    const size_t lower_parts = whole - std::bit_floor(whole);
    for (size_t first = lower_parts; first != 0; first = (first - 1) & lower_parts) {
      const size_t second = whole - first;
      if (best[first] && best[second]) costs.consider(best[first], best[second], allow_cross_product, best[whole]);
    }
  }
  return best.back();
}

/// Joins the two parts that give the fewest rows for the least extra work.
bool join_best_pair(JoinTrees& parts, JoinCosts& costs, bool allow_cross_product) {
  const auto rank = [](const JoinTree& tree) {
    return tree.rows + ((tree.cost - tree.left->cost - tree.right->cost) / 10);
  };
  JoinTreeRef chosen;
  for (size_t second = 0; second < parts.size(); ++second) {
    for (size_t first = 0; first < second; ++first) {
      JoinTreeRef joined;
      costs.consider(parts[first], parts[second], allow_cross_product, joined);
      if (joined && (!chosen || rank(*joined) < rank(*chosen))) chosen = joined;
    }
  }
  if (!chosen) return false;
  *std::ranges::find(parts, chosen->left) = chosen;
  std::erase(parts, chosen->right);
  return true;
}

}  // namespace

JoinTreeRef find_cheapest_tree(const JoinGraph& graph, Estimator& estimator) {
  JoinCosts costs(graph, estimator);
  JoinTrees parts;
  for (size_t relation = 0; relation < graph.relations.size(); ++relation) parts.push_back(costs.leaf(relation));
  while (parts.size() > kMostSearchedExhaustively) {
    if (!join_best_pair(parts, costs, false) && !join_best_pair(parts, costs, true)) internal_error("No join order.");
  }
  const JoinTreeRef connected = search_exhaustively(parts, costs, false);
  return connected ? connected : search_exhaustively(parts, costs, true);
}

}  // namespace firesteel
