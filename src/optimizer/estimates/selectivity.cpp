#include "optimizer/estimates/selectivity.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "expr/binding.h"
#include "optimizer/conditions.h"

namespace firesteel {
namespace {

/// A test against a literal is written to pick out a few rows; one between columns often keeps many.
constexpr double kUnknownTest = 0.1;
constexpr double kColumnsCompared = 0.4;
/// An equality keeps at least this share where nothing is known, so that no plan counts on getting one row.
constexpr double kUnknownEquality = 0.01;

double share_equal(const ColumnEstimate& value, size_t literals) {
  const bool is_known = value.reaches_scan || value.distinct < value.table_rows || value.bounds;
  const double share = is_known ? 1 / value.distinct : std::max(1 / value.distinct, kUnknownEquality);
  return std::min(share * static_cast<double>(literals), 1.0) * (1 - value.null_share);
}

double guess_conjunct(const ExprRef& conjunct, ValueEstimator estimate) {
  const Exprs& operands = conjunct->children;
  if (conjunct->is<Literal>()) return is_boolean_literal(*conjunct, true) ? 1 : 0;
  if (is_call(*conjunct, "or")) {
    double missed = 1;
    for (const ExprRef& part : split_disjuncts(conjunct))
      missed *= 1 - guess_selectivity(split_conjuncts(part), estimate);
    return 1 - missed;
  }
  if (is_call(*conjunct, "not")) return std::max(1 - guess_selectivity(operands, estimate), kUnknownTest);
  if (is_call(*conjunct, "isnull")) return std::max(estimate(operands[0]).null_share, kUnknownTest);
  if (is_call(*conjunct, "isnotnull")) return 1 - estimate(operands[0]).null_share;
  if (is_call(*conjunct, "in")) return share_equal(estimate(operands[0]), operands.size() - 1);
  if (is_equality(*conjunct)) {
    if (operands[1]->is<Literal>()) return share_equal(estimate(operands[0]), 1);
    return 1 / KeyEstimate{.left = estimate(operands[0]), .right = estimate(operands[1])}.spread();
  }
  const bool is_unknown_test =
      std::ranges::any_of(operands, [](const ExprRef& operand) { return operand->is<Literal>(); });
  return is_unknown_test ? kUnknownTest : kColumnsCompared;
}

/// What the conjuncts so far leave of a column's range, taken to be evenly filled.
struct Interval {
  ColumnEstimate::Bounds whole;
  ColumnEstimate::Bounds kept;
  /// From one value to the next; zero for floating-point numbers.
  double step;

  void narrow(std::string_view comparison, double bound) {
    const double gap = comparison.size() == 1 ? step : 0;
    if (comparison[0] == '<') kept.max = std::min(kept.max, bound - gap);
    if (comparison[0] == '>') kept.min = std::max(kept.min, bound + gap);
  }

  double share() const {
    const double width = whole.max - whole.min + step;
    if (kept.max < kept.min) return 0;
    return width > 0 && std::isfinite(width) ? (kept.max - kept.min + step) / width : 1;
  }
};

bool narrow_interval(const Expr& conjunct, ValueEstimator estimate, std::map<ColumnId, Interval>& intervals) {
  const std::optional<ColumnId> id = column_against_literals(conjunct);
  if (!id || !is_comparison(conjunct) || is_equality(conjunct)) return false;
  const ExprRef& column = conjunct.children[0];
  const std::optional<double> bound = as_bound(conjunct.children[1]->as<Literal>().value);
  const std::optional<ColumnEstimate::Bounds> bounds = estimate(column).bounds;
  if (!bound || !bounds) return false;
  const Interval whole{.whole = *bounds, .kept = *bounds, .step = column->type.is_floating() ? 0.0 : 1.0};
  intervals.try_emplace(*id, whole).first->second.narrow(conjunct.as<Call>().name, *bound);
  return true;
}

}  // namespace

double guess_selectivity(const Exprs& conjuncts, ValueEstimator estimate) {
  std::map<ColumnId, Interval> intervals;
  double share = 1;
  for (const ExprRef& conjunct : conjuncts) {
    if (!narrow_interval(*conjunct, estimate, intervals)) share *= guess_conjunct(conjunct, estimate);
  }
  for (const auto& [id, interval] : intervals) share *= interval.share();
  return share;
}

std::optional<double> as_bound(const Value& value) {
  if (value.form() == Value::Form::Integer) return static_cast<double>(value.unscaled());
  if (value.form() == Value::Form::Real && std::isfinite(value.real())) return value.real();
  return std::nullopt;
}

}  // namespace firesteel
