#include "optimizer/operator_description.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "optimizer/column_references.h"
#include "plan/builders.h"
#include "plan/print.h"
#include "plan/source.h"

namespace firesteel {
namespace {

constexpr size_t kMostPathsShown = 3;

std::string location_of(const Source::Description& source) {
  const std::vector<std::string>& paths = source.paths;
  const auto shown = std::span(paths).first(std::min(paths.size(), kMostPathsShown));
  return fmt::format("Location: ({} paths)[{}{}]", paths.size(), fmt::join(shown, ", "),
                     shown.size() < paths.size() ? ", ..." : "");
}

OperatorDescription describe_scan(const Plan& plan) {
  const auto& scan = plan.as<Scan>();
  ColumnSet partition_columns;
  for (size_t field = 0; field < scan.columns.size(); ++field) {
    if (scan.source->is_partition_field(field)) partition_columns.insert(scan.columns[field].id);
  }
  Exprs partition_filters;
  Exprs row_filters;
  for (const ExprRef& filter : scan.filters) {
    (reads_only(filter, partition_columns) ? partition_filters : row_filters).push_back(filter);
  }
  ColumnSet read = columns_read(scan.filters);
  read.merge(column_set(plan.output));
  std::erase_if(read, [&](ColumnId id) { return partition_columns.contains(id); });
  const Source::Description source = scan.source->description();
  return {
      .name = "Scan " + source.format,
      .arguments = fmt::format("[{}]", columns_to_text(plan.output)),
      .details = {location_of(source), fmt::format("PartitionFilters: [{}]", exprs_to_text(partition_filters)),
                  fmt::format("PushedFilters: [{}]", exprs_to_text(row_filters, ColumnStyle::Name)),
                  "ReadSchema: " + DataType::structure(schema_of(columns_among(scan.columns, read))).simple_string()}};
}

/// Every join is a broadcast join: all threads share one copy of the build side.
OperatorDescription describe_join(const Plan& plan) {
  const auto& join = plan.as<Join>();
  const JoinKeys keys = split_join_keys(join.condition, plan.inputs[0]->output, plan.inputs[1]->output);
  const JoinKeys membership = split_join_keys(join.membership, plan.inputs[0]->output, plan.inputs[1]->output);
  const std::string_view type = join_type_to_text(join);
  const std::string_view build = join.build == JoinSide::Left ? "BuildLeft" : "BuildRight";
  OperatorDescription description{.name = "BroadcastNestedLoopJoin", .arguments = fmt::format("{}, {}", build, type)};
  const JoinKeys& hashed = keys.left.empty() ? membership : keys;
  if (!hashed.left.empty()) {
    description.name = "BroadcastHashJoin";
    description.arguments =
        fmt::format("[{}], [{}], {}, {}", exprs_to_text(hashed.left), exprs_to_text(hashed.right), type, build);
  }
  if (keys.residual) description.details.push_back("Condition: " + expr_to_text(keys.residual));
  if (join.membership) description.details.push_back("NullAware: " + expr_to_text(join.membership));
  return description;
}

OperatorDescription describe_repartition(const Repartition& repartition) {
  const std::string count = repartition.partitions ? std::to_string(*repartition.partitions) : "default";
  if (!repartition.shuffle) return {.name = "Coalesce", .arguments = count};
  std::string scheme = fmt::format("RoundRobinPartitioning({})", count);
  if (!repartition.keys.empty())
    scheme = fmt::format("hashpartitioning({}, {})", exprs_to_text(repartition.keys), count);
  if (!repartition.ranges.empty())
    scheme = fmt::format("rangepartitioning({}, {})", orders_to_text(repartition.ranges), count);
  return {.name = "Exchange", .arguments = scheme};
}

}  // namespace

OperatorDescription describe_operator(const Plan& plan) {
  if (plan.is<Scan>()) return describe_scan(plan);
  if (plan.is<Join>()) return describe_join(plan);
  if (plan.is<Repartition>()) return describe_repartition(plan.as<Repartition>());
  const std::string output = fmt::format("[{}]", columns_to_text(plan.output));
  if (plan.is<LocalData>()) return {.name = "LocalTableScan", .arguments = output};
  if (plan.is<Reuse>()) return {.name = "ReusedResult", .arguments = output};
  if (const auto* aggregate = plan.try_as<Aggregate>()) {
    const auto results = std::span(plan.output).subspan(aggregate->keys.size());
    return {.name = "HashAggregate",
            .arguments = fmt::format("(keys=[{}], functions=[{}])", definitions_to_text(aggregate->keys, plan.output),
                                     definitions_to_text(aggregate->aggregates, results))};
  }
  if (const auto* sort = plan.try_as<Sort>(); sort != nullptr && sort->top) {
    return {.name = "TakeOrderedAndProject",
            .arguments =
                fmt::format("(limit={}, orderBy=[{}], output={})", *sort->top, orders_to_text(sort->orders), output)};
  }
  const std::string text = node_to_text(plan);
  const size_t name_end = text.find(' ');
  return {.name = text.substr(0, name_end),
          .arguments = name_end == std::string::npos ? "" : text.substr(name_end + 1)};
}

}  // namespace firesteel
