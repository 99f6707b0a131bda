#include "functions/decimal/decimal_arithmetic.h"

#include <algorithm>

#include "functions/decimal/decimal_types.h"
#include "functions/decimal/decimal_vector.h"
#include "functions/decimal/rescale.h"
#include "functions/decimal/wide_arithmetic.h"
#include "functions/operators/number_operations.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

struct DivideHalfUp {
  Flagged<int64_t> operator()(int64_t left, int64_t right) const {
    if (right == 0 || left == INT64_MIN || right == INT64_MIN) return {0, true};
    return {right < 0 ? divide_half_up(-left, -right) : divide_half_up(left, right)};
  }
};

template <typename Operation>
bool apply_to_longs(const Operands& operands, int64_t* results) {
  return apply_operation<int64_t>(operands, results, Operation{});
}

std::optional<Operand> shifted_longs(const Vector& decimals, int shift) {
  std::optional<Operand> operand = Operand::of_unscaled(decimals);
  if (!operand || shift == 0) return operand;
  std::optional<Vector> shifted = rescale_longs(operand->values, {.added = shift});
  if (!shifted) return std::nullopt;
  return Operand{std::move(*shifted), operand->repeated};
}

/// Computes a batch in 64 bits, and again row by row if any step of that overflows.
struct DecimalKernel {
  DecimalShifts shifts;
  /// Null if a result that fits in 64 bits might not fit the type.
  bool (*on_longs)(const Operands&, int64_t*);
  Checked<Int128> (*on_row)(Int128, Int128, DecimalShifts);

  Vector operator()(const KernelCall& call) const {
    if (const std::optional<Vector> longs = compute_longs(call)) return decimals_from_longs(call.type, *longs);
    return call.type.is(TypeKind::Decimal) ? compute_rows(call) : compute_integer_rows(call);
  }

  std::optional<Vector> compute_longs(const KernelCall& call) const {
    if (on_longs == nullptr) return std::nullopt;
    std::optional<Operand> left = shifted_longs(call[0], shifts.left);
    std::optional<Operand> right = left ? shifted_longs(call[1], shifts.right) : std::nullopt;
    if (!left || !right) return std::nullopt;
    const Operands operands{std::move(*left), std::move(*right), call.rows};
    const Buffer results = Buffer::allocate(call.rows * sizeof(int64_t));
    if (!on_longs(operands, results.data<int64_t>())) return std::nullopt;
    return rescale_longs(Vector::flat(TypeKind::Long, call.rows, results, operands.validity()), {shifts.dropped});
  }

  Vector compute_rows(const KernelCall& call) const {
    const Operands operands{Operand::of(call[0]), Operand::of(call[1]), call.rows};
    return compute_decimals(call, operands.validity(), [&](size_t row) {
      return on_row(unscaled_at(operands.left.values, operands.left.position(row)),
                    unscaled_at(operands.right.values, operands.right.position(row)), shifts);
    });
  }

  Vector compute_integer_rows(const KernelCall& call) const {
    const DataType type = decimal_type_for(call.type);
    const KernelCall as_decimals{call.name, call.arguments, call.deferred, call.rows,
                                 type,      call.on_fault,  call.partition};
    return unscaled_as_longs(compute_rows(as_decimals)).value_or(Vector{});
  }
};

struct DecimalPlan {
  DataType type;
  DecimalKernel kernel;
  bool can_fail = true;
  bool is_cheap = false;
};

DecimalPlan plan_product(const DataType& left, const DataType& right, const Settings& settings) {
  const int precision = left.precision() + right.precision() + 1;
  const int scale = left.scale() + right.scale();
  const DataType type = decimal_result_type(precision, scale, settings);
  const DecimalShifts shifts{.dropped = scale - type.scale()};
  return {type,
          {shifts, apply_to_longs<number_operation::Multiply>, multiply_decimals},
          whole_digits(type) < precision - scale,
          shifts.dropped == 0};
}

DecimalPlan plan_quotient(const DataType& left, const DataType& right, const Settings& settings) {
  const DataType type = decimal_quotient_type(left, right, settings);
  const int shift = type.scale() + right.scale() - left.scale();
  return {type, {{std::max(0, shift), std::max(0, -shift)}, apply_to_longs<DivideHalfUp>, divide_decimals}};
}

/// For the operators that first bring both sides to one scale.
DecimalPlan plan_aligned(ArithmeticOperator operation, const DataType& left, const DataType& right,
                         const Settings& settings) {
  using enum ArithmeticOperator;
  const int scale = std::max(left.scale(), right.scale());
  DecimalShifts shifts{scale - left.scale(), scale - right.scale()};
  if (operation == IntegralDivide) {
    return {TypeKind::Long, {shifts, apply_to_longs<number_operation::Divide>, divide_decimals_to_long}};
  }
  if (operation == Remainder || operation == PositiveRemainder) {
    const DataType type = DataType::decimal(std::min(whole_digits(left), whole_digits(right)) + scale, scale);
    if (operation == PositiveRemainder) return {type, {shifts, nullptr, positive_decimal_remainder}};
    return {type, {shifts, apply_to_longs<number_operation::Remainder>, decimal_remainder}};
  }
  const int whole = std::max(whole_digits(left), whole_digits(right)) + 1;
  const DataType type = decimal_result_type(whole + scale, scale, settings);
  shifts.dropped = scale - type.scale();
  const DecimalKernel kernel =
      operation == Add ? DecimalKernel{shifts, apply_to_longs<number_operation::Add>, add_decimals}
                       : DecimalKernel{shifts, apply_to_longs<number_operation::Subtract>, subtract_decimals};
  return {type, kernel, whole_digits(type) < whole, shifts.dropped == 0};
}

DecimalPlan plan(ArithmeticOperator operation, const DataType& left, const DataType& right, const Settings& settings) {
  if (operation == ArithmeticOperator::Multiply) return plan_product(left, right, settings);
  if (operation == ArithmeticOperator::Divide) return plan_quotient(left, right, settings);
  return plan_aligned(operation, left, right, settings);
}

}  // namespace

ScalarBinding bind_decimal_arithmetic(ArithmeticOperator operation, const DataType& left, const DataType& right,
                                      const Settings& settings) {
  const DecimalPlan chosen = plan(operation, left, right, settings);
  ScalarBinding binding({left, right}, chosen.type, chosen.kernel);
  binding.can_fail = chosen.can_fail;
  binding.is_cheap = chosen.is_cheap;
  return binding;
}

}  // namespace firesteel
