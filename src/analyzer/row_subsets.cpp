// LIMIT, OFFSET, `tail` and samples.

#include <limits>

#include "analyzer/expr_resolver.h"
#include "analyzer/plan_resolvers.h"
#include "expr/binding.h"

namespace firesteel {
namespace {

int64_t checked_row_count(int64_t rows, std::string_view clause) {
  if (rows < 0) fail("INVALID_LIMIT_LIKE_EXPRESSION.IS_NEGATIVE", "{} cannot be negative, and is {}.", clause, rows);
  return rows;
}

int64_t evaluate_row_count(const ExprRef& count, std::string_view clause) {
  if (!count->traits.foldable) fail("INVALID_LIMIT_LIKE_EXPRESSION.IS_UNFOLDABLE", "{} must be a constant.", clause);
  if (!count->type.is(TypeKind::Int)) {
    fail("INVALID_LIMIT_LIKE_EXPRESSION.DATA_TYPE", "{} must be an INT, not a {}.", clause, count->type.sql());
  }
  const Value value = evaluate_constant(count);
  if (value.is_null()) fail("INVALID_LIMIT_LIKE_EXPRESSION.IS_NULL", "{} cannot be null.", clause);
  return checked_row_count(value.integer(), clause);
}

template <typename Payload>
Relation pass_through(Payload payload, const Relation& input) {
  return input.with_plan(make_plan(std::move(payload), {input.plan}, input.plan->output));
}

}  // namespace

Relation resolve_limit(const Plan& plan, const Environment& environment) {
  const auto& [count, offset] = plan.as<UnresolvedLimit>();
  const Relation input = resolve_input(plan, environment);
  ExprResolver resolver(input, environment, Clause::Other);
  Limit limit;
  if (count) limit.count = evaluate_row_count(resolver.resolve(count).expr, "LIMIT");
  if (offset) limit.offset = evaluate_row_count(resolver.resolve(offset).expr, "OFFSET");
  if (limit.offset + limit.count.value_or(0) > std::numeric_limits<int32_t>::max()) {
    fail("SUM_OF_LIMIT_AND_OFFSET_EXCEEDS_MAX_INT", "LIMIT and OFFSET together must fit in an INT.");
  }
  return pass_through(limit, input);
}

Relation resolve_tail(const Plan& plan, const Environment& environment) {
  return pass_through(Tail{checked_row_count(plan.as<Tail>().count, "The number of last rows")},
                      resolve_input(plan, environment));
}

Relation resolve_sample(const Plan& plan, const Environment& environment) {
  constexpr double kRoundingError = 1e-6;
  const auto& sample = plan.as<Sample>();
  const double fraction = sample.upper - sample.lower;
  if (!(fraction >= -kRoundingError) || (!sample.with_replacement && fraction > 1 + kRoundingError)) {
    throw Error(
        "INVALID_PARAMETER_VALUE.DOUBLE",
        fmt::format("A sample's fraction must be at least 0, and without replacement at most 1, not {}.", fraction))
        .with_kind(ErrorKind::IllegalArgument);
  }
  return pass_through(sample, resolve_input(plan, environment));
}

}  // namespace firesteel
