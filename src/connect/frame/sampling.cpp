#include "connect/frame/frame_methods.h"

namespace firesteel {

PlanRef sample_by_stratum(const PlanRef& input, const ExprRef& stratum,
                          const std::vector<std::pair<ExprRef, double>>& fractions, int64_t seed) {
  Exprs branches;
  for (const auto& [value, fraction] : fractions) {
    require_argument(fraction >= 0 && fraction <= 1, fmt::format("The fraction {} is not from 0 to 1.", fraction));
    branches.push_back(unresolved_call("<=>", {stratum, value}));
    branches.push_back(double_literal(fraction));
  }
  branches.push_back(double_literal(0));
  const ExprRef fraction = fractions.empty() ? branches.back() : unresolved_call("when", branches);
  return make_plan(Filter{unresolved_call("<", {unresolved_call("rand", {make_long(seed)}), fraction})}, {input});
}

PlanRef sort_each_partition(const PlanRef& input) {
  const auto expand = [](const DerivedInput& frame) {
    OrderBy sort{.global = false};
    for (const Column& column : frame.columns) {
      if (column.type.is_orderable()) sort.orders.push_back({.expr = make_column_ref(column)});
    }
    return sort.orders.empty() ? frame.plan : make_plan(std::move(sort), {frame.plan});
  };
  return make_plan(Derived{expand}, {input});
}

}  // namespace firesteel
