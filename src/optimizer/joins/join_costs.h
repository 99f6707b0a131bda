#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "optimizer/estimates/estimator.h"
#include "optimizer/joins/join_graph.h"

namespace firesteel {

/// One way to join some relations of a graph.
struct JoinTree {
  RelationSet relations = 0;
  /// Both null for one relation.
  std::shared_ptr<const JoinTree> left;
  std::shared_ptr<const JoinTree> right;
  JoinSide build = JoinSide::Right;

  double rows = 1;
  double width = 0;
  double cost = 0;
  /// A part of the cost, which shrinks when a join above filters the scan of any of these relations.
  struct Work {
    RelationSet relations;
    double cost;
  };
  std::vector<Work> work;
};
using JoinTreeRef = std::shared_ptr<const JoinTree>;

/// Sizes and costs of join trees over one graph.
class JoinCosts {
 public:
  JoinCosts(const JoinGraph& graph, Estimator& estimator);

  JoinTreeRef leaf(size_t relation) const;

  /// Replaces `best`, which is null or joins the same relations, if joining these two is allowed and cheaper.
  void consider(const JoinTreeRef& first, const JoinTreeRef& second, bool allow_cross_product, JoinTreeRef& best);

 private:
  /// An operand of an equality.
  struct Operand {
    ColumnEstimate values;
    /// The relations that it reads.
    RelationSet relations = 0;
  };
  struct Key {
    Operand left;
    Operand right;
  };
  struct Condition {
    double selectivity = 1;
    std::optional<Key> key;
  };
  struct Attachment {
    std::vector<Key> keys;
    double residual_selectivity = 1;
  };
  /// What holds between two trees.
  struct Link {
    JoinType type = JoinType::Inner;
    bool must_build_right = false;
    bool has_condition = false;
    std::vector<Key> keys;
    double residual_selectivity = 1;
    /// Of the conditions that are tested after the join.
    double filter_selectivity = 1;
  };

  Operand operand(const ExprRef& expr) const;
  Attachment describe(const JoinGraph::Attachment& attachment, size_t relation) const;
  std::optional<size_t> pending_attachment(const JoinTree& tree) const;
  bool find_link(const JoinTree& left, const JoinTree& right);
  void add_equivalence_keys(const JoinTree& left, const JoinTree& right);
  double linked_rows(const JoinTree& left, const JoinTree& right);
  double passing_share(RelationSet relations, const JoinTree& build, JoinSide side) const;
  double penalty(const JoinTree& left, const JoinTree& right, JoinSide side) const;
  /// Fills in the cost of a tree whose build side is chosen, and with `keep_work` its parts.
  void add_costs(JoinTree& tree, const JoinTree& left, const JoinTree& right, double matches, bool keep_work) const;

  const JoinGraph& graph_;
  Estimator& estimator_;
  Plans plans_;
  // Each parallel to the graph's.
  std::vector<std::vector<Operand>> equivalences_;
  std::vector<Condition> conditions_;
  std::vector<Attachment> attachments_;
  // For the pair in hand. They are members so that a pair costs no allocation.
  Link link_;
  std::vector<KeyEstimate> key_estimates_;
};

}  // namespace firesteel
