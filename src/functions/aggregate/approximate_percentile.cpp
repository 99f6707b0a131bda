// Greenwald and Khanna's quantile summary, with Spark's choices of when to compress, so that the answers agree.

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "functions/aggregate/prepared_input.h"
#include "functions/aggregate/real_scale.h"
#include "functions/aggregate/summary.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

struct Sample {
  double value;
  /// How many rows lie between the sample before and this one.
  int64_t weight;
  /// How much higher its rank may be than the weights say.
  int64_t doubt;
};
using Samples = std::vector<Sample>;

int64_t total_weight(const Samples& samples) {
  return std::transform_reduce(samples.begin(), samples.end(), int64_t{0}, std::plus<>(), std::mem_fn(&Sample::weight));
}

/// NaN last.
void sort_reals(std::vector<double>& values) {
  constexpr size_t kFewValues = 64;
  const auto numbers_end = std::ranges::partition(values, [](double value) { return std::isfinite(value); }).begin();
  const auto is_less = [](double left, double right) { return compare_reals(left, right) < 0; };
  const auto finite = static_cast<size_t>(numbers_end - values.begin());
  if (finite > kFewValues) {
    hwy::Sorter()(values.data(), finite, hwy::SortAscending());
  } else {
    std::sort(values.begin(), numbers_end);
  }
  std::sort(numbers_end, values.end(), is_less);
  std::inplace_merge(values.begin(), numbers_end, values.end(), is_less);
}

class QuantileSummary final : public Summary {
 public:
  QuantileSummary(double error, std::shared_ptr<const Percentages> percentages)
      : error_(error), percentages_(std::move(percentages)) {}

  void add(const Vector& input, size_t row) override {
    constexpr size_t kMostPending = 50'000;
    constexpr size_t kMostSamples = 10'000;
    pending_.push_back(input.values<double>()[row]);
    if (pending_.size() < kMostPending) return;
    samples_ = with_values(std::exchange(pending_, {}));
    if (samples_.size() >= kMostSamples) samples_ = compress(samples_);
  }

  void save(std::string& bytes) const override { save_values<Sample>(bytes, settled()); }

  void merge(std::string_view saved) override {
    const Samples own = settled();
    const Samples other = load_values<Sample>(saved);
    pending_.clear();
    samples_ = own.empty() ? other : compress(interleave_samples(own, other));
  }

  void finish(VectorBuilder& results) const override {
    const Samples samples = settled();
    if (!samples.empty()) {
      for (const double fraction : percentages_->fractions()) results.child(0).append(quantile(samples, fraction));
    }
    results.end_nested();
  }

  size_t bytes() const override {
    return sizeof(*this) + (pending_.capacity() * sizeof(double)) + (samples_.capacity() * sizeof(Sample));
  }

 private:
  int64_t doubt_after(int64_t rows) const { return static_cast<int64_t>(2 * error_ * static_cast<double>(rows)); }

  Samples settled() const { return pending_.empty() ? samples_ : compress(with_values(pending_)); }

  Samples with_values(std::vector<double> values) const {
    sort_reals(values);
    Samples merged;
    merged.reserve(samples_.size() + values.size());
    int64_t rows = total_weight(samples_);
    auto next = samples_.begin();
    for (const double& value : values) {
      while (next != samples_.end() && next->value <= value) merged.push_back(*next++);
      const bool is_extreme = merged.empty() || (next == samples_.end() && &value == &values.back());
      ++rows;
      merged.push_back({value, 1, is_extreme ? 0 : doubt_after(rows)});
    }
    merged.insert(merged.end(), next, samples_.end());
    return merged;
  }

  /// A sample that falls among the other side's takes on that side's doubt.
  Samples interleave_samples(const Samples& left, const Samples& right) const {
    const int64_t left_doubt = doubt_after(total_weight(left));
    const int64_t right_doubt = doubt_after(total_weight(right));
    Samples merged;
    auto first = left.begin();
    auto second = right.begin();
    while (first != left.end() && second != right.end()) {
      if (first->value < second->value) {
        merged.emplace_back(*first++).doubt += second == right.begin() ? 0 : right_doubt;
      } else {
        merged.emplace_back(*second++).doubt += first == left.begin() ? 0 : left_doubt;
      }
    }
    merged.insert(merged.end(), first, left.end());
    merged.insert(merged.end(), second, right.end());
    return merged;
  }

  /// Folds samples into their successors while the error allows. The least and the greatest stay.
  Samples compress(const Samples& samples) const {
    if (samples.size() < 2) return samples;
    const double limit = 2 * error_ * static_cast<double>(total_weight(samples));
    Samples kept{samples.back()};
    for (size_t index = samples.size() - 2; index > 0; --index) {
      Sample& successor = kept.back();
      if (static_cast<double>(samples[index].weight + successor.weight + successor.doubt) < limit) {
        successor.weight += samples[index].weight;
      } else {
        kept.push_back(samples[index]);
      }
    }
    kept.push_back(samples.front());
    std::ranges::reverse(kept);
    return kept;
  }

  double quantile(const Samples& samples, double fraction) const {
    if (fraction <= error_) return samples.front().value;
    if (fraction >= 1 - error_) return samples.back().value;
    int64_t tolerance = 0;
    for (const Sample& sample : samples) tolerance = std::max(tolerance, (sample.weight + sample.doubt) / 2);
    const auto rank = static_cast<int64_t>(std::ceil(fraction * static_cast<double>(total_weight(samples))));
    int64_t least_rank = 0;
    for (const Sample& sample : samples) {
      least_rank += sample.weight;
      if (least_rank + sample.doubt - tolerance <= rank && rank <= least_rank + tolerance) return sample.value;
    }
    return samples.back().value;
  }

  double error_;
  std::shared_ptr<const Percentages> percentages_;
  std::vector<double> pending_;
  Samples samples_;
};

int64_t accuracy_of(const CallSite& site) {
  constexpr int64_t kDefaultAccuracy = 10'000;
  if (site.size() < 3) return kDefaultAccuracy;
  if (!site.type(2).is_integral() && !site.type(2).is(TypeKind::Null)) site.reject(2, "an integer");
  const int64_t accuracy = constant_as(site, 2, TypeKind::Long).integer();
  if (accuracy <= 0 || accuracy > INT32_MAX) {
    fail("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "The accuracy of `{}` must be a positive INT, not {}.", site.name,
         accuracy);
  }
  return accuracy;
}

AggregateBinding bind_approximate_percentile(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(2, 3);
  const DataType type = scalable_parameter(site);
  const auto percentages = std::make_shared<const Percentages>(site, 1);
  const Signature signature{.type = percentages->result_type(type),
                            .nullability = Nullable::Always,
                            .display = site.size() == 2 ? fmt::format("{}({{*}}, 10000)", site.name) : ""};
  const AggregateBinding binding = bind_summary(
      signature, copies_of(QuantileSummary(1 / static_cast<double>(accuracy_of(site)), percentages)),
      DataType::array(TypeKind::Double), [=](const Vector& lists) { return percentages->results(lists, type); });
  std::vector<DataType> parameters{type, percentages->parameter(), TypeKind::Long};
  parameters.resize(site.size());
  return with_prepared_input(binding, parameters, [](std::span<const Vector> values) { return to_reals(values[0]); });
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("percentile_approx", bind_approximate_percentile);
  registry.alias("percentile_approx", {"approx_percentile"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
