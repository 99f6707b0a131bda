#include "connect/frame/frame_methods.h"

namespace firesteel {
namespace {

constexpr const char* kRowId = "$as_of_row";
constexpr const char* kRank = "$as_of_rank";

ExprRef both(const ExprRef& left, const ExprRef& right) { return left ? unresolved_call("and", {left, right}) : right; }

/// Whether the right row lies in the direction of the search, and within the tolerance.
ExprRef is_candidate(const AsOfJoin& join) {
  const bool backward = join.direction != "forward";
  const bool forward = join.direction != "backward";
  const auto precedes = [&](const ExprRef& earlier, const ExprRef& later) {
    return unresolved_call(join.allow_exact_matches ? "<=" : "<", {earlier, later});
  };
  const ExprRef behind = precedes(join.right_time, join.left_time);
  const ExprRef ahead = precedes(join.left_time, join.right_time);
  ExprRef condition = backward ? behind : ahead;
  if (backward && forward) condition = unresolved_call("or", {behind, ahead});
  if (join.tolerance) {
    condition = both(condition, precedes(unresolved_call("-", {join.left_time, join.tolerance}), join.right_time));
    condition = both(condition, precedes(join.right_time, unresolved_call("+", {join.left_time, join.tolerance})));
  }
  return both(join.condition, condition);
}

ExprRef rank_by_distance(const AsOfJoin& join) {
  const Exprs times{join.left_time, join.right_time};
  const ExprRef distance = unresolved_call("-", {unresolved_call("greatest", times), unresolved_call("least", times)});
  return make_expr(UnresolvedWindow{.partition_by = {unresolved_column({kRowId})}, .order_by = {{.expr = distance}}},
                   {unresolved_call("row_number", {})});
}

}  // namespace

PlanRef join_as_of(const PlanRef& left, const PlanRef& right, const AsOfJoin& join) {
  if (join.direction != "backward" && join.direction != "forward" && join.direction != "nearest") {
    fail("AS_OF_JOIN.UNSUPPORTED_DIRECTION", "'{}' is not backward, forward or nearest.", join.direction);
  }
  const ExprRef row_id = aliased(unresolved_call("monotonically_increasing_id", {}), kRowId);
  PlanRef plan = make_plan(WithColumns{.columns = {row_id}}, {left});
  plan = make_plan(
      UnresolvedJoin{.type = join.keep_unmatched ? JoinType::Left : JoinType::Inner, .condition = is_candidate(join)},
      {plan, right});
  plan = make_plan(WithColumns{.columns = {aliased(rank_by_distance(join), kRank)}}, {plan});
  plan = make_plan(Filter{unresolved_call("=", {unresolved_column({kRank}), make_int(1)})}, {plan});
  return make_plan(DropColumns{.names = {kRowId, kRank}}, {plan});
}

}  // namespace firesteel
