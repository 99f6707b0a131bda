#include "analyzer/dropped_columns.h"

#include <unordered_map>
#include <unordered_set>

#include "analyzer/substitution.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

using ColumnIds = std::unordered_set<ColumnId>;

class ColumnLifter {
 public:
  ColumnLifter(const Grouping* grouping, const SettingsRef& settings) : grouping_(grouping), settings_(settings) {}

  PlanRef lift(const PlanRef& plan, ColumnIds wanted) {
    for (const Column& column : plan->output) wanted.erase(column.id);
    if (wanted.empty() || plan->inputs.size() != 1 || plan->is<Expand>()) return plan;
    if (plan->is<Aggregate>() && grouping_ != nullptr) return grouping_->build();

    const PlanRef input = lift(plan->inputs.front(), wanted);
    if (plan->is<Project>()) return widen_project(*plan, input, wanted);
    if (plan->is<Aggregate>()) return widen_deduplication(*plan, input, wanted);
    // The other nodes output their input's columns and then their own.
    Columns output = input->output;
    output.insert(output.end(), plan->output.begin() + std::ssize(plan->inputs.front()->output), plan->output.end());
    return plan->with_inputs({input}, std::move(output));
  }

  /// The column that holds the values of `id` above the nodes that were widened so far.
  ColumnId current_id(ColumnId id) const {
    const auto found = successors_.find(id);
    return found == successors_.end() ? id : current_id(found->second);
  }

 private:
  Columns wanted_columns(const Plan& input, const ColumnIds& wanted) const {
    ColumnIds current;
    for (const ColumnId id : wanted) current.insert(current_id(id));
    Columns columns = input.output;
    std::erase_if(columns, [&](const Column& column) { return !current.contains(column.id); });
    return columns;
  }

  PlanRef widen_project(const Plan& plan, const PlanRef& input, const ColumnIds& wanted) const {
    Exprs exprs = plan.as<Project>().exprs;
    Columns output = plan.output;
    for (const Column& column : wanted_columns(*input, wanted)) {
      exprs.push_back(make_column_ref(column));
      output.push_back(column);
    }
    return make_project(input, std::move(exprs), std::move(output));
  }

  PlanRef widen_deduplication(const Plan& plan, const PlanRef& input, const ColumnIds& wanted) {
    Aggregate aggregate = plan.as<Aggregate>();
    Columns output = plan.output;
    for (const Column& column : wanted_columns(*input, wanted)) {
      aggregate.aggregates.push_back(make_aggregate("first", {make_column_ref(column)}, settings_));
      output.push_back(column);
      output.back().id = successors_[column.id] = new_column_id();
    }
    return make_plan(std::move(aggregate), {input}, std::move(output));
  }

  const Grouping* grouping_;
  const SettingsRef& settings_;
  std::unordered_map<ColumnId, ColumnId> successors_;
};

}  // namespace

PlanRef expose_dropped_columns(const PlanRef& plan, Exprs& exprs, const Grouping* grouping,
                               const SettingsRef& settings) {
  ColumnIds wanted;
  for (const ExprRef& expr : exprs) {
    replace_columns(expr, [&](const ExprRef& reference) {
      wanted.insert(reference->as<ColumnRef>().id);
      return reference;
    });
  }
  ColumnLifter lifter(grouping, settings);
  PlanRef result = lifter.lift(plan, std::move(wanted));
  for (ExprRef& expr : exprs) {
    expr = replace_columns(expr, [&](const ExprRef& reference) {
      const auto& [id, name] = reference->as<ColumnRef>();
      const ColumnId current = lifter.current_id(id);
      return current == id ? reference : make_column_ref({current, name, reference->type, reference->nullable});
    });
  }
  return result;
}

}  // namespace firesteel
