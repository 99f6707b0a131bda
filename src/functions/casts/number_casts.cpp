#include "functions/casts/atomic_casts.h"
#include "functions/casts/saturate.h"
#include "functions/decimal/decimal_vector.h"
#include "functions/decimal/rescale.h"
#include "functions/scalar.h"
#include "types/decimal.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

template <typename To, typename From>
Checked<To> narrow_integer(From value) {
  const auto narrowed = static_cast<To>(value);
  if (narrowed != value) return {narrowed, kCastOverflow};
  return narrowed;
}

template <typename To>
Checked<To> truncate_real(double value) {
  using Limits = std::numeric_limits<To>;
  // Java reaches the types smaller than int through int.
  const auto truncated = static_cast<To>(saturate<std::common_type_t<To, int32_t>>(value));
  const double whole = std::trunc(value);
  if (whole >= static_cast<double>(Limits::min()) && whole <= static_cast<double>(Limits::max())) return truncated;
  return {truncated, kCastOverflow};
}

template <typename From, typename To>
ScalarBinding bind_conversion() {
  if constexpr (std::is_floating_point_v<To> || (std::is_integral_v<From> && sizeof(To) >= sizeof(From))) {
    return scalar([](From value) { return static_cast<To>(value); });
  } else if constexpr (std::is_floating_point_v<From>) {
    return scalar([](From value) { return truncate_real<To>(value); });
  } else {
    return scalar([](From value) { return narrow_integer<To>(value); });
  }
}

template <typename From, typename To>
ScalarBinding bind_decimal_conversion(int scale) {
  if constexpr (std::is_floating_point_v<To>) {
    return scalar([scale](From unscaled) { return unscaled_to_real<To>(unscaled, scale); });
  } else {
    const auto unit = static_cast<From>(kPowersOfTen[scale]);
    return scalar([unit](From unscaled) { return narrow_integer<To>(unscaled / unit); });
  }
}

/// Like `with_number_type`, for the types that the processor has.
template <typename Body>
ScalarBinding with_primitive_type(const DataType& type, const Body& body) {
  if (type.is(TypeKind::Float)) return body.template operator()<float>();
  if (type.is(TypeKind::Double)) return body.template operator()<double>();
  return with_integer_type(type.layout(), body);
}

template <typename From, typename Stored>
ScalarBinding bind_real_to_decimal(const DataType& to) {
  return scalar([precision = to.precision(), scale = to.scale()](From value) -> Checked<Stored> {
    if (!std::isfinite(value)) return kNullResult;
    const std::optional<Int128> unscaled = real_to_unscaled(value, scale);
    if (!unscaled || !fits_precision(*unscaled, precision)) return kDecimalOutOfRange;
    return static_cast<Stored>(*unscaled);
  });
}

ScalarBinding bind_cast_to_decimal(const DataType& from, const DataType& to) {
  if (!from.is_floating()) {
    return bind_rescaling(from, to, Rescaling::between(from.is(TypeKind::Decimal) ? from.scale() : 0, to.scale()));
  }
  return with_decimal_type(to, [&]<typename Stored>() {
    return from.is(TypeKind::Float) ? bind_real_to_decimal<float, Stored>(to)
                                    : bind_real_to_decimal<double, Stored>(to);
  });
}

ScalarBinding bind_cast_to_primitive(const DataType& from, const DataType& to) {
  return with_primitive_type(to, [&]<typename To>() {
    if (from.is(TypeKind::Decimal)) {
      return with_decimal_type(from, [&]<typename From>() { return bind_decimal_conversion<From, To>(from.scale()); });
    }
    return with_primitive_type(from, []<typename From>() { return bind_conversion<From, To>().cheap(); });
  });
}

}  // namespace

ScalarBinding bind_number_cast(const DataType& from, const DataType& to, CastMode mode) {
  if (to.is(TypeKind::Decimal)) return bind_cast_to_decimal(from, to);
  if (to.is(TypeKind::Boolean)) {
    return with_number_type(from.layout(),
                            []<typename From>() { return scalar([](From value) { return value != 0; }).cheap(); });
  }
  ScalarBinding binding = bind_cast_to_primitive(from, to);
  if (mode == CastMode::Legacy) binding.fault_policy = OnFault::KeepValue;
  return binding;
}

}  // namespace firesteel
