#include "formats/range_verdict.h"

#include <algorithm>
#include <span>

#include "expr/binding.h"

namespace firesteel {
namespace {

using RangeOf = FunctionRef<ValueRange(ColumnId)>;

/// The results that a condition may have.
struct Outcomes {
  bool is_true = true;
  bool is_false = true;
  bool is_null = true;
};

Outcomes negate(Outcomes of) { return {of.is_false, of.is_true, of.is_null}; }

Outcomes either(Outcomes left, Outcomes right) {
  const bool has_null = (left.is_null && (right.is_null || right.is_false)) || (right.is_null && left.is_false);
  return {left.is_true || right.is_true, left.is_false && right.is_false, has_null};
}

/// Whether a greater first child never gives a lesser result, and only null gives null.
bool keeps_order(const Expr& expr) {
  if (expr.children.empty()) return false;
  const DataType& from = expr.children[0]->type;
  const DataType& to = expr.type;
  if (!expr.is<Cast>()) return is_call(expr, "year") && from.is(TypeKind::Date);
  if (from.is(TypeKind::Date)) return to.is_timestamp();
  if (from.is(TypeKind::TimestampNtz)) return to.is(TypeKind::Date);
  // Where clocks were set back across midnight, a later instant has an earlier date.
  if (from.is(TypeKind::Timestamp)) return to.is(TypeKind::Date) && expr.as<Cast>().settings->time_zone() == "UTC";
  if (from.is_integral()) return to.is_numeric() && to.kind() >= from.kind();
  return from.is_numeric() && (to.is(TypeKind::Double) || (from.is(TypeKind::Decimal) && to.is(TypeKind::Decimal)));
}

ValueRange range_of_expr(const ExprRef& expr, RangeOf range_of) {
  if (const auto* literal = expr->try_as<Literal>()) return ValueRange::of_constant(literal->value);
  if (const auto* column = expr->try_as<ColumnRef>()) return range_of(column->id);
  if (!keeps_order(*expr)) return {};
  ValueRange range = range_of_expr(expr->children[0], range_of);
  if (!range.is_bounded()) return {};
  for (Value* bound : {&range.min, &range.max}) {
    *bound =
        try_evaluate_constant(expr->with_children({make_literal(*bound, expr->children[0]->type)})).value_or(Value());
    if (bound->is_null()) return {};
  }
  return range;
}

/// `name` is one of =, <, <=, > and >=.
Outcomes compare(std::string_view name, const ValueRange& left, const ValueRange& right) {
  if (!left.may_have_values || !right.may_have_values) return {false, false, true};
  const bool is_null = left.may_have_nulls || right.may_have_nulls;
  if (!left.is_bounded() || !right.is_bounded()) return {true, true, is_null};
  const int lowest = left.min.compare(right.max);
  const int highest = left.max.compare(right.min);
  Outcomes outcomes{false, false, is_null};
  const auto allow = [&](bool can_occur, char sign) {
    if (can_occur) (name.find(sign) == std::string_view::npos ? outcomes.is_false : outcomes.is_true) = true;
  };
  allow(lowest < 0, '<');
  allow(lowest <= 0 && highest >= 0, '=');
  allow(highest > 0, '>');
  return outcomes;
}

Outcomes starts_with(const ValueRange& text, const Value& prefix) {
  if (!text.is_bounded() || prefix.is_null()) return {};
  const std::string& start = prefix.bytes();
  return {.is_true = text.max.bytes() >= start && text.min.bytes().compare(0, start.size(), start) <= 0};
}

Outcomes outcomes_of(const ExprRef& condition, RangeOf range_of) {
  const auto* call = condition->try_as<Call>();
  if (call == nullptr) {
    return compare("=", range_of_expr(condition, range_of), ValueRange::of_constant(Value::of_integer(1)));
  }
  const std::string_view name = call->name;
  const Exprs& children = condition->children;
  const auto outcome = [&](size_t child) { return outcomes_of(children[child], range_of); };
  const auto range = [&](size_t child) { return range_of_expr(children[child], range_of); };
  if (name == "not") return negate(outcome(0));
  if (name == "or" && children.size() == 2) return either(outcome(0), outcome(1));
  if (name == "and" && children.size() == 2) return negate(either(negate(outcome(0)), negate(outcome(1))));
  if (name == "isnull" || name == "isnotnull") {
    const ValueRange tested = range(0);
    const Outcomes is_null{tested.may_have_nulls, tested.may_have_values, false};
    return name == "isnull" ? is_null : negate(is_null);
  }
  if (children.size() < 2 || !children[0]->type.is_orderable() || children[0]->type.is_nested()) return {};
  if (!std::ranges::all_of(children, [&](const ExprRef& child) { return child->type == children[0]->type; })) return {};
  if (name == "=" || name == "<" || name == "<=" || name == ">" || name == ">=") {
    return compare(name, range(0), range(1));
  }
  if (name == "startswith" && children[1]->is<Literal>())
    return starts_with(range(0), children[1]->as<Literal>().value);
  if (name != "in") return {};
  const ValueRange tested = range(0);
  Outcomes any{false, true, false};
  for (size_t child = 1; child < children.size(); ++child) any = either(any, compare("=", tested, range(child)));
  return any;
}

}  // namespace

Verdict judge_condition(const ExprRef& condition, FunctionRef<ValueRange(ColumnId)> range_of) {
  const Outcomes outcomes = outcomes_of(condition, range_of);
  if (!outcomes.is_true) return Verdict::None;
  return outcomes.is_false || outcomes.is_null ? Verdict::Some : Verdict::All;
}

std::vector<Value> required_values(const Expr& condition) {
  const bool is_equality = is_call(condition, "=");
  if (!is_equality && !is_call(condition, "in")) return {};
  Exprs operands = condition.children;
  if (is_equality && operands[0]->is<Literal>()) std::swap(operands[0], operands[1]);
  if (!operands[0]->is<ColumnRef>()) return {};
  std::vector<Value> values;
  for (const ExprRef& operand : std::span(operands).subspan(1)) {
    if (!operand->is<Literal>() || operand->type != operands[0]->type) return {};
    if (!operand->as<Literal>().value.is_null()) values.push_back(operand->as<Literal>().value);
  }
  return values;
}

}  // namespace firesteel
