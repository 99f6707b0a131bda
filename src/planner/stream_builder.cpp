#include "planner/stream_builder.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "exec/aggregate/hash_aggregate.h"
#include "exec/generate.h"
#include "exec/held_rows.h"
#include "exec/range_source.h"
#include "exec/repartition.h"
#include "exec/row_operators.h"
#include "exec/sample.h"
#include "exec/sort/top_rows.h"
#include "exec/window/window.h"
#include "plan/source.h"

namespace firesteel {
namespace {

/// Enough to keep every thread busy to the end, without numbering a huge range in tiny pieces.
constexpr size_t kMostRangeMorsels = size_t{1} << 14;

/// Whether the node's result depends on which partition each row is in, and where.
bool sees_partitions(const Plan& plan) {
  if (const auto* sort = plan.try_as<Sort>(); sort != nullptr && !sort->global) return true;
  return plan.is<Sample>() ||
         std::ranges::any_of(plan.exprs(), [](const ExprRef& expr) { return !expr->traits.deterministic; });
}

/// Whether the node's partitions are those of its inputs.
bool keeps_partitions(const Plan& plan) {
  if (const auto* repartition = plan.try_as<Repartition>()) return !repartition->shuffle;
  return plan.is<Project>() || plan.is<Filter>() || plan.is<Generate>() || plan.is<Expand>() || plan.is<Union>() ||
         plan.is<Join>();
}

size_t rows_needed_by(const Limit& limit) {
  return static_cast<size_t>(limit.offset) + static_cast<size_t>(limit.count.value_or(INT64_MAX));
}

std::string names_of(const Columns& columns) {
  constexpr size_t kMostNames = 8;
  std::vector<std::string_view> names;
  for (const Column& column : std::span(columns).first(std::min(kMostNames, columns.size())))
    names.push_back(column.name);
  return fmt::format("[{}{}]", fmt::join(names, ", "), columns.size() > kMostNames ? ", ..." : "");
}

}  // namespace

OperatorMetrics& StreamBuilder::metrics_for(const Plan& plan, std::string detail) const {
  return context_.profile.add(std::string(plan.node_name()), std::move(detail) + names_of(plan.output));
}

Stream StreamBuilder::build(const PlanRef& plan, const Demand& demand) {
  if (plan->inputs.empty()) {
    Stream rows = build_leaf(plan, demand);
    if (context_.settings->flag("spark.firesteel.test.dictionaryInput"))
      rows.pipe(dictionary_coding_operator(), metrics_for(*plan));
    return rows;
  }
  if (plan->is<Join>()) return build_join(plan, demand);
  if (plan->is<Recursion>()) return build_recursion(*plan, demand);

  Stream rows = build_input(*plan, 0, demand);
  if (plan->is<Union>()) {
    for (size_t input = 1; input < plan->inputs.size(); ++input) rows.append(build_input(*plan, input, demand));
    return rows;
  }
  // There is no shuffle inside one machine, so partitions that nothing can see cost nothing.
  if (plan->is<Repartition>() && !demand.partitions) return rows;

  OperatorMetrics& metrics = metrics_for(*plan);
  if (const Operator make = row_operator(plan)) {
    rows.pipe(make, metrics);
    return rows;
  }
  return {hold_input(plan, std::move(rows), demand, {context_, metrics}), metrics};
}

Stream StreamBuilder::build_input(const Plan& plan, size_t input, const Demand& demand,
                                  const PushedFilters& more_filters) {
  Demand below{.partitions = sees_partitions(plan) || (demand.partitions && keeps_partitions(plan))};
  if (plan.is<Project>() || plan.is<Union>()) below.rows = demand.rows;
  if (const auto* limit = plan.try_as<Limit>()) below.rows = rows_needed_by(*limit);
  // Dropping rows early would change what a counter or a seeded generator gives to the others.
  if (!sees_partitions(plan)) {
    below.filters = filters_for_input(plan, input, demand.filters);
    below.filters.insert(below.filters.end(), more_filters.begin(), more_filters.end());
  }
  return build(plan.inputs[input], below);
}

Stream StreamBuilder::build_leaf(const PlanRef& plan, const Demand& demand) {
  if (plan->is<Scan>()) return build_scan(*plan, demand);
  if (plan->is<Reuse>()) return build_reuse(*plan);

  const size_t threads = context_.pool.threads();
  if (const auto* range = plan->try_as<Range>()) {
    const size_t morsels =
        demand.partitions ? range->partitions.value_or(threads) : std::min(chunks_of(range->size()), kMostRangeMorsels);
    return {read_range(*range, morsels, context_), metrics_for(*plan)};
  }
  if (const auto* previous = plan->try_as<PreviousLevel>()) {
    const Level& level = previous_levels_.at(previous->id);
    if (!demand.partitions) return {read_batches(level.batches, context_), metrics_for(*plan)};
    // Each level is a later partition, or `rand` and `uuid` would give the same values at every level.
    Partitions partitions(level.depth);
    partitions.push_back(level.batches);
    return {read_partitions(std::move(partitions), context_), metrics_for(*plan)};
  }
  const Table& table = *plan->as<LocalData>().table;
  return {demand.partitions ? read_even_slices(table.batches, std::clamp<size_t>(table.rows(), 1, threads), context_)
                            : read_batches(table.batches, context_),
          metrics_for(*plan)};
}

Stream StreamBuilder::build_scan(const Plan& plan, const Demand& demand) {
  const auto& scan = plan.as<Scan>();
  const BatchLayout fields = layout_of(scan.columns);
  ScanRequest request{.columns = scan.columns, .filters = scan.filters};
  for (const Column& column : plan.output) request.output.push_back(position_of(fields, column.id));
  std::string detail;
  for (const PushedFilter& filter : demand.filters) {
    const size_t field = position_of(fields, filter.column);
    if (static_cast<double>(filter.join->build_rows()) > scan.source->estimated_rows(context_)) continue;
    request.key_filters.push_back({.field = field, .keys = filter.join->key_filter(filter.key)});
    detail += fmt::format("{} in {} keys, ", scan.columns[field].name, filter.join->build_rows());
  }
  OperatorMetrics& metrics = metrics_for(plan, std::move(detail));
  return {scan.source->scan(std::move(request), context_, metrics), metrics};
}

Stream StreamBuilder::build_reuse(const Plan& plan) {
  const auto& reuse = plan.as<Reuse>();
  if (!reused_.contains(reuse.plan.get())) {
    Stream rows = build(reuse.plan, {});
    reused_[reuse.plan.get()] = collect_batches(std::move(rows), {context_, metrics_for(plan, "hold ")});
  }
  std::vector<Batch> batches;
  for (const Batch& held : reused_[reuse.plan.get()]) {
    Batch& batch = batches.emplace_back(Batch{.rows = held.rows});
    for (const size_t position : reuse.positions) batch.columns.push_back(held.columns[position]);
  }
  return {read_batches(batches, context_), metrics_for(plan)};
}

Stream StreamBuilder::build_join(const PlanRef& plan, const Demand& demand) {
  const size_t held = HashJoin::build_input(plan->as<Join>());
  Stream build_side = build_input(*plan, held, {.filters = demand.filters});
  const auto join = std::make_shared<HashJoin>(
      plan, std::move(build_side),
      Workers{context_, context_.profile.add("JoinBuild", names_of(plan->inputs[held]->output))});
  if (join->build_rows() == 0 && join->ignores_unmatched_probe_rows()) return {};
  Stream probe_side = build_input(*plan, 1 - held, demand, filters_of(join));
  return join->probe(std::move(probe_side), metrics_for(*plan));
}

Stream StreamBuilder::build_recursion(const Plan& plan, const Demand& demand) {
  const auto& recursion = plan.as<Recursion>();
  const Workers workers{context_, metrics_for(plan)};
  const auto most_rows = static_cast<size_t>(context_.settings->integer("spark.sql.cteRecursionRowLimit"));
  std::vector<Batch> all;
  size_t rows = 0;
  std::vector<Batch> level = collect_batches(build(plan.inputs[0], {}), workers);
  for (int64_t depth = 1; !level.empty(); ++depth) {
    if (recursion.max_levels >= 0 && depth > recursion.max_levels) {
      fail("RECURSION_LEVEL_LIMIT_EXCEEDED",
           "A recursive query still gave rows after {} levels. Raise the limit with MAX RECURSION LEVEL or "
           "spark.sql.cteRecursionLevelLimit.",
           recursion.max_levels);
    }
    all.insert(all.end(), level.begin(), level.end());
    rows += count_rows(level);
    if (rows >= demand.rows) break;
    if (rows > most_rows && demand.rows == SIZE_MAX) {
      fail("RECURSION_ROW_LIMIT_EXCEEDED",
           "A recursive query gave over {} rows, the limit that spark.sql.cteRecursionRowLimit sets.", most_rows);
    }
    previous_levels_[recursion.id] = {.depth = static_cast<size_t>(depth), .batches = std::move(level)};
    level = collect_batches(build(plan.inputs[1], {}), workers);
  }
  return {read_batches(all, context_), workers.metrics};
}

Operator StreamBuilder::row_operator(const PlanRef& plan) const {
  const BatchLayout input = layout_of(plan->inputs.front()->output);
  if (const auto* project = plan->try_as<Project>()) return project_operator(project->exprs, input);
  if (const auto* filter = plan->try_as<Filter>()) return filter_operator(filter->condition, input);
  if (const auto* expand = plan->try_as<Expand>()) return expand_operator(expand->projections, input);
  if (const auto* sample = plan->try_as<Sample>()) return sample_operator(*sample);
  if (plan->is<Generate>()) return generate_operator(plan, context_.batch_rows);
  return nullptr;
}

std::shared_ptr<MorselSource> StreamBuilder::hold_input(const PlanRef& plan, Stream input, const Demand& demand,
                                                        const Workers& workers) const {
  const auto read = [&](std::vector<Batch> batches) {
    return demand.partitions ? read_partitions({std::move(batches)}, context_) : read_batches(batches, context_);
  };
  if (const auto* aggregate = plan->try_as<Aggregate>()) {
    std::shared_ptr<MorselSource> groups = aggregate_rows(*plan, std::move(input), workers);
    if (!demand.partitions) return groups;
    // Its own morsels depend on which thread read what, and the parts of a `randomSplit` must see the same ones.
    return partition_repeatably({std::move(groups), metrics_for(*plan, "merge ")}, aggregate->keys.size(), workers);
  }
  if (plan->is<Window>()) return window_rows(plan, std::move(input), workers);
  if (plan->is<Repartition>()) return repartition_rows(*plan, std::move(input), workers);
  if (const auto* sort = plan->try_as<Sort>()) {
    const SortLayout layout(plan->inputs.front()->output, sort->orders);
    if (sort->top) return read({top_rows(layout, *sort->top, std::move(input), workers)});
    return sort->global ? sort_rows(layout, std::move(input), workers)
                        : sort_partitions(layout, std::move(input), workers);
  }
  if (const auto* tail = plan->try_as<Tail>()) {
    const std::vector<Batch> all = collect_batches(std::move(input), workers);
    const size_t rows = count_rows(all);
    return read(slice_batches(all, rows - std::min<size_t>(rows, tail->count), rows));
  }
  const auto& limit = plan->as<Limit>();
  const size_t needed = rows_needed_by(limit);
  return read(slice_batches(collect_batches(std::move(input), workers, needed), limit.offset, needed - limit.offset));
}

}  // namespace firesteel
