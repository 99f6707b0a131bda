#include <algorithm>
#include <cmath>
#include <numbers>

#include "functions/math/double_bits.h"
#include "functions/math/strict_math.h"

namespace firesteel::strict_math {
namespace {

constexpr Sum kLn2{6.93147180369123816490e-01, 1.90821492927058770002e-10};
constexpr double kLargestExpArgument = 7.09782712893383973096e+02;
constexpr double kSmallestExpArgument = -7.45133219101941108420e+02;

/// `x * 2^power`.
double scale(double x, int power) {
  return std::abs(power) < 1000 ? x * from_high_word((1023 + power) << 20) : std::ldexp(x, power);
}

/// A positive, finite number as `fraction * 2^power`, with the fraction in [1, 2).
struct Normalized {
  double fraction;
  int power;

  explicit Normalized(double x) {
    const int boost = x < 0x1p-1022 ? 54 : 0;
    const auto bits = std::bit_cast<uint64_t>(boost == 0 ? x : x * 0x1p54);
    power = static_cast<int>(bits >> 52) - 1023 - boost;
    fraction = std::bit_cast<double>((bits << 12 >> 12) | std::bit_cast<uint64_t>(1.0));
  }
  int32_t fraction_word() const { return high_word(fraction) & 0xfffff; }
  void halve_fraction_if(bool condition) {
    fraction *= condition ? 0.5 : 1;
    power += static_cast<int>(condition);
  }
};

/// A number as `power * ln(2) + high - low`, the rest being at most half of ln(2).
struct Reduced {
  int power = 0;
  double high;
  double low = 0;

  explicit Reduced(double x) : high(x) {
    if (high_word(x) <= 0x3fd62e42) return;
    const double sign = std::copysign(1.0, x);
    power = static_cast<int>(high_word(x) < 0x3ff0a2b2 ? sign : (std::numbers::log2e * x) + (0.5 * sign));
    high = x - (power * kLn2.high);
    low = power * kLn2.low;
  }
};

/// The `c` for which exp(x) is `1 + x + x * c / (2 - c)`.
double exp_correction(double x) {
  constexpr std::array kSeries{1.66666666666666019037e-01, -2.77777777770155933842e-03, 6.61375632143793436117e-05,
                               -1.65339022054652515390e-06, 4.13813679705723846039e-08};
  return x - ((x * x) * polynomial(x * x, kSeries));
}

constexpr std::array kLogSeries{6.666666666666735130e-01, 3.999999999940941908e-01, 2.857142874366239149e-01,
                                2.222219843214978396e-01, 1.818357216161805012e-01, 1.531383769920937332e-01,
                                1.479819860511658591e-01};

bool is_positive_and_finite(double x) { return x > 0 && std::isfinite(x); }

/// `2^power * (1 + x - error) - 1`, summed in the order that loses least.
double finish_expm1(double x, double error, int power) {
  if (power == -1) return (0.5 * (x - error)) - 0.5;
  if (power == 1) return x < -0.25 ? -2 * (error - (x + 0.5)) : 1 + (2 * (x - error));
  if (power < 0 || power > 56) return scale(1 - (error - x), power) - 1;
  const double unit = scale(1, -power);
  return scale(power < 20 ? (1 - unit) - (error - x) : (x - (error + unit)) + 1, power);
}

/// `(x - center) / (x + center)` to about 70 bits, and rounded to a double.
std::pair<Sum, double> log_ratio(double x, double center) {
  const double difference = x - center;
  const double inverse = 1 / (x + center);
  const double rounded = difference * inverse;
  const double high = leading_bits(rounded);
  const double sum_high = from_high_word(((high_word(x) >> 1) | 0x20000000) + (center == 1 ? 0x80000 : 0xc0000));
  const double sum_low = x - (sum_high - center);
  return {{high, inverse * ((difference - (high * sum_high)) - (high * sum_low))}, rounded};
}

Sum precise_log2(double x) {
  constexpr std::array kSeries{5.99999999999994648725e-01, 4.28571428578550184252e-01, 3.33333329818377432918e-01,
                               2.72728123808534006489e-01, 2.30660745775561754067e-01, 2.06975017800338417784e-01};
  constexpr double kFactor = 9.61796693925975554329e-01;  // 2 / (3 ln(2))
  constexpr Sum kSplitFactor{9.61796700954437255859e-01, -7.02846165095275826516e-09};
  constexpr Sum kLog2OfThreeHalves{5.84962487220764160156e-01, 1.35003920212974897128e-08};

  Normalized number(x);
  const int32_t word = number.fraction_word();
  number.halve_fraction_if(word >= 0xbb67a);
  const bool is_near_one = word <= 0x3988e || word >= 0xbb67a;
  const Sum offset = is_near_one ? Sum{0, 0} : kLog2OfThreeHalves;
  const auto [ratio, rounded] = log_ratio(number.fraction, is_near_one ? 1 : 1.5);

  const double square = rounded * rounded;
  const double tail = (square * square * polynomial(square, kSeries)) + (ratio.low * (ratio.high + rounded));
  const double high_square = ratio.high * ratio.high;
  const double series_high = leading_bits(3 + high_square + tail);
  const double series_low = tail - ((series_high - 3) - high_square);
  const Sum product{ratio.high * series_high, (ratio.low * series_high) + (series_low * rounded)};
  const double product_high = leading_bits(product.high + product.low);
  const double product_low = product.low - (product_high - product.high);
  const Sum logarithm{kSplitFactor.high * product_high,
                      (kSplitFactor.low * product_high) + (product_low * kFactor) + offset.low};
  const double high = leading_bits(((logarithm.high + logarithm.low) + offset.high) + number.power);
  return {high, logarithm.low - (((high - number.power) - offset.high) - logarithm.high)};
}

double precise_exp2(Sum x) {
  constexpr Sum kSplitLn2{6.93147182464599609375e-01, -1.90465429995776804525e-09};
  const double total = std::clamp(x.low + x.high, -2000.0, 2000.0);
  const int power = high_word(total) > 0x3fe00000 ? static_cast<int>(total + std::copysign(0.5, total)) : 0;
  if (std::abs(power) == 2000) return scale(1, power);
  x.high -= power;
  const double rest = leading_bits(x.low + x.high);
  const Sum natural{rest * kSplitLn2.high, ((x.low - (rest - x.high)) * std::numbers::ln2) + (rest * kSplitLn2.low)};
  const double rounded = natural.high + natural.low;
  const double lost = natural.low - (rounded - natural.high);
  const double correction = exp_correction(rounded);
  return scale(1 - ((((rounded * correction) / (correction - 2)) - (lost + (rounded * lost))) - rounded), power);
}

}  // namespace

double exp(double x) {
  if (!(x <= kLargestExpArgument && x >= kSmallestExpArgument)) return std::exp(x);
  if (std::abs(x) < 0x1p-28) return 1 + x;
  const Reduced reduced(x);
  const double rest = reduced.high - reduced.low;
  const double correction = exp_correction(rest);
  return scale(1 - ((reduced.low - ((rest * correction) / (2 - correction))) - reduced.high), reduced.power);
}

double expm1(double x) {
  constexpr std::array kSeries{1.0,
                               -3.33333333333331316428e-02,
                               1.58730158725481460165e-03,
                               -7.93650757867487942473e-05,
                               4.00821782732936239552e-06,
                               -2.01099218183624371326e-07};
  if (!(x <= kLargestExpArgument && x > -56 * std::numbers::ln2) || std::abs(x) < 0x1p-54) return std::expm1(x);
  const Reduced reduced(x);
  const double rest = reduced.high - reduced.low;
  const double lost = (reduced.high - rest) - reduced.low;
  const double half_square = rest * (0.5 * rest);
  const double series = polynomial(half_square, kSeries);
  const double term = 3 - (series * (0.5 * rest));
  const double error = half_square * ((series - term) / (6 - (rest * term)));
  if (reduced.power == 0) return rest - ((rest * error) - half_square);
  return finish_expm1(rest, ((rest * (error - lost)) - lost) - half_square, reduced.power);
}

double log(double x) {
  if (!is_positive_and_finite(x)) return std::log(x);
  Normalized number(x);
  const int32_t word = number.fraction_word();
  number.halve_fraction_if(word >= 0x6a09c);
  const double excess = number.fraction - 1;
  const Sum base{number.power * kLn2.high, number.power * kLn2.low};
  if (((word + 2) & 0xfffff) < 3) {
    return base.high - (((excess * excess * (0.5 - ((1.0 / 3) * excess))) - base.low) - excess);
  }
  const double ratio = excess / (2 + excess);
  const double square = ratio * ratio;
  const double fourth = square * square;
  const double tail = (square * polynomial<4>(fourth, {kLogSeries[0], kLogSeries[2], kLogSeries[4], kLogSeries[6]})) +
                      (fourth * polynomial<3>(fourth, {kLogSeries[1], kLogSeries[3], kLogSeries[5]}));
  if (word < 0x6147a || word > 0x6b851) return base.high - (((ratio * (excess - tail)) - base.low) - excess);
  const double half_square = 0.5 * excess * excess;
  return base.high - ((half_square - ((ratio * (half_square + tail)) + base.low)) - excess);
}

double log10(double x) {
  constexpr Sum kLog10Of2{3.01029995663611771306e-01, 3.69423907715893078616e-13};
  if (!is_positive_and_finite(x)) return std::log10(x);
  Normalized number(x);
  number.halve_fraction_if(number.power < 0);
  return ((number.power * kLog10Of2.low) + (std::numbers::log10e * log(number.fraction))) +
         (number.power * kLog10Of2.high);
}

double log1p(double x) {
  if (!is_positive_and_finite(1 + x) || std::abs(x) < 0x1p-29) return std::log1p(x);
  double excess = x;
  Sum base{0, 0};
  bool is_near_power_of_two = false;
  if (high_word(x) >= (x > 0 ? 0x3fda827a : 0x3fd2bec4)) {
    const double sum = x < 0x1p53 ? 1 + x : x;
    Normalized number(sum);
    const double lost = number.power > 0 ? 1 - (sum - x) : x - (sum - 1);
    const int32_t word = number.fraction_word();
    number.halve_fraction_if(word >= 0x6a09e);
    excess = number.fraction - 1;
    base = {number.power * kLn2.high,
            number.power == 0 ? 0 : (number.power * kLn2.low) + (x < 0x1p53 ? lost / sum : 0)};
    is_near_power_of_two = word == 0 || word > 0xffffc;
  }
  const double half_square = 0.5 * excess * excess;
  if (is_near_power_of_two) return base.high - (((half_square * (1 - ((2.0 / 3) * excess))) - base.low) - excess);
  const double ratio = excess / (2 + excess);
  const double tail = (ratio * ratio) * polynomial(ratio * ratio, kLogSeries);
  return base.high - ((half_square - ((ratio * (half_square + tail)) + base.low)) - excess);
}

double pow(double base, double exponent) {
  if (exponent == 2) return base * base;
  if (exponent == 1) return base;
  if (exponent == -1) return 1 / base;
  if (exponent == 0.5 && base > 0) return std::sqrt(base);
  if (std::abs(base) == 1 && !std::isfinite(exponent)) return std::nan("");
  const bool is_whole = exponent == std::trunc(exponent);
  if (!is_positive_and_finite(std::abs(base)) || !(std::abs(exponent) <= 0x1p31) || (base < 0 && !is_whole)) {
    return std::pow(base, exponent);
  }
  const Sum logarithm = precise_log2(std::abs(base));
  const double leading = leading_bits(exponent);
  const double magnitude =
      precise_exp2({leading * logarithm.high, ((exponent - leading) * logarithm.high) + (exponent * logarithm.low)});
  return base < 0 && static_cast<int64_t>(exponent) % 2 != 0 ? -magnitude : magnitude;
}

double cbrt(double x) {
  const double magnitude = std::abs(x);
  if (!is_positive_and_finite(magnitude)) return x;
  // A third of the exponent gives five bits, a rational function 23, and a step of Newton's method all.
  double root =
      from_high_word(std::isnormal(x) ? (high_word(x) / 3) + 715094163 : (high_word(x * 0x1p54) / 3) + 696219795);
  const double term = (19.0 / 35) + (root * root / magnitude * root);
  root *= (5.0 / 14) + ((45.0 / 28) / (term + (99.0 / 70) + ((-864.0 / 1225) / term)));
  root = from_high_word(high_word(root) + 1);
  const double quotient = magnitude / (root * root);
  return std::copysign(root + (root * ((quotient - root) / (root + root + quotient))), x);
}

double hypot(double x, double y) {
  if (!std::isfinite(x) || !std::isfinite(y)) return std::hypot(x, y);
  const double large = std::max(std::abs(x), std::abs(y));
  const double small = std::min(std::abs(x), std::abs(y));
  if (small == 0 || high_word(large) - high_word(small) > (60 << 20)) return large + small;
  if (large > 0x1p500) return 0x1p600 * hypot(large * 0x1p-600, small * 0x1p-600);
  if (small < 0x1p-500) return 0x1p-600 * hypot(large * 0x1p600, small * 0x1p600);
  const double difference = large - small;
  const double head = leading_bits(large);
  if (difference > small) return std::sqrt((head * head) + ((small * small) + ((large - head) * (large + head))));
  const double small_head = leading_bits(small);
  const double cross = (2 * head * (small - small_head)) + (2 * (large - head) * small);
  return std::sqrt((2 * head * small_head) + ((difference * difference) + cross));
}

}  // namespace firesteel::strict_math
