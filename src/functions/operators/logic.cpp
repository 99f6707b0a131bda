#include <array>
#include <functional>

#include "functions/casts/common_type.h"
#include "functions/operators/masks.h"
#include "functions/operators/operand_types.h"
#include "functions/registry.h"
#include "vector/selection.h"

namespace firesteel {
namespace {

/// The right side of AND or OR, which may be null wherever the left one has `decided` the result.
Vector evaluate_undecided(DeferredArgument& right, const Buffer& decided, size_t rows) {
  if (!right.can_fail() && right.is_cheap()) return right.evaluate_all();
  const BufferOf<Row> buffer(rows);
  const size_t count = select_flagged(inverted_mask(decided, rows).data<uint8_t>(), rows, buffer.data());
  if (count == 0) return boolean_vector(rows, decided);
  if (count == rows || (!right.can_fail() && count > rows / 2)) return right.evaluate_all();
  const Rows undecided = buffer.first(count);
  return interleave(TypeKind::Boolean, rows, std::array{right.evaluate(undecided)}, std::array{undecided});
}

/// `decisive` is the value that settles the result alone: false for AND, true for OR.
Vector connect(const KernelCall& call, bool decisive) {
  const size_t rows = call.rows;
  const Vector left = call.deferred[0]->evaluate_all().flatten();
  const Buffer by_left = truth_mask(left, decisive);
  const Vector right = evaluate_undecided(*call.deferred[1], by_left, rows).flatten();
  const Buffer decided = combine_masks(by_left, truth_mask(right, decisive), rows, std::bit_or<>());
  Buffer validity = combined_validity(std::array{left, right}, rows);
  if (validity) validity = combine_masks(validity, decided, rows, std::bit_or<>());
  return boolean_vector(rows, decisive ? decided : inverted_mask(decided, rows), validity);
}

bool is_boolean(const DataType& type) { return type.is(TypeKind::Boolean); }

ScalarBinding bind_connective(const CallSite& site) {
  site.expect_count(2);
  const bool parses_text = site.ansi() && ansi_type_beside_string(site.type(0), site.type(1)) == TypeKind::Boolean;
  const DataType type =
      parses_text ? TypeKind::Boolean
                  : operand_type(site, {site.type(0), site.type(1)}, {is_boolean, TypeKind::Boolean, "booleans"});
  const bool is_or = site.name == "or";
  return ScalarBinding({type, type}, type, [is_or](const KernelCall& call) { return connect(call, is_or); })
      .with_form(ArgumentForm::Deferred)
      .never_fails()
      .cheap()
      .shown_as(is_or ? "({0} OR {1})" : "({0} AND {1})");
}

Vector negate(const KernelCall& call) {
  return boolean_vector(call.rows, inverted_mask(call[0].values_buffer(), call.rows), call[0].validity_buffer());
}

ScalarBinding bind_not(const CallSite& site) {
  site.expect_count(1);
  ScalarBinding binding({TypeKind::Boolean}, TypeKind::Boolean, negate);
  binding.strict = true;
  return std::move(binding).never_fails().cheap().shown_as("(NOT {0})");
}

ScalarBinding bind_null_test(const CallSite& site) {
  site.expect_count(1);
  const bool wants_null = site.name == "isnull";
  const auto kernel = [wants_null](const KernelCall& call) {
    const Buffer valid = valid_mask(call[0]);
    return boolean_vector(call.rows, wants_null ? inverted_mask(valid, call.rows) : valid);
  };
  return ScalarBinding(site.types(), TypeKind::Boolean, kernel)
      .with_form(ArgumentForm::Encoded)
      .nullable(Nullable::Never)
      .never_fails()
      .cheap()
      .shown_as(wants_null ? "({0} IS NULL)" : "({0} IS NOT NULL)");
}

ScalarBinding bind_isnan(const CallSite& site) {
  site.expect_count(1);
  const auto kernel = [](const KernelCall& call) { return boolean_vector(call.rows, nan_mask(call[0])); };
  return ScalarBinding({site.type(0).is(TypeKind::Float) ? TypeKind::Float : TypeKind::Double}, TypeKind::Boolean,
                       kernel)
      .nullable(Nullable::Never)
      .never_fails()
      .cheap();
}

void add_functions(FunctionRegistry& registry) {
  registry.add("and", bind_connective);
  registry.add("or", bind_connective);
  registry.add("not", bind_not);
  registry.add("isnull", bind_null_test);
  registry.add("isnotnull", bind_null_test);
  registry.add("isnan", bind_isnan);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
