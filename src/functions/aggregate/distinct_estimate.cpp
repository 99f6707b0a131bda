// approx_count_distinct: HyperLogLog++ over Spark's own hash, so that the counts agree.

#include "functions/aggregate/distinct_estimate.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "functions/aggregate/distinct_estimate_bias.h"
#include "functions/aggregate/prepared_input.h"
#include "functions/aggregate/real_scale.h"
#include "functions/aggregate/summary.h"
#include "functions/hash/spark_hash.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

constexpr int kLeastPrecision = 4;
/// Spark has no limit of its own, but runs out of memory sooner.
constexpr int kMostPrecision = 26;

/// The mean bias of the six nearest points.
double bias_at(double estimate, int precision) {
  constexpr ptrdiff_t kNeighbours = 6;
  const std::span<const BiasPoint> points = bias_points(precision);
  if (points.empty()) return 0;
  const ptrdiff_t nearest = std::ranges::lower_bound(points, estimate, {}, &BiasPoint::estimate) - points.begin();
  ptrdiff_t low = std::max<ptrdiff_t>(nearest - kNeighbours + 1, 0);
  ptrdiff_t high = std::min(low + kNeighbours, std::ssize(points));
  const auto distance = [&](ptrdiff_t index) { return std::abs(estimate - points[index].estimate); };
  for (; high < std::ssize(points) && distance(high) < distance(low); ++high) ++low;
  double sum = 0;
  for (ptrdiff_t index = low; index < high; ++index) sum += points[index].bias;
  return sum / static_cast<double>(high - low);
}

class HyperLogLog final : public Summary {
 public:
  explicit HyperLogLog(int precision) : precision_(precision) {}

  void add(const Vector& input, size_t row) override {
    const uint64_t hash = input.values<uint64_t>()[row];
    const int rank = std::countl_zero((hash << precision_) | (uint64_t{1} << (precision_ - 1))) + 1;
    char& held = registers()[hash >> (64 - precision_)];
    held = std::max(held, static_cast<char>(rank));
  }

  void save(std::string& bytes) const override { bytes += registers_; }
  void merge(std::string_view saved) override {
    std::ranges::transform(saved, registers(), registers().begin(), std::ranges::max);
  }
  void finish(VectorBuilder& results) const override {
    results.append<int64_t>(registers_.empty() ? 0 : std::llround(estimate_from_registers(registers_)));
  }
  size_t bytes() const override { return sizeof(*this) + registers_.size(); }

 private:
  std::string& registers() {
    if (registers_.empty()) registers_.resize(size_t{1} << precision_);
    return registers_;
  }

  int precision_;
  std::string registers_;
};

int precision_of(const CallSite& site) {
  constexpr double kDefaultDeviation = 0.05;
  const double deviation = site.size() == 1 ? kDefaultDeviation : constant_as(site, 1, TypeKind::Double).real();
  const double precision = std::ceil(2 * std::log(1.106 / deviation) / std::log(2.0));
  if (!(precision >= kLeastPrecision && precision <= kMostPrecision)) {
    fail("FAILED_FUNCTION_CALL", "The relative deviation of `{}` must be between 0.00014 and 0.39, not {}.", site.name,
         deviation);
  }
  return static_cast<int>(precision);
}

Vector hash_values(std::span<const Vector> arguments) {
  const size_t rows = arguments[0].size();
  const BufferOf<uint64_t> hashes(rows);
  xxhash64_rows(arguments.first(1), rows, hashes.data());
  return Vector::flat(TypeKind::Long, rows, hashes.buffer(), arguments[0].validity_buffer());
}

AggregateBinding bind_approx_count_distinct(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1, 2);
  const Signature signature{
      .type = TypeKind::Long, .nullability = Nullable::Never, .display = "approx_count_distinct({0})"};
  return with_prepared_input(bind_summary(signature, copies_of(HyperLogLog(precision_of(site)))), site.types(),
                             hash_values);
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("approx_count_distinct", bind_approx_count_distinct);
}

const FunctionFamily kFamily(add_functions);

}  // namespace

double estimate_from_registers(std::string_view registers) {
  const int precision = std::countr_zero(registers.size());
  constexpr std::array kSmallAlphas{0.673, 0.697, 0.709};
  const auto count = static_cast<double>(registers.size());
  const auto index = static_cast<size_t>(precision - kLeastPrecision);
  const double alpha = index < kSmallAlphas.size() ? kSmallAlphas[index] : 0.7213 / (1 + (1.079 / count));
  double sum = 0;
  for (const char rank : registers) sum += 1 / static_cast<double>(uint64_t{1} << rank);
  const double raw = alpha * count * count / sum;
  // Few values are better told from how many registers are still empty.
  const auto empty = static_cast<double>(std::ranges::count(registers, 0));
  if (empty > 0 && raw <= 2.5 * count) return count * std::log(count / empty);
  return raw < 5 * count ? raw - bias_at(raw, precision) : raw;
}

}  // namespace firesteel
