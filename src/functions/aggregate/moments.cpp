// Variance and its relatives, by the running formulas that Spark uses (Welford's, and Pébay's for merging).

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

  void add(double value) {
    const double distance = value - mean;
    const double shift = distance / ++count;
    mean += shift;
    squares += distance * (distance - shift);
  }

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

struct Shape : Variance {
  double cubes = 0;
  double fourths = 0;

  void add(double value) {
    const double distance = value - mean;
    Variance::add(value);
    const double shift = distance / count;
    cubes = cubes - (3 * shift * squares) + (distance * ((distance * distance) - (shift * shift)));
    fourths = fourths - (4 * shift * cubes) - (6 * (shift * shift) * squares) +
              (distance * ((distance * (distance * distance)) - (shift * (shift * shift))));
  }

  void merge(const Shape& other) {
    const double own = count;
    const double added = other.count;
    const double distance = other.mean - mean;
    const double shift = shift_toward(other);
    fourths = fourths + other.fourths +
              (shift * shift * shift * distance * own * added * ((own * own) - (own * added) + (added * added))) +
              (6 * shift * shift * ((own * own * other.squares) + (added * added * squares))) +
              (4 * shift * ((own * other.cubes) - (added * cubes)));
    cubes = cubes + other.cubes + (shift * shift * distance * own * added * (own - added)) +
            (3 * shift * ((own * other.squares) - (added * squares)));
    Variance::merge(other);
  }
};

struct Covariance {
  Variance first;
  Variance second;
  /// The sum of the products of both distances from the means.
  double products = 0;

  void merge(const Covariance& other) {
    const double distance = other.first.mean - first.mean;
    products =
        products + other.products + (distance * second.shift_toward(other.second) * first.count * other.first.count);
    first.merge(other.first);
    second.merge(other.second);
  }
};

// Spark's two ways to add a pair, which differ in the last digits.

struct Correlation : Covariance {
  void add(double left, double right) {
    const double distance = left - first.mean;
    advance(first, left);
    advance(second, right);
    products += distance * (right - second.mean);
  }

  static void advance(Variance& side, double value) {
    const double distance = value - side.mean;
    side.mean += distance / ++side.count;
    side.squares += distance * (value - side.mean);
  }
};

/// `first` is of x, and `second` of y.
struct Regression : Covariance {
  void add(double y, double x) {
    const double distance = x - first.mean;
    first.add(x);
    second.add(y);
    products += distance * (y - second.mean);
  }

  Statistic slope() const { return first.squares == 0 ? Statistic() : products / first.squares; }
};

Statistic per(double sum, double count) { return count > 0 ? Statistic(sum / count) : std::nullopt; }
Statistic root(Statistic variance) { return variance ? Statistic(std::sqrt(*variance)) : std::nullopt; }
Statistic if_any(const Covariance& state, double value) {
  return state.first.count > 0 ? Statistic(value) : std::nullopt;
}

Statistic correlation(const Correlation& state, bool ansi) {
  if (state.first.count < 2) return std::nullopt;
  const double spread = std::sqrt(state.first.squares * state.second.squares);
  if (spread == 0 && ansi) fail("DIVIDE_BY_ZERO", "`corr` divides by zero, since one of its arguments never varies.");
  return spread == 0 ? Statistic() : state.products / spread;
}

Statistic determination(const Correlation& state) {
  if (state.second.squares == 0) return std::nullopt;
  if (state.first.squares == 0) return 1;
  const double correlation = state.products / std::sqrt(state.first.squares * state.second.squares);
  return correlation * correlation;
}

Statistic intercept(const Regression& state) {
  const Statistic slope = state.slope();
  return slope ? Statistic(state.second.mean - (*slope * state.first.mean)) : std::nullopt;
}

Statistic skewness(const Shape& state) {
  if (state.squares == 0) return std::nullopt;
  return std::sqrt(state.count) * state.cubes / std::sqrt(state.squares * state.squares * state.squares);
}

Statistic kurtosis(const Shape& state) {
  if (state.squares == 0) return std::nullopt;
  return (state.count * state.fourths / (state.squares * state.squares)) - 3;
}

/// Before version 3.1, Spark gave NaN for values that are too few or too alike.
bool was_nan(const Variance& state) { return state.count > 0; }
bool was_nan(const Covariance& state) { return state.first.count == 1; }

template <typename State>
AggregateBinding bind_statistic(const CallSite& site, std::function<Statistic(const State&)> statistic) {
  constexpr bool kTakesPairs = std::is_base_of_v<Covariance, State>;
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
  return bind_statistic<Correlation>(site,
                                     [ansi = site.ansi()](const auto& state) { return correlation(state, ansi); });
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
  add<Correlation>(registry, "covar_pop", [](const auto& state) { return per(state.products, state.first.count); });
  add<Correlation>(registry, "covar_samp",
                   [](const auto& state) { return per(state.products, state.first.count - 1); });
  add(registry, "regr_r2", determination);
  add<Correlation>(registry, "regr_sxy", [](const auto& state) { return if_any(state, state.products); });
  add<Regression>(registry, "regr_sxx", [](const auto& state) { return if_any(state, state.first.squares); });
  add<Regression>(registry, "regr_syy", [](const auto& state) { return if_any(state, state.second.squares); });
  add<Regression>(registry, "regr_slope", [](const auto& state) { return state.slope(); });
  add(registry, "regr_intercept", intercept);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
