// Variance and its relatives, by Pébay's formulas. Their last digits depend on how rows are partitioned. Each row is
// merged in as a partition of its own, which is what Spark does with a small local table.

#include <cmath>
#include <optional>

#include "functions/aggregate/fixed_state.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

using Statistic = std::optional<double>;

struct Variance {
  double count = 0;
  double mean = 0;
  /// The sum of the squared distances from the mean.
  double squares = 0;

  void add(double value) { merge({1, value}); }

  void merge(const Variance& other) {
    const double distance = other.mean - mean;
    const double shift = shift_toward(other);
    squares = squares + other.squares + (distance * shift * count * other.count);
    mean += shift * other.count;
    count += other.count;
  }

  /// How far each of the other's values moves the mean.
  double shift_toward(const Variance& other) const {
    return count + other.count == 0 ? 0 : (other.mean - mean) / (count + other.count);
  }
};

struct Shape {
  Variance spread;
  double cubes = 0;
  double fourths = 0;

  void add(double value) { merge({{1, value}}); }

  void merge(const Shape& other) {
    const double own = spread.count;
    const double added = other.spread.count;
    const double distance = other.spread.mean - spread.mean;
    const double shift = spread.shift_toward(other.spread);
    fourths = fourths + other.fourths +
              (shift * shift * shift * distance * own * added * ((own * own) - (own * added) + (added * added))) +
              (6 * shift * shift * ((own * own * other.spread.squares) + (added * added * spread.squares))) +
              (4 * shift * ((own * other.cubes) - (added * cubes)));
    cubes = cubes + other.cubes + (shift * shift * distance * own * added * (own - added)) +
            (3 * shift * ((own * other.spread.squares) - (added * spread.squares)));
    spread.merge(other.spread);
  }
};

/// In a regression, `first` is of y and `second` of x.
struct Covariance {
  Variance first;
  Variance second;
  /// The sum of the products of both distances from the means.
  double products = 0;

  void add(double left, double right) { merge({{1, left}, {1, right}}); }

  void merge(const Covariance& other) {
    const double distance = other.first.mean - first.mean;
    products =
        products + other.products + (distance * second.shift_toward(other.second) * first.count * other.first.count);
    first.merge(other.first);
    second.merge(other.second);
  }
};

Statistic per(double sum, double count) { return count <= 0 ? Statistic() : sum / count; }
Statistic root(Statistic variance) { return variance ? Statistic(std::sqrt(*variance)) : std::nullopt; }
Statistic if_any(const Covariance& state, double value) {
  return state.first.count > 0 ? Statistic(value) : std::nullopt;
}

Statistic correlation(const Covariance& state, bool ansi) {
  if (state.first.count < 2) return std::nullopt;
  const double spread = std::sqrt(state.first.squares * state.second.squares);
  if (spread == 0 && ansi) fail("DIVIDE_BY_ZERO", "`corr` divides by zero, since one of its arguments never varies.");
  return spread == 0 ? Statistic() : state.products / spread;
}

Statistic determination(const Covariance& state) {
  if (state.second.squares == 0) return std::nullopt;
  if (state.first.squares == 0) return 1;
  const double correlation = state.products / std::sqrt(state.first.squares * state.second.squares);
  return correlation * correlation;
}

Statistic slope(const Covariance& state) { return per(state.products, state.second.squares); }

Statistic intercept(const Covariance& state) {
  const Statistic rise = slope(state);
  return rise ? Statistic(state.first.mean - (*rise * state.second.mean)) : std::nullopt;
}

Statistic skewness(const Shape& state) {
  const double squares = state.spread.squares;
  return squares == 0 ? Statistic()
                      : std::sqrt(state.spread.count) * state.cubes / std::sqrt(squares * squares * squares);
}

Statistic kurtosis(const Shape& state) {
  const double squares = state.spread.squares;
  return squares == 0 ? Statistic() : (state.spread.count * state.fourths / (squares * squares)) - 3;
}

/// Before version 3.1, Spark gave NaN for values that are too few or too alike.
bool was_nan(const Variance& state) { return state.count > 0; }
bool was_nan(const Shape& state) { return was_nan(state.spread); }
bool was_nan(const Covariance& state) { return state.first.count == 1; }

template <typename State>
AggregateBinding bind_statistic(const CallSite& site, std::function<Statistic(const State&)> statistic) {
  constexpr bool kTakesPairs = std::is_same_v<Covariance, State>;
  site.expect_count(kTakesPairs ? 2 : 1);
  const std::vector<DataType> parameters(site.size(), TypeKind::Double);
  const bool gives_nan = site.settings.flag("spark.sql.legacy.statisticalAggregate") && !site.name.starts_with("regr");
  const auto finish = [statistic = std::move(statistic), gives_nan](const State& state, VectorBuilder& results) {
    Statistic value = statistic(state);
    if (!value && gives_nan && was_nan(state)) value = std::nan("");
    value ? results.append(*value) : results.append_null();
  };
  if constexpr (kTakesPairs) {
    return bind_fixed_state<State, double, double>(parameters, TypeKind::Double, finish);
  } else {
    return bind_fixed_state<State, double>(parameters, TypeKind::Double, finish);
  }
}

template <typename State>
void add(FunctionRegistry& registry, std::string_view name, Statistic (*statistic)(const State&)) {
  registry.add_aggregate(name, [statistic](const CallSite& site, const AggregateOptions& /*options*/) {
    return bind_statistic<State>(site, statistic);
  });
}

AggregateBinding bind_corr(const CallSite& site, const AggregateOptions& /*options*/) {
  return bind_statistic<Covariance>(site, [ansi = site.ansi()](const auto& state) { return correlation(state, ansi); });
}

void add_functions(FunctionRegistry& registry) {
  add<Variance>(registry, "var_pop", [](const auto& state) { return per(state.squares, state.count); });
  add<Variance>(registry, "var_samp", [](const auto& state) { return per(state.squares, state.count - 1); });
  add<Variance>(registry, "stddev_pop", [](const auto& state) { return root(per(state.squares, state.count)); });
  add<Variance>(registry, "stddev_samp", [](const auto& state) { return root(per(state.squares, state.count - 1)); });
  registry.alias("var_samp", {"variance"});
  registry.alias("stddev_samp", {"stddev", "std"});
  add(registry, "skewness", skewness);
  add(registry, "kurtosis", kurtosis);

  registry.add_aggregate("corr", bind_corr);
  add<Covariance>(registry, "covar_pop", [](const auto& state) { return per(state.products, state.first.count); });
  add<Covariance>(registry, "covar_samp", [](const auto& state) { return per(state.products, state.first.count - 1); });
  add(registry, "regr_r2", determination);
  add<Covariance>(registry, "regr_sxy", [](const auto& state) { return if_any(state, state.products); });
  add<Covariance>(registry, "regr_sxx", [](const auto& state) { return if_any(state, state.second.squares); });
  add<Covariance>(registry, "regr_syy", [](const auto& state) { return if_any(state, state.first.squares); });
  add(registry, "regr_slope", slope);
  add(registry, "regr_intercept", intercept);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
