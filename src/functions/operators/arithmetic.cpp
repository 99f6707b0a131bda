#include "functions/casts/inner_casts.h"
#include "functions/decimal/decimal_arithmetic.h"
#include "functions/decimal/decimal_types.h"
#include "functions/operators/number_operations.h"
#include "functions/operators/operand_types.h"
#include "functions/registry.h"
#include "functions/temporal/temporal_arithmetic.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

using enum ArithmeticOperator;

constexpr Fault kSmallIntegerOverflow{"BINARY_ARITHMETIC_OVERFLOW", "The result is out of its integer type's range"};

/// What the faulty rows of an operator are.
struct Faults {
  /// Null where results wrap around.
  const Fault* overflow = nullptr;
  /// Null unless the operator divides.
  const Fault* zero_divisor = nullptr;
};

template <typename T, typename Operation>
Vector compute(const KernelCall& call, Faults faults) {
  const Operands operands{Operand::of(call[0]), Operand::of(call[1]), call.rows};
  const Buffer values = Buffer::allocate(call.rows * sizeof(T));
  const bool flawless = apply_operation<T>(operands, values.data<T>(), Operation{});
  Vector result = Vector::flat(call.type, call.rows, values, operands.validity());
  if (flawless || (faults.overflow == nullptr && faults.zero_divisor == nullptr)) return result;

  const BufferOf<uint8_t> validity(call.rows, 1);
  for (size_t row = 0; row < call.rows; ++row) {
    const T right = operands.right.at<T>(row);
    if (!result.is_valid(row) || !Operation{}(operands.left.at<T>(row), right).faulty) continue;
    const Fault* fault = right == 0 ? faults.zero_divisor : faults.overflow;
    if (fault != nullptr && call.nulls_row(*fault, row)) validity[row] = 0;
  }
  return result.with_nulls(validity.buffer());
}

using Computation = Vector (*)(const KernelCall&, Faults);

template <typename Operation>
Computation computation_for(const DataType& type) {
  if (type.is(TypeKind::Float)) return compute<float, Operation>;
  if (type.is(TypeKind::Double)) return compute<double, Operation>;
  return with_integer_type(type.layout(), []<typename T>() -> Computation { return compute<T, Operation>; });
}

Computation computation_for(ArithmeticOperator operation, const DataType& type) {
  switch (operation) {
    case Add:
      return computation_for<number_operation::Add>(type);
    case Subtract:
      return computation_for<number_operation::Subtract>(type);
    case Multiply:
      return computation_for<number_operation::Multiply>(type);
    case Divide:
      return compute<double, number_operation::Divide>;
    case IntegralDivide:
      return compute<int64_t, number_operation::Divide>;
    case Remainder:
      return computation_for<number_operation::Remainder>(type);
    default:
      return computation_for<number_operation::PositiveRemainder>(type);
  }
}

bool divides(ArithmeticOperator operation) { return operation >= Divide; }

ScalarBinding bind_primitive(ArithmeticOperator operation, const DataType& type, bool checks_overflow) {
  Faults faults;
  if (checks_overflow && type.is_integral() && operation < Remainder) {
    faults.overflow = type.kind() < TypeKind::Int ? &kSmallIntegerOverflow : &kIntegerOverflow;
  }
  if (divides(operation)) faults.zero_divisor = operation < Remainder ? &kDivideByZero : &kRemainderByZero;
  ScalarBinding binding({type, type}, type,
                        [computation = computation_for(operation, type), faults](const KernelCall& call) {
                          return computation(call, faults);
                        });
  binding.can_fail = faults.overflow != nullptr || faults.zero_divisor != nullptr;
  binding.is_cheap = operation <= Divide;
  return binding;
}

bool is_number(const DataType& type) { return type.is_numeric(); }

OperandTypes arithmetic_types(const CallSite& site, ArithmeticOperator operation) {
  OperandTypes types = promote_for_arithmetic(site);
  if (types.both_decimal()) return types;
  DataType type = operation == IntegralDivide
                      ? operand_type(site, types, {is_exact_number, TypeKind::Long, "integers and decimals"})
                      : operand_type(site, types, {is_number, TypeKind::Double, "numbers"});
  if (!types.left.is(TypeKind::Decimal) && operation == Divide) type = TypeKind::Double;
  if (!type.is(TypeKind::Decimal) && operation == IntegralDivide) type = TypeKind::Long;
  return {type, type};
}

/// A decimal quotient may overflow whatever the divisor.
bool is_safe_divisor(const Argument& divisor, const OperandTypes& types) {
  if (!divisor.constant || divisor.constant->is_null() || types.both_decimal()) return false;
  if (divisor.type.is_floating()) return divisor.constant->real() != 0;
  return divisor.type.is_numeric() && divisor.constant->unscaled() > 0;
}

ScalarBinding bind_arithmetic(const CallSite& site, ArithmeticOperator operation) {
  const bool is_try = site.name.starts_with("try_");
  const OperandTypes types = arithmetic_types(site, operation);
  ScalarBinding binding = types.both_decimal()
                              ? bind_decimal_arithmetic(operation, types.left, types.right, site.settings)
                              : bind_primitive(operation, types.left, is_try || site.ansi());
  binding.form = ArgumentForm::Encoded;
  binding.strict = true;
  binding.casts_checked = true;
  if (divides(operation)) {
    binding.nullability = Nullable::Always;
    if (is_safe_divisor(site.arguments[1], types)) binding.can_fail = false;
  }
  if (is_try || (!site.ansi() && (divides(operation) || types.both_decimal()))) {
    binding = std::move(binding).on_fault(OnFault::Null);
  }
  const bool parses_text = site.type(0).is(TypeKind::String) || site.type(1).is(TypeKind::String);
  return is_try && parses_text && site.ansi() ? with_inner_casts(std::move(binding), site, CastMode::Try) : binding;
}

void add_operator(FunctionRegistry& registry, std::string_view name, ArithmeticOperator operation, bool is_infix) {
  const std::string display = is_infix ? fmt::format("({{0}} {} {{1}})", name) : "";
  registry.add(name, [operation, display](const CallSite& site) {
    site.expect_count(2);
    std::optional<ScalarBinding> temporal = operation < Remainder ? bind_temporal_arithmetic(site) : std::nullopt;
    ScalarBinding binding = temporal ? std::move(*temporal) : bind_arithmetic(site, operation);
    if (binding.display.empty()) binding.display = display;
    return binding;
  });
}

void add_functions(FunctionRegistry& registry) {
  add_operator(registry, "+", Add, true);
  add_operator(registry, "-", Subtract, true);
  add_operator(registry, "*", Multiply, true);
  add_operator(registry, "/", Divide, true);
  add_operator(registry, "div", IntegralDivide, true);
  add_operator(registry, "%", Remainder, true);
  add_operator(registry, "mod", Remainder, false);
  add_operator(registry, "pmod", PositiveRemainder, false);
  add_operator(registry, "try_add", Add, false);
  add_operator(registry, "try_subtract", Subtract, false);
  add_operator(registry, "try_multiply", Multiply, false);
  add_operator(registry, "try_divide", Divide, false);
  add_operator(registry, "try_mod", Remainder, false);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
