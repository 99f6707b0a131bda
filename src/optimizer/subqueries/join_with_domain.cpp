#include "analyzer/substitution.h"
#include "expr/binding.h"
#include "optimizer/aggregate_parts.h"
#include "optimizer/conditions.h"
#include "optimizer/row_guarantees.h"
#include "optimizer/subqueries/decorrelation.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

// The method of Neumann and Kemper, "Unnesting Arbitrary Queries": the distinct outer values, the domain, are joined
// in below whatever reads them, and every node above keeps rows of different values apart.

namespace firesteel {
namespace {

Columns copies_of(Columns columns) {
  for (Column& column : columns) column.id = new_column_id();
  return columns;
}

Exprs null_safe_equalities(const Columns& left, const Columns& right) {
  Exprs equalities;
  for (size_t index = 0; index < left.size(); ++index) {
    equalities.push_back(make_operator("<=>", {make_column_ref(left[index]), make_column_ref(right[index])}));
  }
  return equalities;
}

/// A plan's rows for every value of the domain.
struct PerValue {
  PlanRef plan;
  /// Its columns that hold the value.
  Columns value;
};

class DomainJoin {
 public:
  DomainJoin(PlanRef outer, Columns correlated)
      : outer_(std::move(outer)), correlated_(std::move(correlated)), correlated_set_(column_set(correlated_)) {}

  PerValue rewrite(const PlanRef& plan) const {
    if (!reads_any(plan, correlated_set_)) {
      const PlanRef values = domain();
      return {.plan = make_join({}, plan, values), .value = values->output};
    }
    if (plan->is<Join>()) return rewrite_join(plan);
    if (plan->is<Union>()) return rewrite_union(*plan);
    if (plan->is<Limit>() && plan->inputs[0]->is<Project>()) return rewrite(raise_projection_over_limit(plan));
    if (plan->inputs.size() != 1) refuse(*plan);
    const PerValue input = rewrite(plan->inputs[0]);
    const PlanRef node = substitute_in_node(plan, reading(input.value));
    if (is_global_aggregate(*node)) return rewrite_global_aggregate(*node, input);
    if (node->is<Expand>()) return rewrite_expand(*node, input);
    return {.plan = keep_values_apart(node, input), .value = input.value};
  }

 private:
  [[noreturn]] static void refuse(const Plan& plan) {
    fail("UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.ACCESSING_OUTER_QUERY_COLUMN_IS_NOT_ALLOWED",
         "A subquery cannot read columns of the outer query below a {}.", plan.node_name());
  }

  PlanRef domain() const {
    Reuse reuse{.plan = outer_};
    for (const Column& column : correlated_) reuse.positions.push_back(find_column(outer_->output, column.id));
    return make_distinct(make_plan(std::move(reuse), {}, copies_of(correlated_)));
  }

  Substitutions reading(const Columns& value) const { return substitutions_of(correlated_, make_column_refs(value)); }

  static PlanRef keep_values_apart(const PlanRef& node, const PerValue& input) {
    const Exprs keys = make_column_refs(input.value);
    if (node->is<Project>()) return with_more_columns(*node, input.plan, input.value);
    if (node->is<Aggregate>()) return with_more_keys(*node, input.plan, keys, input.value);
    if (node->is<Window>()) return with_more_partition_keys(*node, input.plan, keys);
    if (node->is<Limit>()) return limit_each_group(input.plan, node->as<Limit>(), keys);
    if (node->is<Tail>() || (!passes_through(*node) && !node->is<Generate>())) refuse(*node);
    return over_input(node, input.plan);
  }

  /// A value without rows still has a result.
  PerValue rewrite_global_aggregate(const Plan& node, const PerValue& input) const {
    const PlanRef renamed = node.with_inputs(node.inputs, copies_of(node.output));
    const PlanRef grouped = with_more_keys(*renamed, input.plan, make_column_refs(input.value), input.value);
    const PlanRef values = domain();
    const Join join{.type = JoinType::Left,
                    .condition = join_conjuncts(null_safe_equalities(values->output, input.value))};
    Exprs results;
    for (const ExprRef& call : node.as<Aggregate>().aggregates) {
      results.push_back(or_empty_group_value(make_column_ref(renamed->output[results.size()]), *call));
    }
    return {
        .plan = make_project(make_join(join, values, grouped), concatenated(results, make_column_refs(values->output)),
                             concatenated(node.output, values->output)),
        .value = values->output};
  }

  static PerValue rewrite_expand(const Plan& node, const PerValue& input) {
    Expand expand = node.as<Expand>();
    for (Exprs& projection : expand.projections) projection = concatenated(projection, make_column_refs(input.value));
    const Columns value = copies_of(input.value);
    return {.plan = make_plan(std::move(expand), {input.plan}, concatenated(node.output, value)), .value = value};
  }

  PerValue rewrite_union(const Plan& plan) const {
    Plans inputs;
    for (const PlanRef& original : plan.inputs) {
      const PerValue input = rewrite(original);
      inputs.push_back(make_selection(input.plan, concatenated(original->output, input.value)));
    }
    const Columns value = copies_of(correlated_);
    return {.plan = plan.with_inputs(std::move(inputs), concatenated(plan.output, value)), .value = value};
  }

  PerValue rewrite_join(const PlanRef& plan) const {
    const auto& original = plan->as<Join>();
    const bool pads_left = original.type == JoinType::Right || original.type == JoinType::Full;
    const PerValue left = rewrite(plan->inputs[0]);
    const Substitutions left_value = reading(left.value);
    Join join = substitute_in_node(plan, left_value)->as<Join>();
    if (original.lateral || (!pads_left && !reads_any(plan->inputs[1], correlated_set_))) {
      const PlanRef right = substitute_in_tree(plan->inputs[1], left_value);
      return {.plan = rejoin(*plan, std::move(join), left.plan, right), .value = left.value};
    }
    const PerValue right = rewrite(plan->inputs[1]);
    join.condition =
        join_conjuncts(concatenated(null_safe_equalities(left.value, right.value), split_conjuncts(join.condition)));
    const PlanRef joined = rejoin(*plan, std::move(join), left.plan, right.plan);
    if (!pads_left) return {.plan = joined, .value = left.value};
    Exprs either;
    for (size_t index = 0; index < correlated_.size(); ++index) {
      either.push_back(make_operator("coalesce", {make_column_ref(left.value[index])->with_nullable(true),
                                                  make_column_ref(right.value[index])->with_nullable(true)}));
    }
    const Columns value = copies_of(correlated_);
    return {.plan = append_columns(joined, either, value), .value = value};
  }

  PlanRef outer_;
  Columns correlated_;
  ColumnSet correlated_set_;
};

/// A map cannot be part of a domain, so `outer` computes what `plan` takes from its maps, and `plan` reads that.
PlanRef read_maps_outside(PlanRef& outer, const PlanRef& plan) {
  const ColumnSet outer_columns = column_set(outer->output);
  ColumnSet maps;
  for (const Column& column : outer->output) {
    if (!column.type.is_orderable()) maps.insert(column.id);
  }
  const auto hoist = [&](const auto& self, const ExprRef& expr) -> ExprRef {
    if (!reads_any(expr, maps)) return expr;
    const bool is_scalar = (expr->is<Call>() || expr->is<Cast>()) && expr->traits.deterministic && !has_subquery(expr);
    if (is_scalar && expr->type.is_orderable() && reads_only(expr, outer_columns)) {
      outer = append_columns(outer, {expr}, {new_column("outer", *expr)});
      return make_column_ref(outer->output.back());
    }
    if (expr->is<ColumnRef>()) {
      fail("UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.UNSUPPORTED_CORRELATED_REFERENCE_DATA_TYPE",
           "This subquery cannot use the whole of the outer column `{}`, since a {} has no equality.",
           expr->as<ColumnRef>().name, expr->type.sql());
    }
    return map_children(expr, [&](const ExprRef& child) { return self(self, child); });
  };
  return rewrite_up(plan, [&](const PlanRef& node) {
    return map_exprs(node, [&](const ExprRef& expr) { return hoist(hoist, expr); });
  });
}

}  // namespace

Decorrelated join_with_domain(PlanRef& outer, const PlanRef& subquery) {
  if (contains_node<PreviousLevel>(outer) && !contains_node<Recursion>(outer)) {
    unsupported("this form of correlated subquery in the recursive part of a CTE");
  }
  const PlanRef plan = read_maps_outside(outer, subquery);
  ColumnSet read;
  add_columns_read(plan, read);
  const Columns correlated = columns_among(outer->output, read);
  const PerValue rows = DomainJoin(outer, correlated).rewrite(plan);
  outer = make_reuse(outer, outer->output);
  return {.plan = rows.plan, .conditions = null_safe_equalities(correlated, rows.value)};
}

}  // namespace firesteel
