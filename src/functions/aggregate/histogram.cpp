// Ben-Haim and Tom-Tov's streaming histogram.

#include <algorithm>

#include "functions/aggregate/prepared_input.h"
#include "functions/aggregate/real_scale.h"
#include "functions/aggregate/summary.h"
#include "functions/random/generators.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

struct Bin {
  double center;
  double height;
};

class Histogram final : public Summary {
 public:
  explicit Histogram(size_t most_bins) : most_bins_(most_bins) {}

  void add(const Vector& input, size_t row) override {
    const double value = input.values<double>()[row];
    const auto bin = std::ranges::lower_bound(bins_, value, is_less, &Bin::center);
    if (bin != bins_.end() && bin->center == value) {
      ++bin->height;
    } else {
      bins_.insert(bin, {value, 1});
      trim();
    }
  }

  void save(std::string& bytes) const override { save_values<Bin>(bytes, bins_); }

  void merge(std::string_view saved) override {
    std::ranges::copy(load_values<Bin>(saved), std::back_inserter(bins_));
    std::ranges::stable_sort(bins_, is_less, &Bin::center);
    trim();
  }

  void finish(VectorBuilder& results) const override {
    VectorBuilder& items = results.child(0);
    for (const Bin& bin : bins_) {
      items.child(0).append(bin.center);
      items.child(1).append(bin.height);
      items.end_nested();
    }
    bins_.empty() ? results.append_null() : results.end_nested();
  }

  size_t bytes() const override { return sizeof(*this) + (bins_.capacity() * sizeof(Bin)); }

 private:
  static bool is_less(double left, double right) { return compare_reals(left, right) < 0; }

  size_t closest_pair() {
    size_t closest = 0;
    double least_gap = bins_[1].center - bins_[0].center;
    int ties = 1;
    for (size_t index = 1; index + 1 < bins_.size(); ++index) {
      const double gap = bins_[index + 1].center - bins_[index].center;
      if (gap < least_gap) ties = 1;
      if (gap < least_gap || (gap == least_gap && tie_breaker_.next_double() <= 1.0 / ++ties)) {
        closest = index;
        least_gap = gap;
      }
    }
    return closest;
  }

  void trim() {
    while (bins_.size() > most_bins_) {
      const auto left = bins_.begin() + static_cast<ptrdiff_t>(closest_pair());
      const auto right = left + 1;
      const double height = left->height + right->height;
      *left = {(left->center * (left->height / height)) + (right->center / height * right->height), height};
      bins_.erase(right);
    }
  }

  size_t most_bins_;
  std::vector<Bin> bins_;
  /// Chooses among pairs that are equally close, with Spark's fixed seed.
  JavaRandom tie_breaker_{31183};
};

DataType histogram_type(const DataType& center) {
  return DataType::array(DataType::structure({{"x", center}, {"y", TypeKind::Double}}));
}

Vector with_centers_as(const Vector& histograms, const DataType& center) {
  const DataType type = histogram_type(center);
  const Vector& bins = histograms.child(0);
  const Vector items =
      Vector::flat(type.element(), bins.size(), {}, {}, {from_reals(bins.child(0), center), bins.child(1)});
  return Vector::flat(type, histograms.size(), histograms.values_buffer(), histograms.validity_buffer(), {items});
}

AggregateBinding bind_histogram(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(2);
  const DataType type = scalable_parameter(site);
  const int64_t bins = constant_as(site, 1, TypeKind::Int).integer();
  if (bins < 2) fail("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "A histogram needs at least 2 bins, not {}.", bins);
  AggregateBinding binding = bind_summary(
      {.type = histogram_type(type), .nullability = Nullable::Always}, copies_of(Histogram(bins)),
      histogram_type(TypeKind::Double), [type](const Vector& histograms) { return with_centers_as(histograms, type); });
  binding.order_sensitive = true;
  return with_prepared_input(binding, {type, TypeKind::Int},
                             [](std::span<const Vector> values) { return to_reals(values[0]); });
}

void add_functions(FunctionRegistry& registry) { registry.add_aggregate("histogram_numeric", bind_histogram); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
