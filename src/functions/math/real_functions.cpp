#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/ascii.h"
#include "functions/casts/saturate.h"
#include "functions/math/strict_math.h"
#include "functions/registry.h"
#include "functions/scalar.h"

namespace firesteel {
namespace {

using RealFunction = double (*)(double);

/// Spark names most of these columns in capitals.
std::string capitalized(std::string_view name) { return ascii_upper(name) + "({*})"; }

/// Beyond this, a square overflows.
constexpr double kLargestSquarable = 0x1.fffffffffffffp511;

double inverse_sinh(double x) {
  if (std::abs(x) >= kLargestSquarable) return std::copysign(strict_math::log(std::abs(x)) + std::numbers::ln2, x);
  return strict_math::log(x + std::sqrt((x * x) + 1));
}

double inverse_cosh(double x) {
  if (x >= kLargestSquarable) return strict_math::log(x) + std::numbers::ln2;
  return x < 1 ? std::nan("") : strict_math::log(x + std::sqrt((x * x) - 1));
}

double inverse_tanh(double x) { return 0.5 * (strict_math::log1p(x) - strict_math::log1p(-x)); }

double log2(double x) { return strict_math::log(x) / std::numbers::ln2; }

ScalarBinding bind_real(RealFunction function) {
  return scalar([function](double x) { return function(x); }).nullable();
}

/// Null at and below the asymptote.
ScalarBinding bind_logarithm(RealFunction function, double asymptote = 0) {
  return scalar([=](double x) { return x <= asymptote ? Checked<double>(kNullResult) : function(x); })
      .on_fault(OnFault::Null);
}

Checked<double> logarithm_in_base(double base, double x) {
  if (base <= 0 || x <= 0) return kNullResult;
  return strict_math::log(x) / strict_math::log(base);
}

template <typename T>
double signum(T value) {
  if (value > 0) return 1;
  return value < 0 ? -1 : static_cast<double>(value);
}

ScalarBinding bind_signum(const CallSite& site) {
  site.expect_count(1);
  ScalarBinding binding = scalar<signum<double>>();
  if (site.type(0).is(TypeKind::YearMonthInterval)) binding = scalar<signum<int32_t>>().takes(site.types());
  if (site.type(0).is(TypeKind::DayTimeInterval)) binding = scalar<signum<int64_t>>().takes(site.types());
  return std::move(binding).nullable().cheap().shown_as(site.name == "sign" ? "" : capitalized(site.name));
}

Checked<int64_t> factorial(int32_t number) {
  constexpr int32_t kLargestThatFits = 20;
  if (number < 0 || number > kLargestThatFits) return kNullResult;
  int64_t product = 1;
  for (int32_t factor = 2; factor <= number; ++factor) product *= factor;
  return product;
}

template <typename T>
Checked<int64_t> width_bucket(T given_value, T given_first, T given_last, int64_t buckets) {
  const double direction = given_first < given_last ? 1 : -1;
  const double value = direction * static_cast<double>(given_value);
  const double first = direction * static_cast<double>(given_first);
  const double last = direction * static_cast<double>(given_last);
  if (buckets <= 0 || buckets == INT64_MAX || std::isnan(value)) return kNullResult;
  if (first == last || !std::isfinite(first) || !std::isfinite(last)) return kNullResult;
  if (value < first) return 0;
  if (value >= last) return buckets + 1;
  const auto before = saturate<int64_t>(static_cast<double>(buckets) * (value - first) / (last - first));
  return std::min(before, INT64_MAX - 1) + 1;
}

ScalarBinding bind_width_bucket(const CallSite& site) {
  site.expect_count(4);
  const DataType& type = site.type(0);
  if (!type.is_ansi_interval()) return scalar<width_bucket<double>>().on_fault(OnFault::Null);
  const DataType interval = type.kind();
  ScalarBinding binding =
      type.is(TypeKind::YearMonthInterval) ? scalar<width_bucket<int32_t>>() : scalar<width_bucket<int64_t>>();
  return std::move(binding).takes({interval, interval, interval, TypeKind::Long}).on_fault(OnFault::Null);
}

void add_functions(FunctionRegistry& registry) {
  const auto add = [&](std::string_view name, ScalarBinding binding) {
    registry.add(name, {std::move(binding).shown_as(capitalized(name))});
  };
  add("e", scalar([] { return std::numbers::e; }));
  add("pi", scalar([] { return std::numbers::pi; }));
  add("sqrt", scalar([](double x) { return std::sqrt(x); }).nullable());
  add("cbrt", bind_real(strict_math::cbrt));
  add("exp", bind_real(strict_math::exp));
  add("expm1", bind_real(strict_math::expm1));
  add("log10", bind_logarithm(strict_math::log10));
  add("log2", bind_logarithm(log2));
  add("log1p", bind_logarithm(strict_math::log1p, -1));
  add("power", scalar<strict_math::pow>());
  add("hypot", scalar<strict_math::hypot>());

  add("sin", bind_real(std::sin));
  add("cos", bind_real(std::cos));
  add("tan", bind_real(std::tan));
  add("csc", bind_real([](double x) { return 1 / std::sin(x); }));
  add("sec", bind_real([](double x) { return 1 / std::cos(x); }));
  add("cot", bind_real([](double x) { return 1 / std::tan(x); }));
  add("asin", bind_real(strict_math::asin));
  add("acos", bind_real(strict_math::acos));
  add("atan", bind_real(strict_math::atan));
  // Adding zero turns -0.0 into 0.0.
  add("atan2", scalar([](double y, double x) { return strict_math::atan2(y + 0.0, x + 0.0); }));
  add("sinh", bind_real(strict_math::sinh));
  add("cosh", bind_real(strict_math::cosh));
  add("tanh", bind_real(strict_math::tanh));
  add("asinh", bind_real(inverse_sinh));
  add("acosh", bind_real(inverse_cosh));
  add("atanh", bind_real(inverse_tanh));
  add("degrees", bind_real([](double x) { return x * (180 / std::numbers::pi); }));
  add("radians", bind_real([](double x) { return x * (std::numbers::pi / 180); }));

  registry.add("ln", {bind_logarithm(strict_math::log)});
  registry.add("log", {bind_logarithm(strict_math::log).shown_as("LOG(E(), {0})"),
                       scalar<logarithm_in_base>().on_fault(OnFault::Null).shown_as(capitalized("log"))});
  registry.add("pow", {scalar<strict_math::pow>()});
  registry.add("rint", {bind_real(std::nearbyint)});
  registry.add("signum", bind_signum);
  registry.alias("signum", {"sign"});
  registry.add("factorial", {scalar<factorial>().on_fault(OnFault::Null)});
  registry.add("width_bucket", bind_width_bucket);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
