// Unary minus and plus, and abs.

#include <cmath>

#include "functions/decimal/rescale.h"
#include "functions/operators/number_operations.h"
#include "functions/operators/operand_types.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "functions/temporal/temporal_arithmetic.h"
#include "types/decimal.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

/// Spark negates a decimal in Scala's default context, which rounds to this many digits.
constexpr int kNegatedDigits = 34;
constexpr Fault kRoundedOutOfRange{"NUMERIC_VALUE_OUT_OF_RANGE.WITHOUT_SUGGESTION",
                                   "Rounded to 34 digits, as Spark negates it, the decimal does not fit its type"};

Checked<Int128> negate_long_decimal(Int128 value, int precision) {
  int dropped = 0;
  while (!fits_precision(value, kNegatedDigits + dropped)) ++dropped;
  const Int128 rounded = dropped == 0 ? value : rescale(value, {dropped, dropped, Rounding::HalfEven}).value_or(0);
  if (!fits_precision(rounded, precision)) return kRoundedOutOfRange;
  return -rounded;
}

template <typename T, bool kOnlyIfNegative>
ScalarBinding bind_negation(const DataType& type, const CallSite& site) {
  if constexpr (std::is_floating_point_v<T>) {
    return scalar([](T value) { return kOnlyIfNegative ? std::abs(value) : -value; });
  } else if constexpr (std::is_same_v<T, Int128>) {
    ScalarBinding binding = scalar([precision = type.precision()](Int128 value) {
      return kOnlyIfNegative && value >= 0 ? value : negate_long_decimal(value, precision);
    });
    binding.can_fail = type.precision() > kNegatedDigits;
    return binding;
  } else {
    const bool raises = site.ansi() && type.is_integral();
    return scalar([](T value) -> Checked<T> {
             const Flagged<T> result =
                 kOnlyIfNegative && value >= 0 ? Flagged<T>{value} : number_operation::Subtract{}(T{0}, value);
             if (result.faulty) return {result.value, kIntegerOverflow};
             return result.value;
           })
        .on_fault(raises ? OnFault::Raise : OnFault::KeepValue);
  }
}

template <bool kOnlyIfNegative>
ScalarBinding bind_sign_change(const CallSite& site) {
  site.expect_count(1);
  if (std::optional<ScalarBinding> temporal = bind_temporal_arithmetic(site)) return std::move(*temporal);
  const DataType type = numeric_parameter(site, 0);
  return with_number_type(type.layout(), [&]<typename T>() { return bind_negation<T, kOnlyIfNegative>(type, site); })
      .takes({type})
      .returns(type)
      .cheap();
}

/// The operator differs from the function only in its column's name.
ScalarBinding bind_negative(const CallSite& site) {
  return bind_sign_change<false>({"negative", site.arguments, site.settings})
      .shown_as(site.name == "$minus" ? "(- {0})" : "");
}

ScalarBinding bind_positive(const CallSite& site) {
  site.expect_count(1);
  const bool is_interval = site.type(0).is_ansi_interval() || site.type(0).is(TypeKind::CalendarInterval);
  const DataType type = is_interval ? site.type(0) : numeric_parameter(site, 0);
  ScalarBinding binding({type}, type, [](const KernelCall& call) { return call[0]; });
  binding.strict = true;
  return std::move(binding).with_form(ArgumentForm::Encoded).never_fails().cheap().shown_as("(+ {0})");
}

void add_functions(FunctionRegistry& registry) {
  registry.add("negative", bind_negative);
  registry.alias("negative", {"$minus"});
  registry.add("positive", bind_positive);
  registry.add("abs", bind_sign_change<true>);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
