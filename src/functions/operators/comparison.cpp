#include "functions/operators/comparison.h"

#include <cmath>
#include <functional>

#include "functions/decimal/decimal_vector.h"
#include "functions/operators/masks.h"
#include "functions/operators/operand_types.h"
#include "functions/operators/operands.h"
#include "functions/registry.h"
#include "vector/compare.h"
#include "vector/layout_dispatch.h"

// Every comparison is `equal` or `less`, perhaps with its sides swapped or its answer inverted.

namespace firesteel {
namespace {

template <typename... Conditions>
uint8_t all_of(Conditions... conditions) {
  return (static_cast<uint8_t>(conditions) & ...);
}

struct Equal {
  static bool holds(int order) { return order == 0; }

  template <typename T>
  static uint8_t test(const T& left, const T& right) {
    if constexpr (std::is_floating_point_v<T>) {
      return all_of(left == right) | all_of(std::isnan(left), std::isnan(right));
    } else {
      return left == right;
    }
  }
};

/// For strings of which one is short: its 16 bytes then decide.
struct EqualInline {
  static uint8_t test(const StringView& left, const StringView& right) {
    return static_cast<uint8_t>(((left.head() ^ right.head()) | (left.tail() ^ right.tail())) == 0);
  }
};

struct Less {
  static bool holds(int order) { return order < 0; }

  template <typename T>
  static uint8_t test(const T& left, const T& right) {
    if constexpr (std::is_same_v<T, StringView>) {
      return left.compare(right) < 0;
    } else if constexpr (std::is_floating_point_v<T>) {
      return all_of(left < right) | all_of(!std::isnan(left), std::isnan(right));
    } else {
      return left < right;
    }
  }
};

template <typename Test, typename T>
void test_values(const Operands& operands, uint8_t inversion, uint8_t* results) {
  apply_operation<T>(operands, results, [inversion](const T& left, const T& right) {
    return Flagged<uint8_t>{static_cast<uint8_t>(Test::test(left, right) ^ inversion)};
  });
}

bool is_short_constant(const Operand& operand) { return operand.repeated && operand.at<StringView>(0).is_inline(); }

template <typename Test>
void test_operands(const Operands& operands, uint8_t inversion, uint8_t* results) {
  const auto& [left, right, rows] = operands;
  const Layout layout = left.values.layout();
  if (layout <= Layout::Double) {
    with_number_type(layout, [&]<typename T>() { test_values<Test, T>(operands, inversion, results); });
  } else if (layout != Layout::String) {
    for (size_t row = 0; row < rows; ++row) {
      const int order = compare_cells(left.values, left.position(row), right.values, right.position(row));
      results[row] = static_cast<uint8_t>(Test::holds(order)) ^ inversion;
    }
  } else if (std::is_same_v<Test, Equal> && (is_short_constant(left) || is_short_constant(right))) {
    test_values<EqualInline, StringView>(operands, inversion, results);
  } else {
    test_values<Test, StringView>(operands, inversion, results);
  }
}

Operands operands_of(const Vector& left, const Vector& right) {
  if (is_long_decimal(left.type())) {
    std::optional<Operand> first = Operand::of_unscaled(left);
    std::optional<Operand> second = first ? Operand::of_unscaled(right) : std::nullopt;
    if (first && second) return {std::move(*first), std::move(*second), left.size()};
  }
  return {Operand::of(left), Operand::of(right), left.size()};
}

template <typename Test>
Vector test_vectors(const Vector& left, const Vector& right, bool inverted) {
  const Operands operands = operands_of(left, right);
  const Buffer results = Buffer::allocate(operands.rows);
  test_operands<Test>(operands, static_cast<uint8_t>(inverted), results.data<uint8_t>());
  return boolean_vector(operands.rows, results, operands.validity());
}

ScalarBinding bind_predicate(const CallSite& site, bool is_equality, Kernel kernel) {
  site.expect_count(2);
  // Spark first casts an integer to a decimal of its own, and that cast can make the result nullable.
  const auto mixes = [&](size_t side) {
    return site.type(side).is_integral() && site.type(1 - side).is(TypeKind::Decimal);
  };
  const bool has_literal = site.arguments[mixes(0) ? 0 : 1].is_literal;
  const OperandTypes types =
      (mixes(0) || mixes(1)) && has_literal ? promote_for_arithmetic(site) : comparison_types(site, 0, 1, is_equality);
  ScalarBinding binding({types.left, types.right}, TypeKind::Boolean, std::move(kernel));
  binding.is_cheap = !types.left.is_nested();
  return std::move(binding).with_checked_casts().with_form(ArgumentForm::Encoded).never_fails();
}

void add_comparison(FunctionRegistry& registry, std::string_view name, Comparison comparison,
                    std::string_view display) {
  registry.add(name, [comparison, display](const CallSite& site) {
    ScalarBinding binding = bind_predicate(site, comparison == Comparison::Equal, [comparison](const KernelCall& call) {
      return compare_vectors(comparison, call[0], call[1]);
    });
    binding.strict = true;
    return std::move(binding).shown_as(std::string(display));
  });
}

ScalarBinding bind_null_safe_equal(const CallSite& site) {
  const auto kernel = [](const KernelCall& call) {
    return boolean_vector(call.rows, null_safe_equal_mask(call[0], call[1]));
  };
  return bind_predicate(site, true, kernel)
      .nullable(Nullable::Never)
      .shown_as(site.name == "<=>" ? "({0} <=> {1})" : "");
}

void add_functions(FunctionRegistry& registry) {
  add_comparison(registry, "=", Comparison::Equal, "({0} = {1})");
  add_comparison(registry, "<", Comparison::Less, "({0} < {1})");
  add_comparison(registry, "<=", Comparison::LessOrEqual, "({0} <= {1})");
  add_comparison(registry, ">", Comparison::Greater, "({0} > {1})");
  add_comparison(registry, ">=", Comparison::GreaterOrEqual, "({0} >= {1})");
  registry.add("<=>", bind_null_safe_equal);
  registry.alias("<=>", {"equal_null"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace

Vector compare_vectors(Comparison comparison, const Vector& left, const Vector& right) {
  const Vector& swapped_left = right;
  const Vector& swapped_right = left;
  switch (comparison) {
    case Comparison::Equal:
      return test_vectors<Equal>(left, right, false);
    case Comparison::Less:
    case Comparison::GreaterOrEqual:
      return test_vectors<Less>(left, right, comparison == Comparison::GreaterOrEqual);
    default:
      return test_vectors<Less>(swapped_left, swapped_right, comparison == Comparison::LessOrEqual);
  }
}

Buffer null_safe_equal_mask(const Vector& left, const Vector& right) {
  const size_t rows = left.size();
  Buffer equal = truth_mask(compare_vectors(Comparison::Equal, left, right));
  if (!left.may_have_nulls() || !right.may_have_nulls()) return equal;
  const Buffer either_valid = combine_masks(valid_mask(left), valid_mask(right), rows, std::bit_or<>());
  return combine_masks(equal, either_valid, rows, [](uint8_t same, uint8_t valid) { return same | (valid ^ 1); });
}

}  // namespace firesteel
