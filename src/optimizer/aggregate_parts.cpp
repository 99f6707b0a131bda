#include "optimizer/aggregate_parts.h"

#include "expr/binding.h"
#include "optimizer/conditions.h"

namespace firesteel {
namespace {

/// Spark gives a decimal sum ten more digits than its input, as far as there is room.
constexpr int kSumExtraDigits = 10;

bool sum_cannot_overflow(const DataType& type) {
  if (type.is(TypeKind::Decimal)) return type.precision() + kSumExtraDigits <= DataType::kMaxPrecision;
  return type.is_floating() || (type.is_integral() && !type.is(TypeKind::Long));
}

const DataType& type_before_widening(const Expr& argument) {
  const bool widens = argument.is<Cast>() && argument.type.is_integral() && argument.children[0]->type.is_integral();
  return widens ? argument.children[0]->type : argument.type;
}

}  // namespace

bool groups_exactly(const DataType& type) {
  return type.is_orderable() && !type.contains(TypeKind::Float) && !type.contains(TypeKind::Double);
}

ExprRef aggregate_filter(const Expr& call) {
  return call.as<AggregateCall>().has_filter ? call.children.back() : nullptr;
}

ExprRef empty_group_value(const Expr& call) {
  const std::unique_ptr<Accumulator> accumulator = bind_aggregate(call).make();
  accumulator->resize(1);
  return make_literal(accumulator->finish().value_at(0), call.type);
}

ExprRef or_empty_group_value(const ExprRef& value, const Expr& call) {
  const ExprRef empty = empty_group_value(call);
  return is_null_literal(*empty) ? value : make_operator("coalesce", {value->with_nullable(true), empty});
}

bool can_combine(const Expr& call) {
  const auto& aggregate = call.as<AggregateCall>();
  if (aggregate.options.distinct) return false;
  if (aggregate.name == "sum") return sum_cannot_overflow(type_before_widening(*call.children[0]));
  return aggregate.name == "count" || aggregate.name == "min" || aggregate.name == "max";
}

ExprRef combine_partials(const Expr& call, const ExprRef& partial) {
  const auto& aggregate = call.as<AggregateCall>();
  return make_aggregate(aggregate.name == "count" ? "sum" : aggregate.name, {partial}, aggregate.settings);
}

ExprRef finish_combined(const Expr& call, const ExprRef& combined) {
  return or_empty_group_value(make_cast(combined, call.type, call.as<AggregateCall>().settings), call);
}

}  // namespace firesteel
