#include <algorithm>
#include <cmath>

#include "base/ascii.h"
#include "functions/casts/saturate.h"
#include "functions/decimal/decimal_types.h"
#include "functions/decimal/rescale.h"
#include "functions/operators/number_operations.h"
#include "functions/operators/operand_types.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

/// No double has a digit this far from the point, so a greater scale changes nothing.
constexpr int64_t kFarthestScale = 400;

template <typename Integer>
ScalarBinding bind_integer_rounding(const CallSite& site, int scale, Rounding rounding) {
  const int digits = std::max(0, -scale);
  ScalarBinding binding = scalar([rescaling = Rescaling{digits, digits, rounding}](Integer value) -> Checked<Integer> {
    const Int128 rounded = rescale(value, rescaling).value_or(0);
    const auto wrapped = static_cast<Integer>(rounded);
    if (wrapped != rounded) return {wrapped, kIntegerOverflow};
    return wrapped;
  });
  if (!site.ansi()) binding.fault_policy = OnFault::KeepValue;
  binding.can_fail = site.ansi() && digits > 0;
  return binding;
}

template <typename Real>
ScalarBinding bind_real_rounding(int scale, Rounding rounding) {
  return scalar([=](Real value) {
    const std::optional<Int128> unscaled =
        std::isfinite(value) ? real_to_unscaled(value, scale, rounding) : std::nullopt;
    // A value too large for the scale has no digits that far to the right.
    return unscaled ? unscaled_to_real<Real>(*unscaled, scale) : value;
  });
}

ScalarBinding bind_decimal_rounding(const DataType& type, int scale, Rounding rounding) {
  const int kept_scale = std::min(type.scale(), scale);
  const int whole = std::max(whole_digits(type), -scale) + 1;
  const int result_scale = std::max(0, kept_scale);
  const DataType result = DataType::decimal(std::min(whole + result_scale, DataType::kMaxPrecision), result_scale);
  return bind_rescaling(type, result, {type.scale() - kept_scale, result_scale - kept_scale, rounding});
}

ScalarBinding bind_rounding(const CallSite& site, const DataType& type, int scale, Rounding rounding) {
  if (type.is(TypeKind::Decimal)) return bind_decimal_rounding(type, scale, rounding);
  if (type.is(TypeKind::Double)) return bind_real_rounding<double>(scale, rounding);
  if (type.is(TypeKind::Float)) return bind_real_rounding<float>(scale, rounding);
  return with_integer_type(type.layout(),
                           [&]<typename T>() { return bind_integer_rounding<T>(site, scale, rounding); });
}

/// Rounds the first argument, as `type`, to the scale in the second or else to a whole number.
ScalarBinding bind_to_scale(const CallSite& site, const DataType& type, Rounding rounding) {
  if (site.size() == 1) return bind_rounding(site, type, 0, rounding).nullable();
  const Value& scale = site.constant(1);
  const bool is_known = site.type(1).is(TypeKind::Int) && !scale.is_null();
  const auto digits = static_cast<int>(is_known ? std::clamp(scale.integer(), -kFarthestScale, kFarthestScale) : 0);
  ScalarBinding binding = bind_rounding(site, type, digits, rounding);
  binding.parameters.emplace_back(TypeKind::Int);
  if (!is_known) binding.kernel = [](const KernelCall& call) { return Vector::nulls(call.type, call.rows); };
  return std::move(binding).nullable();
}

template <Rounding kRounding>
ScalarBinding bind_round(const CallSite& site) {
  site.expect_count(1, 2);
  return bind_to_scale(site, numeric_parameter(site, 0), kRounding)
      .shown_as(site.size() == 1 ? fmt::format("{}({{0}}, 0)", site.name) : "");
}

template <Rounding kRounding>
ScalarBinding bind_to_whole_number(const CallSite& site) {
  const DataType type = numeric_parameter(site, 0);
  if (type.is_integral()) return scalar([](int64_t value) { return value; });
  if (type.is_floating()) {
    return scalar([](double value) {
      return saturate<int64_t>(kRounding == Rounding::Floor ? std::floor(value) : std::ceil(value));
    });
  }
  return type.scale() == 0 ? bind_rescaling(type, type, {}) : bind_decimal_rounding(type, 0, kRounding);
}

template <Rounding kRounding>
ScalarBinding bind_directed(const CallSite& site) {
  site.expect_count(1, 2);
  if (site.size() == 1) {
    return bind_to_whole_number<kRounding>(site).nullable().shown_as(
        site.name == "ceiling" ? "" : ascii_upper(site.name) + "({0})");
  }
  const Argument& scale = site.arguments[1];
  if (!scale.constant || !scale.type.is(TypeKind::Int) || scale.constant->is_null()) {
    fail("NON_FOLDABLE_ARGUMENT", "The scale of `{}` must be a constant INT that is not null.", site.name);
  }
  numeric_parameter(site, 0);
  return bind_to_scale(site, decimal_type_for(site.type(0)), kRounding);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("round", bind_round<Rounding::HalfUp>);
  registry.add("bround", bind_round<Rounding::HalfEven>);
  registry.add("floor", bind_directed<Rounding::Floor>);
  registry.add("ceil", bind_directed<Rounding::Ceiling>);
  registry.alias("ceil", {"ceiling"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
