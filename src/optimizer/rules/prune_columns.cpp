#include <algorithm>
#include <set>
#include <unordered_map>

#include "optimizer/column_references.h"
#include "optimizer/row_guarantees.h"
#include "optimizer/rules/rules.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

/// The result has those of `wanted` that `plan` has, and perhaps more.
PlanRef prune(const PlanRef& plan, const ColumnSet& wanted);

PlanRef prune_to(const PlanRef& plan, const Columns& columns) {
  return make_selection(prune(plan, column_set(columns)), columns);
}

/// For the inputs of nodes that hold their rows, where a spare column is costly.
PlanRef prune_strictly(const PlanRef& plan, const ColumnSet& wanted) {
  const PlanRef pruned = prune(plan, wanted);
  return make_selection(pruned, columns_among(pruned->output, wanted));
}

ColumnSet with_columns_read(ColumnSet wanted, const Exprs& exprs) {
  for (const ExprRef& expr : exprs) add_columns_read(expr, wanted);
  return wanted;
}

/// The items whose columns are wanted. The first item's column is `output[first]`.
template <typename Item>
std::vector<Item> wanted_items(const std::vector<Item>& items, const Columns& output, const ColumnSet& wanted,
                               size_t first = 0) {
  std::vector<Item> kept;
  for (size_t index = 0; index < items.size(); ++index) {
    if (wanted.contains(output[first + index].id)) kept.push_back(items[index]);
  }
  return kept;
}

PlanRef prune_project(const Plan& plan, const ColumnSet& wanted) {
  Exprs exprs = wanted_items(plan.as<Project>().exprs, plan.output, wanted);
  const PlanRef input = prune(plan.inputs[0], columns_read(exprs));
  return make_project(input, std::move(exprs), columns_among(plan.output, wanted));
}

PlanRef prune_aggregate(const Plan& plan, ColumnSet wanted) {
  Aggregate aggregate = plan.as<Aggregate>();
  aggregate.aggregates = wanted_items(aggregate.aggregates, plan.output, wanted, aggregate.keys.size());
  if (aggregate.keys.empty() && aggregate.aggregates.empty()) return make_one_row();
  for (size_t key = 0; key < aggregate.keys.size(); ++key) wanted.insert(plan.output[key].id);
  const PlanRef input = prune(plan.inputs[0], columns_read(concatenated(aggregate.keys, aggregate.aggregates)));
  return make_plan(std::move(aggregate), {input}, columns_among(plan.output, wanted));
}

PlanRef prune_expand(const Plan& plan, const ColumnSet& wanted) {
  Expand expand = plan.as<Expand>();
  ColumnSet read;
  for (Exprs& projection : expand.projections) {
    projection = wanted_items(projection, plan.output, wanted);
    read = with_columns_read(std::move(read), projection);
  }
  return make_plan(std::move(expand), {prune(plan.inputs[0], read)}, columns_among(plan.output, wanted));
}

PlanRef prune_window(const Plan& plan, const ColumnSet& wanted) {
  Window window = plan.as<Window>();
  const Columns results = added_columns(plan);
  window.functions = wanted_items(window.functions, results, wanted);
  if (window.functions.empty()) return prune(plan.inputs[0], wanted);
  const PlanRef pruned = make_plan(std::move(window), plan.inputs, columns_among(results, wanted));
  return over_input(pruned, prune_strictly(plan.inputs[0], with_columns_read(wanted, pruned->exprs())));
}

PlanRef prune_generate(const Plan& plan, const ColumnSet& wanted) {
  const PlanRef input = prune(plan.inputs[0], with_columns_read(wanted, plan.exprs()));
  return plan.with_inputs({input}, concatenated(columns_among(input->output, wanted), added_columns(plan)));
}

/// Whether the join gives each left row once, and nothing else of it is wanted.
bool join_adds_nothing(const Plan& plan, const Columns& output) {
  const JoinType type = plan.as<Join>().type;
  if (type != JoinType::Mark && type != JoinType::Left) return false;
  return columns_among(output, column_set(plan.inputs[0]->output)).size() == output.size() &&
         (type == JoinType::Mark || matches_at_most_once(plan));
}

PlanRef prune_join(const Plan& plan, const ColumnSet& wanted) {
  Columns output = columns_among(plan.output, wanted);
  if (join_adds_nothing(plan, output)) return prune(plan.inputs[0], wanted);
  const ColumnSet read = with_columns_read(column_set(output), plan.exprs());
  return plan.with_inputs({prune_strictly(plan.inputs[0], read), prune_strictly(plan.inputs[1], read)},
                          std::move(output));
}

PlanRef prune_union(const Plan& plan, const ColumnSet& wanted) {
  Plans inputs;
  for (const PlanRef& input : plan.inputs) {
    inputs.push_back(prune_to(input, wanted_items(input->output, plan.output, wanted)));
  }
  return plan.with_inputs(std::move(inputs), columns_among(plan.output, wanted));
}

PlanRef prune_reuse(const Plan& plan, const ColumnSet& wanted) {
  const auto& reuse = plan.as<Reuse>();
  return make_plan(Reuse{.plan = reuse.plan, .positions = wanted_items(reuse.positions, plan.output, wanted)}, {},
                   columns_among(plan.output, wanted));
}

PlanRef prune(const PlanRef& plan, const ColumnSet& wanted) {
  if (plan->is<Scan>()) return plan->with_inputs({}, columns_among(plan->output, wanted));
  if (plan->is<Project>()) return prune_project(*plan, wanted);
  if (plan->is<Aggregate>()) return prune_aggregate(*plan, wanted);
  if (plan->is<Expand>()) return prune_expand(*plan, wanted);
  if (plan->is<Window>()) return prune_window(*plan, wanted);
  if (plan->is<Generate>()) return prune_generate(*plan, wanted);
  if (plan->is<Join>()) return prune_join(*plan, wanted);
  if (plan->is<Union>()) return prune_union(*plan, wanted);
  if (plan->is<Reuse>()) return prune_reuse(*plan, wanted);
  if (passes_through(*plan)) {
    return over_input(plan, prune_strictly(plan->inputs[0], with_columns_read(wanted, plan->exprs())));
  }
  return map_inputs(plan, [](const PlanRef& input) { return prune_to(input, input->output); });
}

/// Narrows each reused plan to the columns that any of its readers wants.
class ReusedPruner {
 public:
  PlanRef prune_all(const PlanRef& root) {
    list_reused(root);
    const PlanRef pruned_root = prune_and_note(root, root->output);
    // A plan comes after all that read it.
    for (auto plan = inner_first_.rbegin(); plan != inner_first_.rend(); ++plan) {
      Reused& reused = reused_.at(*plan);
      if (!reused.is_read) continue;
      Columns columns;
      for (const size_t position : reused.positions) columns.push_back((*plan)->output[position]);
      reused.pruned = prune_and_note(*plan, columns);
    }
    for (const PlanRef& plan : inner_first_) {
      PlanRef& pruned = reused_.at(plan).pruned;
      if (pruned) pruned = relink(pruned);
    }
    return relink(pruned_root);
  }

 private:
  struct Reused {
    bool is_read = false;
    std::set<size_t> positions;
    PlanRef pruned;
  };

  static void for_each_reuse(const PlanRef& plan, FunctionRef<void(const Reuse&)> visit) {
    if (const auto* reuse = plan->try_as<Reuse>()) visit(*reuse);
    for (const PlanRef& input : plan->inputs) for_each_reuse(input, visit);
  }

  void list_reused(const PlanRef& plan) {
    for_each_reuse(plan, [&](const Reuse& reuse) {
      if (!reused_.try_emplace(reuse.plan).second) return;
      list_reused(reuse.plan);
      inner_first_.push_back(reuse.plan);
    });
  }

  PlanRef prune_and_note(const PlanRef& plan, const Columns& columns) {
    PlanRef pruned = prune_to(plan, columns);
    for_each_reuse(pruned, [&](const Reuse& reuse) {
      Reused& reused = reused_.at(reuse.plan);
      reused.is_read = true;
      reused.positions.insert(reuse.positions.begin(), reuse.positions.end());
    });
    return pruned;
  }

  PlanRef relink(const PlanRef& plan) const {
    const auto* reuse = plan->try_as<Reuse>();
    if (reuse == nullptr) return map_inputs(plan, [&](const PlanRef& input) { return relink(input); });
    const Reused& reused = reused_.at(reuse->plan);
    Reuse narrow{.plan = reused.pruned};
    for (const size_t position : reuse->positions) {
      const auto found = reused.positions.find(position);
      narrow.positions.push_back(static_cast<size_t>(std::distance(reused.positions.begin(), found)));
    }
    return make_plan(std::move(narrow), {}, plan->output);
  }

  std::unordered_map<PlanRef, Reused> reused_;
  Plans inner_first_;
};

}  // namespace

PlanRef prune_columns(const PlanRef& plan) { return ReusedPruner().prune_all(plan); }

}  // namespace firesteel
