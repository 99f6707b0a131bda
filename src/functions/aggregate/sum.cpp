#include <algorithm>

#include "functions/aggregate/totals.h"
#include "functions/cast.h"
#include "functions/registry.h"
#include "types/decimal.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

constexpr int kExtraSumDigits = 10;
constexpr int kExtraAverageDigits = 4;
/// Spark averages decimals whose result has no more digits than this as doubles, which shows at ties.
constexpr int kDoubleDigits = 15;

/// Null for a group without values, or one for which `result_of` gives nothing.
template <typename T, typename Total, typename ResultOf>
Vector results_of(const DataType& type, const Totals<Total>& state, const ResultOf& result_of) {
  Vector results = Vector::allocate(type, state.counts.size());
  T* values = results.mutable_values<T>();
  for (size_t group = 0; group < results.size(); ++group) {
    const std::optional<T> result =
        state.counts[group] > 0 ? result_of(state.totals[group], state.counts[group]) : std::optional<T>();
    values[group] = result.value_or(T{0});
    if (!result) results.mutable_validity()[group] = 0;
  }
  return results;
}

/// What to do with a total that does not fit its type.
struct Overflow {
  OnFault policy;
  DataType type;

  /// Legacy mode wraps integers around, but nulls decimals and never tolerates an interval.
  static Overflow of(const CallSite& site, const DataType& total_type) {
    if (site.name.starts_with("try_")) return {OnFault::Null, total_type};
    if (site.ansi() || total_type.is_ansi_interval()) return {OnFault::Raise, total_type};
    return {total_type.is(TypeKind::Decimal) ? OnFault::Null : OnFault::KeepValue, total_type};
  }

  std::optional<Int128> check(Int128 total, bool fits, std::string_view condition = "ARITHMETIC_OVERFLOW") const {
    if (fits || policy == OnFault::KeepValue) return total;
    if (policy == OnFault::Null) return std::nullopt;
    fail(type.is_ansi_interval() ? "INTERVAL_ARITHMETIC_OVERFLOW.WITH_SUGGESTION" : condition,
         "A sum or an average does not fit in {}. `try_sum` and `try_avg` give null instead.", type.sql());
  }
};

DataType with_more_digits(const DataType& decimal, int digits, int scale) {
  return DataType::decimal(std::min(decimal.precision() + digits, DataType::kMaxPrecision),
                           std::min(decimal.scale() + scale, DataType::kMaxPrecision));
}

/// Results of a type stored as an integer, from totals that must fit that type too.
template <typename ResultOf>
TotalsFinisher<Int128> integer_results(const Overflow& overflow, const ResultOf& result_of) {
  return [=](const Totals<Int128>& state) {
    return with_integer_type(overflow.type.layout(), [&]<typename T>() {
      return results_of<T>(overflow.type, state, [&](Int128 total, int64_t count) -> std::optional<T> {
        if (!overflow.check(total, total == static_cast<T>(total))) return std::nullopt;
        return static_cast<T>(result_of(total, count));
      });
    });
  };
}

/// Narrow whenever the values allow.
template <typename ResultOf>
TotalsFinisher<Int128> decimal_results(const DataType& type, const ResultOf& result_of) {
  return [=](const Totals<Int128>& state) {
    const Vector wide = results_of<Int128>(DataType::decimal(DataType::kMaxPrecision, 0), state, result_of);
    const std::span values(wide.values<Int128>(), wide.size());
    if (!std::ranges::all_of(values, [](Int128 value) { return value == static_cast<int64_t>(value); }))
      return wide.with_type(type);
    const BufferOf<int64_t> narrow(values.size());
    std::ranges::copy(values, narrow.data());
    return Vector::narrow(type, values.size(), narrow.buffer(), wide.validity_buffer());
  };
}

void expect_summable(const CallSite& site) {
  site.expect_count(1);
  const DataType& type = site.type(0);
  const bool becomes_double = type.is(TypeKind::String) || type.is(TypeKind::Null) || type.is(TypeKind::Timestamp);
  if (!type.is_numeric() && !type.is_ansi_interval() && !becomes_double) {
    site.reject(0, "a number or an interval");
  }
}

AggregateBinding bind_sum(const CallSite& site, const AggregateOptions& /*options*/) {
  expect_summable(site);
  const DataType& input = site.type(0);
  if (input.is(TypeKind::Decimal)) {
    const DataType result = with_more_digits(input, kExtraSumDigits, 0);
    return bind_exact_totals(input, result,
                             decimal_results(result, [overflow = Overflow::of(site, result)](Int128 total, int64_t) {
                               return overflow.check(total, fits_precision(total, overflow.type.precision()));
                             }));
  }
  if (input.is_integral() || input.is_ansi_interval()) {
    const DataType result = input.is_integral() ? TypeKind::Long : input;
    return bind_exact_totals(input, result,
                             integer_results(Overflow::of(site, result), [](Int128 total, int64_t) { return total; }));
  }
  return bind_double_totals([](const Totals<double>& state) {
    return results_of<double>(TypeKind::Double, state, [](double total, int64_t) { return total; });
  });
}

template <typename Total>
Vector double_averages(const Totals<Total>& state, double unit = 1) {
  return results_of<double>(TypeKind::Double, state, [unit](Total total, int64_t count) {
    return static_cast<double>(total) / static_cast<double>(count) / unit;
  });
}

AggregateBinding bind_decimal_average(const CallSite& site) {
  const DataType& input = site.type(0);
  const DataType result = with_more_digits(input, kExtraAverageDigits, kExtraAverageDigits);
  if (result.precision() <= kDoubleDigits) {
    return bind_exact_totals(input, result, [=](const Totals<Int128>& state) {
      const Vector averages = double_averages(state, static_cast<double>(kPowersOfTen[input.scale()]));
      return cast_vector(averages, result, CastMode::Legacy, *Settings::defaults());
    });
  }
  const Overflow overflow = Overflow::of(site, result);
  const Int128 factor = kPowersOfTen[result.scale() - input.scale()];
  return bind_exact_totals(
      input, result, decimal_results(result, [=](Int128 total, int64_t count) {
        // Dividing before scaling keeps every step within 128 bits.
        Int128 average = 0;
        const Int128 fraction = divide_half_up<Int128>(total % count * factor, count);
        const bool overflowed = total == kOverflowedTotal || __builtin_mul_overflow(total / count, factor, &average) ||
                                __builtin_add_overflow(average, fraction, &average);
        const bool total_fits = fits_precision(total, DataType::kMaxPrecision);
        return overflow.check(average, !overflowed && fits_precision(average, result.precision()),
                              total_fits ? "NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION" : "ARITHMETIC_OVERFLOW");
      }));
}

AggregateBinding bind_average(const CallSite& site, const AggregateOptions& /*options*/) {
  expect_summable(site);
  const DataType& input = site.type(0);
  if (input.is(TypeKind::Decimal)) return bind_decimal_average(site);
  if (input.is_ansi_interval()) {
    const DataType result(input.kind());
    return bind_exact_totals(input, result, integer_results(Overflow::of(site, result), &divide_half_up<Int128>));
  }
  // Spark adds doubles, which is exact for anything shorter than a long.
  if (input.is_integral() && !input.is(TypeKind::Long)) {
    return bind_exact_totals(input, TypeKind::Double,
                             [](const Totals<Int128>& state) { return double_averages(state); });
  }
  return bind_double_totals([](const Totals<double>& state) { return double_averages(state); });
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("sum", bind_sum);
  registry.alias("sum", {"try_sum"});
  registry.add_aggregate("avg", bind_average);
  registry.alias("avg", {"mean", "try_avg"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
