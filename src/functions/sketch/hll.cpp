#include <cmath>

#include "functions/registry.h"
#include "functions/scalar.h"
#include "functions/sketch/hll_sketch.h"
#include "functions/sketch/sketch_bytes.h"

namespace firesteel {
namespace {

constexpr SizeParameter kLogSize{12, HllSketch::kLeastLogSize, HllSketch::kMostLogSize, "HLL_K_MUST_BE_CONSTANT",
                                 "HLL_INVALID_LG_K"};

void check_sizes(const HllSketch& left, const HllSketch& right, bool may_differ) {
  if (may_differ || left.log_size() == right.log_size()) return;
  fail("HLL_UNION_DIFFERENT_LG_K",
       "Sketches with lgConfigK {} and {} are united only if allowDifferentLgConfigK is true.", left.log_size(),
       right.log_size());
}

/// Takes values if it starts with a sketch. Otherwise it takes sketches, and has the size of the first.
class HllSummary final : public Summary {
 public:
  explicit HllSummary(HllSketch empty) : sketch_(std::move(empty)), takes_values_(true) {}
  explicit HllSummary(bool sizes_may_differ) : sizes_may_differ_(sizes_may_differ) {}

  void add(const Vector& input, size_t row) override {
    if (!takes_values_) {
      merge(input.string_at(row));
    } else if (const std::optional<ItemHash> hash = hash_item(input, row)) {
      sketch_.add(*hash);
    }
  }

  void merge(std::string_view saved) override {
    const HllSketch other = HllSketch::read(saved);
    if (!takes_values_ && !std::exchange(has_size_, true)) sketch_ = HllSketch(other.log_size());
    check_sizes(sketch_, other, sizes_may_differ_);
    sketch_.merge(other);
  }

  void save(std::string& bytes) const override { bytes += sketch_.write(); }
  void finish(VectorBuilder& results) const override { results.append_string(sketch_.write()); }
  size_t bytes() const override { return sketch_.bytes(); }

 private:
  HllSketch sketch_{kLogSize.fallback};
  bool takes_values_ = false;
  bool has_size_ = false;
  bool sizes_may_differ_ = false;
};

AggregateBinding bind_sketch_aggregate(const CallSite& site, const AggregateOptions& /*options*/) {
  using enum TypeKind;
  site.expect_count(1, 2);
  expect_kind(site, 0, {Int, Long, String, Binary}, "an INT, a BIGINT, a string or a binary");
  return bind_summary({site.types(), Binary, Nullable::Never, false, display_with_default(site, 2, "12")},
                      copies_of(HllSummary(HllSketch(kLogSize.read(site, 1)))));
}

AggregateBinding bind_union_aggregate(const CallSite& site, const AggregateOptions& /*options*/) {
  expect_sketches(site, 1, 2);
  if (site.size() == 2) expect_kind(site, 1, {TypeKind::Boolean}, "a boolean");
  return bind_summary({site.types(), TypeKind::Binary, Nullable::Never, false, display_with_default(site, 2, "false")},
                      copies_of(HllSummary(site.size() == 2 && site.constant(1).boolean())));
}

ScalarBinding bind_estimate(const CallSite& site) {
  expect_sketches(site, 1, 1);
  return scalar(
      [](Bytes sketch) -> Checked<int64_t> { return std::llround(HllSketch::read(sketch.bytes).estimate()); });
}

void write_union(const KernelCall& call, size_t row, VectorBuilder& output) {
  const HllSketch left = HllSketch::read(call[0].string_at(row));
  const HllSketch right = HllSketch::read(call[1].string_at(row));
  check_sizes(left, right, call.arguments.size() == 3 && call[2].values<uint8_t>()[row] != 0);
  HllSketch both(std::min(left.log_size(), right.log_size()));
  both.merge(left);
  both.merge(right);
  output.append_string(both.write());
}

ScalarBinding bind_union(const CallSite& site) {
  expect_sketches(site, 2, 3);
  if (site.size() == 3) expect_kind(site, 2, {TypeKind::Boolean}, "a boolean");
  return per_row(site.types(), TypeKind::Binary, write_union).shown_as(display_with_default(site, 3, "false"));
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("hll_sketch_agg", bind_sketch_aggregate);
  registry.add_aggregate("hll_union_agg", bind_union_aggregate);
  registry.add("hll_sketch_estimate", bind_estimate);
  registry.add("hll_union", bind_union);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
