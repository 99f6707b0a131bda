#include "plan/print.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <unordered_map>

#include "plan/source.h"
#include "plan/unresolved_plan.h"

namespace firesteel {
namespace {

std::string scan_to_text(const Plan& plan) {
  const auto& scan = plan.as<Scan>();
  const std::string filters = scan.filters.empty() ? "" : fmt::format(", filters [{}]", exprs_to_text(scan.filters));
  return fmt::format("Relation [{}] {}{}", columns_to_text(plan.output), scan.source->description().format, filters);
}

std::string join_to_text(const Join& join) {
  std::string text = fmt::format("{} {}", join.lateral ? "LateralJoin" : "Join", join_type_to_text(join));
  if (join.condition) text += ", " + expr_to_text(join.condition);
  if (join.membership) text += ", null-aware " + expr_to_text(join.membership);
  return text;
}

std::string aggregate_to_text(const Plan& plan) {
  const auto& aggregate = plan.as<Aggregate>();
  return fmt::format("Aggregate [{}], [{}]", definitions_to_text(aggregate.keys, plan.output),
                     definitions_to_text(aggregate.aggregates, std::span(plan.output).subspan(aggregate.keys.size())));
}

std::string window_to_text(const Plan& plan) {
  const auto& window = plan.as<Window>();
  return fmt::format("Window [{}], [{}], [{}]",
                     definitions_to_text(window.functions, std::span(plan.output).last(window.functions.size())),
                     exprs_to_text(window.partition_by), orders_to_text(window.order_by));
}

std::string expand_to_text(const Plan& plan) {
  std::vector<std::string> rows;
  for (const Exprs& projection : plan.as<Expand>().projections) rows.push_back("[" + exprs_to_text(projection) + "]");
  return fmt::format("Expand [{}], [{}]", fmt::join(rows, ", "), columns_to_text(plan.output));
}

std::string sort_to_text(const Sort& sort) {
  return fmt::format("Sort [{}], {}{}", orders_to_text(sort.orders), sort.global,
                     sort.top ? fmt::format(", top {}", *sort.top) : "");
}

std::string limit_to_text(const Limit& limit) {
  if (!limit.count) return fmt::format("Offset {}", limit.offset);
  return fmt::format("Limit {}{}", *limit.count, limit.offset == 0 ? "" : fmt::format(", offset {}", limit.offset));
}

std::string repartition_to_text(const Repartition& repartition) {
  return fmt::format("Repartition [{}{}], {}, {}", exprs_to_text(repartition.keys), orders_to_text(repartition.ranges),
                     repartition.partitions ? std::to_string(*repartition.partitions) : "default", repartition.shuffle);
}

/// What follows the name of a node of unresolved_plan.h.
std::string unresolved_arguments(const Plan& plan) {
  if (const auto* table = plan.try_as<UnresolvedTable>()) return fmt::format("[{}]", fmt::join(table->name, ", "));
  if (const auto* read = plan.try_as<ReadFiles>())
    return fmt::format("{} [{}]", read->format, fmt::join(read->paths, ", "));
  if (const auto* alias = plan.try_as<TableAlias>()) return fmt::format("{}", fmt::join(alias->name, "."));
  if (const auto* order = plan.try_as<OrderBy>()) return fmt::format("[{}]", orders_to_text(order->orders));
  if (const auto* edit = plan.try_as<WithColumns>()) return fmt::format("[{}]", exprs_to_text(edit->columns));
  if (const auto* function = plan.try_as<TableFunction>()) {
    return fmt::format("{}({})", function->name, exprs_to_text(function->arguments));
  }
  if (const auto* select = plan.try_as<Select>()) {
    return fmt::format("[{}], [{}]", exprs_to_text(select->items), exprs_to_text(select->group_by));
  }
  if (const auto* grouping = plan.try_as<GroupBy>()) {
    return fmt::format("[{}], [{}]", exprs_to_text(grouping->keys), exprs_to_text(grouping->aggregates));
  }
  if (const auto* join = plan.try_as<UnresolvedJoin>()) {
    const std::string condition =
        join->condition ? expr_to_text(join->condition) : fmt::format("{}", join->using_columns);
    return fmt::format("{}, {}", join_type_to_text({.type = join->type, .condition = join->condition}), condition);
  }
  return {};
}

class TreePrinter {
 public:
  explicit TreePrinter(FunctionRef<std::string(const PlanRef&)> describe) : describe_(describe) {}

  std::string print(const PlanRef& plan) && {
    add(plan, "");
    return std::move(text_);
  }

 private:
  static void add_subquery_plans(const Expr& expr, Plans& plans) {
    if (const auto* subquery = expr.try_as<Subquery>()) plans.push_back(subquery->plan);
    for (const ExprRef& child : expr.children) add_subquery_plans(*child, plans);
  }

  void add(const PlanRef& plan, const std::string& indent) {
    text_ += describe_(plan);
    Plans children;
    if (const auto* reuse = plan->try_as<Reuse>()) {
      const auto [entry, is_first] = reuse_numbers_.try_emplace(reuse->plan.get(), reuse_numbers_.size() + 1);
      text_ += fmt::format(", result {}", entry->second);
      if (is_first) children.push_back(reuse->plan);
    }
    text_ += '\n';
    if (const auto* with = plan->try_as<With>()) {
      for (const With::Definition& definition : with->definitions) children.push_back(definition.plan);
    }
    for (const ExprRef& expr : plan->exprs()) add_subquery_plans(*expr, children);
    children.insert(children.end(), plan->inputs.begin(), plan->inputs.end());
    for (const PlanRef& child : children) {
      const bool is_last = &child == &children.back();
      text_ += indent + (is_last ? "+- " : ":- ");
      add(child, indent + (is_last ? "   " : ":  "));
    }
  }

  FunctionRef<std::string(const PlanRef&)> describe_;
  std::string text_;
  std::unordered_map<const Plan*, size_t> reuse_numbers_;
};

}  // namespace

std::string_view join_type_to_text(const Join& join) {
  static constexpr auto kNames = std::to_array<std::string_view>(
      {"Inner", "LeftOuter", "RightOuter", "FullOuter", "LeftSemi", "LeftAnti", "ExistenceJoin", "LeftSingle"});
  return join.type == JoinType::Inner && !join.condition ? "Cross" : kNames.at(static_cast<size_t>(join.type));
}

std::string node_to_text(const Plan& plan) {
  const std::string_view name = plan.node_name();
  if (plan.is<Scan>()) return scan_to_text(plan);
  if (plan.is<Aggregate>()) return aggregate_to_text(plan);
  if (plan.is<Window>()) return window_to_text(plan);
  if (plan.is<Expand>()) return expand_to_text(plan);
  if (plan.is<LocalData>()) return fmt::format("LocalRelation [{}]", columns_to_text(plan.output));
  if (const auto* join = plan.try_as<Join>()) return join_to_text(*join);
  if (const auto* sort = plan.try_as<Sort>()) return sort_to_text(*sort);
  if (const auto* limit = plan.try_as<Limit>()) return limit_to_text(*limit);
  if (const auto* repartition = plan.try_as<Repartition>()) return repartition_to_text(*repartition);
  if (const auto* filter = plan.try_as<Filter>()) return "Filter " + expr_to_text(filter->condition);
  if (const auto* tail = plan.try_as<Tail>()) return fmt::format("Tail {}", tail->count);
  if (const auto* hint = plan.try_as<Hint>()) return "ResolvedHint " + hint->name;
  if (const auto* range = plan.try_as<Range>()) {
    return fmt::format("Range ({}, {}, step={}) [{}]", range->start, range->end, range->step,
                       columns_to_text(plan.output));
  }
  if (const auto* project = plan.try_as<Project>()) {
    return fmt::format("Project [{}]", plan.output.empty() ? exprs_to_text(project->exprs)
                                                           : definitions_to_text(project->exprs, plan.output));
  }
  if (const auto* generate = plan.try_as<Generate>()) {
    return fmt::format("Generate {}, {}, [{}]", expr_to_text(generate->generator), generate->outer,
                       columns_to_text(plan.output));
  }
  if (const auto* sample = plan.try_as<Sample>()) {
    return fmt::format("Sample {}, {}, {}, {}", sample->lower, sample->upper, sample->with_replacement, sample->seed);
  }
  const std::string arguments =
      plan.output.empty() ? unresolved_arguments(plan) : "[" + columns_to_text(plan.output) + "]";
  return arguments.empty() ? std::string(name) : fmt::format("{} {}", name, arguments);
}

std::string plan_to_text(const PlanRef& plan) {
  return plan_to_text(plan, [](const PlanRef& node) { return node_to_text(*node); });
}

std::string plan_to_text(const PlanRef& plan, FunctionRef<std::string(const PlanRef&)> describe) {
  return TreePrinter(describe).print(plan);
}

}  // namespace firesteel
