#include <absl/strings/numbers.h>

#include <cmath>
#include <limits>

#include "base/ascii.h"
#include "connect/frame/column_names.h"
#include "connect/frame/frame_methods.h"
#include "functions/cast.h"

namespace firesteel {
namespace {

constexpr double kLeastSupport = 1e-4;

PlanRef aggregate_all(const PlanRef& input, const ExprRef& aggregate, const std::string& name) {
  return make_plan(GroupBy{.aggregates = {aliased(aggregate, name)}}, {input});
}

/// Of a text such as "25%".
std::optional<double> percentile_share(const std::string& statistic) {
  double percent = 0;
  if (!statistic.ends_with('%') || !absl::SimpleAtod(statistic.substr(0, statistic.size() - 1), &percent)) return {};
  require_argument(percent >= 0 && percent <= 100, fmt::format("The percentile {} is not from 0% to 100%.", statistic));
  return percent / 100;
}

ExprRef compute_statistic(const std::string& statistic, const ExprRef& column) {
  const ExprRef number = column->type.is_numeric() ? column : cast_to(column, TypeKind::Double, CastMode::Try);
  const std::string name = ascii_lower(statistic);
  if (name == "count" || name == "min" || name == "max" || name == "approx_count_distinct") {
    return unresolved_call(name, {column});
  }
  if (name == "count_distinct") return make_expr(UnresolvedCall{.name = "count", .distinct = true}, {column});
  if (name == "mean" || name == "stddev") return unresolved_call(name, {number});
  if (const auto share = percentile_share(name))
    return unresolved_call("percentile_approx", {number, double_literal(*share)});
  throw Error(
      "UNRECOGNIZED_STATISTIC",
      fmt::format("'{}' is not a statistic. Use count, count_distinct, approx_count_distinct, mean, stddev, min, "
                  "max or a percentile such as 25%.",
                  statistic))
      .with_kind(ErrorKind::IllegalArgument);
}

/// One pass gives an array with a struct for each statistic, whose items become the rows.
PlanRef summarize_columns(const DerivedInput& input, const Names& statistics) {
  Columns columns = input.columns;
  std::erase_if(columns,
                [](const Column& column) { return !column.type.is_numeric() && !column.type.is(TypeKind::String); });
  Schema schema{{.name = "summary", .type = TypeKind::String}};
  for (const Column& column : columns) schema.push_back({.name = column.name, .type = TypeKind::String});
  Exprs rows;
  for (const std::string& statistic : statistics) {
    Exprs cells{make_string(statistic)};
    for (const Column& column : columns) cells.push_back(compute_statistic(statistic, make_column_ref(column)));
    rows.push_back(cast_to(unresolved_call("struct", std::move(cells)), DataType::structure(schema)));
  }
  const PlanRef table = aggregate_all(input.plan, unresolved_call("array", std::move(rows)), "rows");
  return make_plan(Project{{unresolved_call("inline", {column_named("rows")})}}, {table});
}

ExprRef numeric_column(const DerivedInput& input, const std::string& name) {
  const ExprRef column = input.resolve(column_named(name));
  require_argument(column->type.is_numeric(),
                   fmt::format("The column `{}` is {}, not a number.", name, column->type.sql()));
  return cast_to(column, TypeKind::Double);
}

/// As in Spark, a null counts as zero.
PlanRef relate_columns(const PlanRef& input, const std::string& function, const Names& names, double if_undefined,
                       const std::string& result_name) {
  const auto expand = [=](const DerivedInput& frame) {
    Exprs arguments;
    for (const std::string& name : names) {
      arguments.push_back(unresolved_call("coalesce", {numeric_column(frame, name), double_literal(0)}));
    }
    const ExprRef result = unresolved_call(function, std::move(arguments));
    return aggregate_all(frame.plan, unresolved_call("coalesce", {result, double_literal(if_undefined)}), result_name);
  };
  return make_plan(Derived{expand}, {input});
}

ExprRef label_of(const std::string& name) {
  return unresolved_call("coalesce", {cast_to(column_named(name), TypeKind::String), make_string("null")});
}

PlanRef most_frequent_values(const PlanRef& input, const std::string& name, int32_t count) {
  // Inside a struct, a null is collected like any other value.
  const ExprRef item = unresolved_call("named_struct", {make_string("value"), column_named(name)});
  const PlanRef counted = make_plan(GroupBy{.keys = {aliased(item, "item")},
                                            .aggregates = {aliased(unresolved_call("count", {make_int(1)}), "rows")}},
                                    {input});
  const PlanRef sorted = make_plan(OrderBy{.orders = {{.expr = column_named("rows"), .descending = true}}}, {counted});
  const PlanRef top = make_plan(UnresolvedLimit{.count = make_int(count)}, {sorted});
  const ExprRef items = unresolved_call("collect_list", {column_named("item")});
  return aggregate_all(top, make_expr(ExtractValue{}, {items, make_string("value")}), name + "_freqItems");
}

}  // namespace

PlanRef summarize(const PlanRef& input, Names statistics) {
  if (statistics.empty()) statistics = {"count", "mean", "stddev", "min", "25%", "50%", "75%", "max"};
  return make_plan(Derived{[statistics](const DerivedInput& frame) { return summarize_columns(frame, statistics); }},
                   {input});
}

PlanRef describe(const PlanRef& input, const Names& names) {
  Exprs columns;
  for (const std::string& name : names) columns.push_back(name == "*" ? make_expr(Star{}) : column_named(name));
  return summarize(columns.empty() ? input : make_plan(Project{columns}, {input}),
                   {"count", "mean", "stddev", "min", "max"});
}

PlanRef cross_tabulate(const PlanRef& input, const std::string& down, const std::string& across) {
  const Pivot pivot{.keys = Exprs{aliased(label_of(down), fmt::format("{}_{}", down, across))},
                    .column = unresolved_call("replace", {label_of(across), make_string("`"), make_string("")}),
                    .aggregates = {unresolved_call("count", {make_int(1)})}};
  return fill_missing(make_plan(pivot, {input}), {}, make_long(0));
}

PlanRef covariance(const PlanRef& input, const std::string& left, const std::string& right) {
  return relate_columns(input, "covar_samp", {left, right}, 0, "cov");
}

PlanRef correlation(const PlanRef& input, const std::string& left, const std::string& right) {
  return relate_columns(input, "corr", {left, right}, std::numeric_limits<double>::quiet_NaN(), "corr");
}

PlanRef approximate_quantiles(const PlanRef& input, Names names, const std::vector<double>& probabilities,
                              double relative_error) {
  require_argument(relative_error >= 0, "The relative error cannot be negative.");
  const DataType list = DataType::array(TypeKind::Double, false);
  std::vector<Value> shares;
  std::ranges::transform(probabilities, std::back_inserter(shares), Value::of_real);
  const ExprRef wanted = make_literal(Value::of_items(std::move(shares)), list);
  const double accuracy = std::clamp<double>(std::ceil(1 / relative_error), 1, std::numeric_limits<int32_t>::max());
  const auto expand = [=, names = std::move(names)](const DerivedInput& frame) {
    Exprs lists;
    for (const std::string& name : names) {
      const ExprRef number =
          unresolved_call("nanvl", {numeric_column(frame, name), make_literal({}, TypeKind::Double)});
      const ExprRef quantiles =
          unresolved_call("percentile_approx", {number, wanted, make_int(static_cast<int32_t>(accuracy))});
      lists.push_back(unresolved_call("coalesce", {quantiles, make_literal(Value::of_items({}), list)}));
    }
    return aggregate_all(frame.plan, unresolved_call("array", std::move(lists)), "approx_quantile");
  };
  return make_plan(Derived{expand}, {input});
}

PlanRef frequent_items(const PlanRef& input, const Names& names, double support) {
  require_argument(support >= kLeastSupport && support <= 1,
                   fmt::format("The support {} is not from {} to 1.", support, kLeastSupport));
  PlanRef result = make_plan(OneRow{});
  for (const std::string& name : names) {
    result =
        make_plan(UnresolvedJoin{}, {result, most_frequent_values(input, name, static_cast<int32_t>(1 / support))});
  }
  return result;
}

}  // namespace firesteel
