#include <cmath>
#include <numbers>

#include "functions/math/double_bits.h"
#include "functions/math/strict_math.h"

namespace firesteel::strict_math {
namespace {

constexpr Sum kHalfPi{std::numbers::pi / 2, 6.12323399573676603587e-17};

/// From here on, exp(-x) is lost beside exp(x).
constexpr double kHyperbolicLimit = 22;

double half_of_exp(double x) {
  if (high_word(x) < 0x40862e42) return 0.5 * exp(x);
  const double root = exp(0.5 * x);
  return 0.5 * root * root;
}

/// `asin(x) / x - 1`, from the square of x.
double arcsine_excess(double square) {
  constexpr std::array kAbove{1.66666666666666657415e-01,  -3.25565818622400915405e-01, 2.01212532134862925881e-01,
                              -4.00555345006794114027e-02, 7.91534994289814532176e-04,  3.47933107596021167570e-05};
  constexpr std::array kBelow{1.0, -2.40339491173441421878e+00, 2.02094576023350569471e+00, -6.88283971605453293030e-01,
                              7.70381505559019352791e-02};
  return (square * polynomial(square, kAbove)) / polynomial(square, kBelow);
}

/// For a cosine of at least a half, the sine of half its angle.
struct HalfAngle {
  double sine;
  Sum precise_sine;
  double excess;

  explicit HalfAngle(double cosine) {
    const double square = (1 - cosine) * 0.5;
    sine = std::sqrt(square);
    const double high = leading_bits(sine);
    precise_sine = {high, (square - (high * high)) / (sine + high)};
    excess = arcsine_excess(square);
  }
};

/// `x - atan(x)`, for a small x.
double arctangent_shortfall(double x) {
  constexpr std::array kEven{3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02,
                             6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02};
  constexpr std::array kOdd{-1.99999999998764832476e-01, -1.11111104054623557880e-01, -7.69187620504482999495e-02,
                            -5.83357013379057348645e-02, -3.65315727442169155270e-02};
  const double square = x * x;
  const double fourth = square * square;
  return x * ((square * polynomial(fourth, kEven)) + (fourth * polynomial(fourth, kOdd)));
}

/// A known angle plus the arctangent of a small number.
double turn(Sum angle, double tangent) { return angle.high - ((arctangent_shortfall(tangent) - angle.low) - tangent); }

double positive_arctangent(double x) {
  if (x < 0.4375) return x - arctangent_shortfall(x);
  if (x < 0.6875) return turn({4.63647609000806093515e-01, 2.26987774529616870924e-17}, ((2 * x) - 1) / (2 + x));
  if (x < 1.1875) return turn({kHalfPi.high / 2, kHalfPi.low / 2}, (x - 1) / (x + 1));
  if (x < 2.4375) return turn({9.82793723247329054082e-01, 1.39033110312309984516e-17}, (x - 1.5) / (1 + (1.5 * x)));
  return turn(kHalfPi, -1 / x);
}

}  // namespace

double sinh(double x) {
  const double magnitude = std::abs(x);
  if (magnitude < 0x1p-28) return x;
  if (!(magnitude < kHyperbolicLimit)) return std::copysign(half_of_exp(magnitude), x);
  const double rise = expm1(magnitude);
  const double doubled = magnitude < 1 ? (2 * rise) - (rise * rise / (rise + 1)) : rise + (rise / (rise + 1));
  return std::copysign(0.5 * doubled, x);
}

double cosh(double x) {
  const double magnitude = std::abs(x);
  if (!(magnitude < kHyperbolicLimit)) return half_of_exp(magnitude);
  if (high_word(x) < 0x3fd62e43) {
    const double rise = expm1(magnitude);
    return 1 + ((rise * rise) / (2 * (1 + rise)));
  }
  const double power = exp(magnitude);
  return (0.5 * power) + (0.5 / power);
}

double tanh(double x) {
  const double magnitude = std::abs(x);
  if (!(magnitude < kHyperbolicLimit) || magnitude < 0x1p-55) return std::tanh(x);
  if (magnitude >= 1) return std::copysign(1 - (2 / (expm1(2 * magnitude) + 2)), x);
  const double fall = expm1(-2 * magnitude);
  return std::copysign(-fall / (fall + 2), x);
}

double asin(double x) {
  const double magnitude = std::abs(x);
  if (!(magnitude < 1)) return std::asin(x);
  if (magnitude < 0.5) return x + (x * arcsine_excess(x * x));
  const HalfAngle half(magnitude);
  if (high_word(x) >= 0x3fef3333) {
    return std::copysign(kHalfPi.high - ((2 * (half.sine + (half.sine * half.excess))) - kHalfPi.low), x);
  }
  const double quarter_pi = kHalfPi.high / 2;
  const double small_part = (2 * half.sine * half.excess) - (kHalfPi.low - (2 * half.precise_sine.low));
  return std::copysign(quarter_pi - (small_part - (quarter_pi - (2 * half.precise_sine.high))), x);
}

double acos(double x) {
  const double magnitude = std::abs(x);
  if (!(magnitude < 1)) return std::acos(x);
  if (magnitude < 0.5) return kHalfPi.high - (x - (kHalfPi.low - (x * arcsine_excess(x * x))));
  const HalfAngle half(magnitude);
  if (x < 0) return std::numbers::pi - (2 * (half.sine + ((half.excess * half.sine) - kHalfPi.low)));
  return 2 * (half.precise_sine.high + ((half.excess * half.sine) + half.precise_sine.low));
}

double atan(double x) { return std::copysign(positive_arctangent(std::abs(x)), x); }

double atan2(double y, double x) {
  if (x == 0 || y == 0 || !std::isfinite(x) || !std::isfinite(y)) return std::atan2(y, x);
  const double angle = positive_arctangent(std::abs(y / x));
  return std::copysign(x > 0 ? angle : std::numbers::pi - (angle - (2 * kHalfPi.low)), y);
}

}  // namespace firesteel::strict_math
