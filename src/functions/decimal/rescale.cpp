#include "functions/decimal/rescale.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "functions/decimal/decimal_types.h"
#include "functions/decimal/decimal_vector.h"
#include "text/number_text.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

/// The powers of ten that a double holds exactly.
constexpr auto kExactPowers = [] {
  std::array<double, 23> powers{};
  for (size_t digits = 0; digits < powers.size(); ++digits) powers[digits] = static_cast<double>(kPowersOfTen[digits]);
  return powers;
}();

template <typename Integer>
Integer divide_rounded(Integer dividend, Integer divisor, Rounding rounding) {
  const Integer quotient = dividend / divisor;
  const Integer remainder = dividend % divisor;
  const Integer lost = remainder < 0 ? -remainder : remainder;
  const Integer step = dividend < 0 ? -1 : 1;
  switch (rounding) {
    case Rounding::HalfUp:
      return quotient + (step * static_cast<Integer>(lost >= divisor - lost));
    case Rounding::HalfEven:
      return quotient + (step * static_cast<Integer>(lost + (quotient & 1) > divisor - lost));
    case Rounding::Floor:
      return quotient - static_cast<Integer>(remainder < 0);
    case Rounding::Ceiling:
      return quotient + static_cast<Integer>(remainder > 0);
    default:
      return quotient;
  }
}

bool all_fit(const Vector& longs, int precision) {
  if (precision > DataType::kMaxShortPrecision) return true;
  const auto limit = static_cast<int64_t>(kPowersOfTen[precision]);
  uint64_t misfits = 0;
  for (const int64_t value : std::span(longs.values<int64_t>(), longs.size())) {
    misfits |= static_cast<uint64_t>(value >= limit) | static_cast<uint64_t>(value <= -limit);
  }
  return misfits == 0;
}

Vector rescale_column(const KernelCall& call, Rescaling rescaling, bool always_fits) {
  std::optional<Vector> longs = unscaled_as_longs(call[0]);
  if (longs) {
    const std::optional<Vector> rescaled = rescale_longs(*longs, rescaling);
    if (rescaled && (always_fits || all_fit(*rescaled, call.type.precision()))) {
      return decimals_from_longs(call.type, *rescaled);
    }
  }
  const Vector input = longs ? *longs : call[0].flatten();
  return compute_decimals(call, input.validity_buffer(), [&](size_t row) {
    return Checked<Int128>(rescale(unscaled_at(input, row), rescaling), kDecimalOutOfRange);
  });
}

}  // namespace

Rescaling Rescaling::between(int from_scale, int to_scale, Rounding rounding) {
  return {std::max(0, from_scale - to_scale), std::max(0, to_scale - from_scale), rounding};
}

std::optional<Int128> rescale(Int128 unscaled, Rescaling rescaling) {
  if (rescaling.dropped > DataType::kMaxPrecision) {
    if (rescaling.rounding == Rounding::HalfUp || rescaling.rounding == Rounding::HalfEven) return 0;
    rescaling.dropped = DataType::kMaxPrecision;
  }
  if (rescaling.dropped > 0) unscaled = divide_rounded(unscaled, kPowersOfTen[rescaling.dropped], rescaling.rounding);
  if (rescaling.added == 0 || unscaled == 0) return unscaled;
  if (rescaling.added > DataType::kMaxPrecision) return std::nullopt;
  if (__builtin_mul_overflow(unscaled, kPowersOfTen[rescaling.added], &unscaled)) return std::nullopt;
  return unscaled;
}

std::optional<Vector> rescale_longs(const Vector& longs, Rescaling rescaling) {
  if (rescaling.dropped == 0 && rescaling.added == 0) return longs;
  if (std::max(rescaling.dropped, rescaling.added) > DataType::kMaxShortPrecision) return std::nullopt;
  const size_t rows = longs.size();
  const Buffer buffer = Buffer::allocate(rows * sizeof(int64_t));
  auto* results = buffer.data<int64_t>();
  const auto* values = longs.values<int64_t>();
  if (rescaling.dropped > 0) {
    const auto divisor = static_cast<int64_t>(kPowersOfTen[rescaling.dropped]);
    for (size_t row = 0; row < rows; ++row) results[row] = divide_rounded(values[row], divisor, rescaling.rounding);
    values = results;
  }
  if (rescaling.added > 0) {
    const auto factor = static_cast<int64_t>(kPowersOfTen[rescaling.added]);
    for (size_t row = 0; row < rows; ++row) {
      int64_t product = 0;
      if (__builtin_mul_overflow(values[row], factor, &product)) return std::nullopt;
      results[row] = product;
    }
  }
  return Vector::flat(TypeKind::Long, rows, buffer, longs.validity_buffer());
}

ScalarBinding bind_rescaling(const DataType& from, const DataType& to, Rescaling rescaling) {
  // Rounding up can carry into a new digit.
  const int carry = static_cast<int>(rescaling.dropped > 0);
  const int digits = std::max(0, decimal_type_for(from).precision() - rescaling.dropped) + carry + rescaling.added;
  const bool always_fits = digits <= to.precision();
  ScalarBinding binding({from}, to,
                        [=](const KernelCall& call) { return rescale_column(call, rescaling, always_fits); });
  binding.form = ArgumentForm::Encoded;
  binding.strict = true;
  binding.can_fail = !always_fits;
  binding.is_cheap = rescaling.dropped == 0;
  return binding;
}

std::optional<Int128> real_to_unscaled(double value, int scale, Rounding rounding) {
  const bool to_nearest = rounding == Rounding::HalfUp || rounding == Rounding::HalfEven;
  if (to_nearest && scale >= 0 && scale < std::ssize(kExactPowers)) {
    // Below 2^40 the product is within 0.001 of the printed digits', which matters only beside a tie.
    const double scaled = value * kExactPowers[scale];
    const double nearest = std::nearbyint(scaled);
    if (std::abs(scaled) < 0x1p40 && std::abs(scaled - nearest) < 0.499) return static_cast<int64_t>(nearest);
  }
  const DecimalDigits digits = printed_digits(value);
  const Int128 magnitude = digits.significand;
  return rescale(value < 0 ? -magnitude : magnitude, Rescaling::between(-digits.exponent, scale, rounding));
}

template <typename Real>
Real unscaled_to_real(Int128 unscaled, int scale) {
  constexpr bool kIsFloat = std::is_same_v<Real, float>;
  constexpr Int128 kExactLimit = Int128{1} << std::numeric_limits<Real>::digits;
  constexpr int kExactScale = kIsFloat ? 10 : 22;
  // One division of two exact numbers rounds correctly.
  if (unscaled < kExactLimit && unscaled > -kExactLimit && scale >= 0 && scale <= kExactScale) {
    return static_cast<Real>(static_cast<int64_t>(unscaled)) / static_cast<Real>(kExactPowers[scale]);
  }
  std::array<char, 64> buffer{};
  const std::string_view text(buffer.data(), fmt::format_to(buffer.data(), "{}e{}", unscaled, -scale));
  if constexpr (kIsFloat) {
    return parse_float(text).value_or(0);
  } else {
    return parse_double(text).value_or(0);
  }
}

template float unscaled_to_real(Int128 unscaled, int scale);
template double unscaled_to_real(Int128 unscaled, int scale);

}  // namespace firesteel
