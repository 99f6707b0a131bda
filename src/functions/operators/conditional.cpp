#include "functions/operators/conditional.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "functions/casts/inner_casts.h"
#include "functions/coercion.h"
#include "functions/operators/branches.h"
#include "functions/operators/comparison.h"
#include "functions/operators/masks.h"
#include "functions/operators/operand_types.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

[[noreturn]] void reject_types(const CallSite& site, const std::vector<DataType>& types) {
  std::vector<std::string> names(types.size());
  std::ranges::transform(types, names.begin(), &DataType::sql);
  fail("DATATYPE_MISMATCH.DATA_DIFF_TYPES", "The values of `{}` have no type in common: {}.", site.name,
       fmt::format("{}", fmt::join(names, ", ")));
}

DataType common_type(const CallSite& site, const std::vector<DataType>& types) {
  const std::optional<DataType> type = wider_type(types, site.settings);
  if (!type) reject_types(site, types);
  return *type;
}

Nullable nullable_if(bool condition) { return condition ? Nullable::Always : Nullable::Never; }

/// The arguments of a call that picks one of several results.
struct Choice {
  std::vector<Branch> branches;
  std::optional<size_t> otherwise;

  /// Pairs of a test and a result from `first` on, and perhaps one more argument.
  static Choice of_pairs(size_t first, size_t count) {
    Choice choice;
    for (size_t index = first; index + 1 < count; index += 2) choice.branches.push_back({index, index + 1});
    if ((count - first) % 2 == 1) choice.otherwise = count - 1;
    return choice;
  }

  std::vector<size_t> results() const {
    std::vector<size_t> indexes(branches.size());
    std::ranges::transform(branches, indexes.begin(), &Branch::result);
    if (otherwise) indexes.push_back(*otherwise);
    return indexes;
  }
};

/// Casts the results to their common type, and leaves the other arguments as they are.
ScalarBinding bind_choice(const CallSite& site, const Choice& choice, Kernel kernel) {
  std::vector<DataType> result_types;
  bool nullable = !choice.otherwise;
  for (const size_t index : choice.results()) {
    result_types.push_back(site.type(index));
    nullable = nullable || site.arguments[index].nullable;
  }
  ScalarBinding binding(site.types(), common_type(site, result_types), std::move(kernel));
  for (const size_t index : choice.results()) binding.parameters[index] = binding.type;
  binding.is_cheap = !binding.type.is_nested();
  return std::move(binding)
      .nullable(nullable_if(nullable))
      .with_form(ArgumentForm::Deferred)
      .with_checked_casts()
      .never_fails();
}

ScalarBinding bind_choice(const CallSite& site, const Choice& choice, Buffer (*passes)(const Vector&)) {
  return bind_choice(site, choice, [choice, passes](const KernelCall& call) {
    const auto test = [passes](const Branch& /*branch*/, const Vector& tested, Rows /*rows*/) {
      return passes(tested);
    };
    return choose_branches(call, choice.branches, choice.otherwise, test);
  });
}

Buffer true_rows(const Vector& condition) { return truth_mask(condition); }
Buffer rows_without_nan(const Vector& reals) { return inverted_mask(nan_mask(reals), reals.size()); }

/// Spark looks no further than a branch whose condition is the literal TRUE.
bool case_is_nullable(const CallSite& site, const Choice& choice) {
  for (const Branch& branch : choice.branches) {
    const Argument& condition = site.arguments[branch.tested];
    if (site.arguments[branch.result].nullable) return true;
    if (condition.is_literal && condition.constant && condition.constant->boolean()) return false;
  }
  return !choice.otherwise || site.arguments[*choice.otherwise].nullable;
}

ScalarBinding bind_case(const CallSite& site) {
  site.expect_count(2, kAnyCount);
  const Choice choice = Choice::of_pairs(0, site.size());
  ScalarBinding binding = bind_choice(site, choice, true_rows);
  binding.display = "CASE";
  for (const Branch& branch : choice.branches) {
    if (!site.type(branch.tested).is(TypeKind::Boolean)) site.reject(branch.tested, "a boolean");
    binding.display += fmt::format(" WHEN {{{}}} THEN {{{}}}", branch.tested, branch.result);
  }
  binding.display += choice.otherwise ? fmt::format(" ELSE {{{}}} END", *choice.otherwise) : " END";
  return std::move(binding).nullable(nullable_if(case_is_nullable(site, choice)));
}

ScalarBinding bind_if(const CallSite& site) {
  site.expect_count(3);
  if (!site.type(0).is(TypeKind::Boolean) && !site.type(0).is(TypeKind::Null)) site.reject(0, "a boolean");
  ScalarBinding binding = bind_choice(site, Choice::of_pairs(0, 3), true_rows);
  binding.parameters[0] = TypeKind::Boolean;
  return std::move(binding).shown_as("(IF({*}))");
}

ScalarBinding bind_nvl2(const CallSite& site) {
  site.expect_count(3);
  return bind_choice(site, Choice::of_pairs(0, 3), valid_mask);
}

bool all_nullable(const CallSite& site) { return std::ranges::all_of(site.arguments, &Argument::nullable); }

ScalarBinding bind_coalesce(const CallSite& site) {
  site.name == "coalesce" ? site.expect_count(1, kAnyCount) : site.expect_count(2);
  Choice choice{.otherwise = site.size() - 1};
  for (size_t index = 0; index + 1 < site.size(); ++index) choice.branches.push_back({index, index});
  return bind_choice(site, choice, valid_mask).nullable(nullable_if(all_nullable(site)));
}

ScalarBinding bind_nanvl(const CallSite& site) {
  site.expect_count(2);
  const bool is_float =
      site.type(0).is(TypeKind::Float) && (site.type(1).is(TypeKind::Float) || site.type(1).is(TypeKind::Null));
  CallSite as_reals = site;
  for (size_t index = 0; index < 2; ++index) {
    numeric_parameter(site, index);
    as_reals.arguments[index].type = is_float ? TypeKind::Float : TypeKind::Double;
  }
  return bind_choice(as_reals, {{{0, 0}}, 1}, rows_without_nan);
}

/// Casts two of a call's arguments for a test of equality, while the call keeps them in their own types.
struct EqualityCasts {
  InnerCast left;
  InnerCast right;

  static EqualityCasts of(const CallSite& site, size_t left, size_t right) {
    const OperandTypes types = comparison_types(site, left, right, true);
    const CastMode mode = default_cast_mode(site.settings);
    return {{site.type(left), types.left, mode, site.settings}, {site.type(right), types.right, mode, site.settings}};
  }
  bool can_fail() const { return left.can_fail() || right.can_fail(); }
};

/// A call of the same name with the literal 0 as a second argument.
CallSite with_zero(const CallSite& site) {
  site.expect_count(1);
  CallSite extended = site;
  extended.arguments.push_back({TypeKind::Int, false, Value::of_integer(0), true});
  return extended;
}

Vector zeros(size_t rows) { return Vector::constant(TypeKind::Int, Value::of_integer(0), rows); }

ScalarBinding bind_nullif(const CallSite& site) {
  const bool with_constant = site.name == "nullifzero";
  if (!with_constant) site.expect_count(2);
  const EqualityCasts casts = EqualityCasts::of(with_constant ? with_zero(site) : site, 0, 1);
  ScalarBinding binding(site.types(), site.type(0), [casts = casts, with_constant](const KernelCall& call) mutable {
    const Vector unwanted = casts.right(with_constant ? zeros(call.rows) : call[1]);
    const Buffer equal = truth_mask(compare_vectors(Comparison::Equal, casts.left(call[0]), unwanted));
    return call[0].with_nulls(inverted_mask(equal, call.rows));
  });
  binding.can_fail = casts.can_fail();
  binding.is_cheap = !binding.can_fail && !binding.type.is_nested();
  return std::move(binding).with_form(ArgumentForm::Encoded).nullable();
}

ScalarBinding bind_zeroifnull(const CallSite& site) {
  const DataType type = common_type(site, with_zero(site).types());
  InnerCast cast(TypeKind::Int, type, CastMode::Legacy, site.settings);
  const auto kernel = [cast](const KernelCall& call) mutable {
    return blend(valid_mask(call[0]), call[0], cast(zeros(call.rows)));
  };
  return ScalarBinding({type}, type, kernel)
      .with_form(ArgumentForm::Encoded)
      .with_checked_casts()
      .nullable(Nullable::Never)
      .never_fails()
      .cheap();
}

/// Nulls are skipped.
Vector pick_extreme(const KernelCall& call, Comparison beats) {
  Vector best = call[0].with_type(call.type);
  for (const Vector& next : call.arguments.subspan(1)) {
    Buffer wins = truth_mask(compare_vectors(beats, next, best));
    if (best.may_have_nulls())
      wins = combine_masks(wins, inverted_mask(valid_mask(best), call.rows), call.rows, std::bit_or<>());
    best = blend(wins, next.with_type(call.type), best);
  }
  return best;
}

ScalarBinding bind_extreme(const CallSite& site) {
  site.expect_count(2, kAnyCount);
  DataType type;
  for (const Argument& argument : site.arguments) {
    const std::optional<DataType> wider = wider_type_without_strings(type, argument.type, site.settings);
    if (!wider) reject_types(site, site.types());
    type = *wider;
  }
  expect_orderable(site, type);
  const Comparison beats = site.name == "greatest" ? Comparison::Greater : Comparison::Less;
  ScalarBinding binding(std::vector(site.size(), type), type,
                        [beats](const KernelCall& call) { return pick_extreme(call, beats); });
  binding.is_cheap = !type.is_nested();
  return std::move(binding)
      .with_form(ArgumentForm::Encoded)
      .with_checked_casts()
      .nullable(nullable_if(all_nullable(site)))
      .never_fails();
}

void add_functions(FunctionRegistry& registry) {
  registry.add("when", bind_case);
  registry.add("if", bind_if);
  registry.add("coalesce", bind_coalesce);
  registry.alias("coalesce", {"nvl", "ifnull"});
  registry.add("nvl2", bind_nvl2);
  registry.add("nanvl", bind_nanvl);
  registry.add("nullif", bind_nullif);
  registry.alias("nullif", {"nullifzero"});
  registry.add("zeroifnull", bind_zeroifnull);
  registry.add("greatest", bind_extreme);
  registry.add("least", bind_extreme);
}

const FunctionFamily kFamily(add_functions);

}  // namespace

ScalarBinding bind_decode_cases(const CallSite& site) {
  site.expect_count(3, kAnyCount);
  const Choice choice = Choice::of_pairs(1, site.size());
  std::vector<EqualityCasts> casts;
  for (const Branch& branch : choice.branches) casts.push_back(EqualityCasts::of(site, 0, branch.tested));
  ScalarBinding binding = bind_choice(site, choice, [choice, casts](const KernelCall& call) mutable {
    const Vector subject = call.deferred[0]->evaluate_all();
    return choose_branches(call, choice.branches, choice.otherwise,
                           [&](const Branch& branch, const Vector& search, Rows rows) {
                             EqualityCasts& cast = casts[branch.tested / 2];
                             return null_safe_equal_mask(cast.left(subject.take(rows)), cast.right(search));
                           });
  });
  if (!choice.otherwise) {
    // Spark supplies a null string as the default.
    binding.type = common_type(site, {binding.type, TypeKind::String});
    for (const size_t index : choice.results()) binding.parameters[index] = binding.type;
  }
  binding.can_fail = std::ranges::any_of(casts, &EqualityCasts::can_fail);
  return binding;
}

}  // namespace firesteel
