#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "plan/operators.h"

namespace firesteel {

/// A bit for each relation of a JoinGraph.
using RelationSet = uint64_t;

inline RelationSet only(size_t relation) { return RelationSet{1} << relation; }
inline bool is_within(RelationSet part, RelationSet whole) { return (part & ~whole) == 0; }

/// A tree of joins taken apart into what is joined and on which conditions.
struct JoinGraph {
  /// How the right input of a left, semi, anti, mark or single join is joined. It can only be a right input, alone.
  struct Attachment {
    /// The original node.
    PlanRef plan;
    Join join;
    /// The relations that must be in the left input.
    RelationSet needs = 0;
  };

  struct Relation {
    PlanRef plan;
    std::optional<Attachment> attachment;
    bool is_hinted_to_build = false;
  };

  /// An expression that runs anywhere, over one relation.
  struct Member {
    ExprRef expr;
    size_t relation;
  };
  /// Expressions that are all equal. Any two relations that have one can be joined on it.
  using Equivalence = std::vector<Member>;

  /// Any other conjunct of an inner join or a filter.
  struct Condition {
    ExprRef expr;
    /// It is tested as soon as these are joined. For one that can fail, they include all that might guard it.
    RelationSet needs = 0;
    /// For an equality, what each operand needs before it is computed as a key; otherwise none.
    RelationSet left_needs = 0;
    RelationSet right_needs = 0;

    /// Whether joining these two is what first makes it testable.
    bool is_due(RelationSet left, RelationSet right) const;
    /// Whether it can be a key with its operands in this order.
    bool is_key(RelationSet left, RelationSet right) const;
  };

  /// In the order written.
  std::vector<Relation> relations;
  std::vector<Equivalence> equivalences;
  std::vector<Condition> conditions;
  /// The tree's output, over the relations' columns.
  Exprs output;

  RelationSet relations_read(const ExprRef& expr) const;
};

/// Whether `plan` is a join that can change places with its neighbours, or a filter over one.
bool starts_join_graph(const Plan& plan);

JoinGraph make_join_graph(const PlanRef& plan);

}  // namespace firesteel
