#include <functional>
#include <unordered_map>

#include "optimizer/row_guarantees.h"
#include "optimizer/rules/rules.h"
#include "optimizer/tree_walks.h"
#include "plan/serialize.h"

namespace firesteel {
namespace {

void find_candidates(const PlanRef& plan, Plans& candidates) {
  if (is_global_aggregate(*plan) && contains_node<Scan>(plan) && !any_node(plan, std::ref(depends_on_run))) {
    candidates.push_back(plan);
    return;
  }
  for (const PlanRef& input : plan->inputs) find_candidates(input, candidates);
}

/// Adds to `readers` a Reuse for each of the aggregates, whose inputs are equal.
void merge(const Plans& aggregates, std::unordered_map<PlanRef, PlanRef>& readers) {
  const PlanRef& input = aggregates.front()->inputs[0];
  Aggregate merged;
  Columns output;
  std::vector<std::vector<size_t>> positions;
  for (const PlanRef& aggregate : aggregates) {
    positions.emplace_back();
    const Substitutions same_columns = substitutions_of(aggregate->inputs[0]->output, make_column_refs(input->output));
    for (const ExprRef& call : substitute(aggregate->as<Aggregate>().aggregates, same_columns)) {
      output.push_back(new_column(aggregate->output[positions.back().size()].name, *call));
      positions.back().push_back(merged.aggregates.size());
      merged.aggregates.push_back(call);
    }
  }
  const PlanRef shared = make_plan(std::move(merged), {input}, std::move(output));
  for (size_t index = 0; index < aggregates.size(); ++index) {
    const Reuse reuse{.plan = shared, .positions = positions[index]};
    readers.emplace(aggregates[index], make_plan(reuse, {}, aggregates[index]->output));
  }
}

PlanRef replace(const PlanRef& plan, const std::unordered_map<PlanRef, PlanRef>& readers) {
  if (const auto found = readers.find(plan); found != readers.end()) return found->second;
  return map_inputs(plan, [&](const PlanRef& input) { return replace(input, readers); });
}

}  // namespace

PlanRef merge_global_aggregates(const PlanRef& plan) {
  Plans candidates;
  find_candidates(plan, candidates);
  if (candidates.size() < 2) return plan;
  std::unordered_map<std::string, Plans> by_input;
  for (const PlanRef& candidate : candidates) by_input[plan_fingerprint(candidate->inputs[0])].push_back(candidate);
  std::unordered_map<PlanRef, PlanRef> readers;
  for (const auto& [input, aggregates] : by_input) {
    if (aggregates.size() > 1) merge(aggregates, readers);
  }
  return replace(plan, readers);
}

}  // namespace firesteel
