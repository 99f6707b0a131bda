// count_min_sketch, in the big-endian form that Spark's CountMinSketch class reads.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "functions/aggregate/real_scale.h"
#include "functions/hash/murmur3.h"
#include "functions/random/generators.h"
#include "functions/registry.h"
#include "functions/sketch/sketch_bytes.h"

namespace firesteel {
namespace {

constexpr double kMostCounters = 1 << 27;

class CountMin final : public Summary {
 public:
  CountMin(uint32_t depth, uint32_t width, int32_t seed) : width_(width), multipliers_(depth) {
    JavaRandom random(seed);
    for (int64_t& multiplier : multipliers_) multiplier = random.next_below(INT32_MAX);
  }

  void add(const Vector& input, size_t row) override {
    counts_.resize(counter_count());
    input.layout() == Layout::String ? add_bytes(input.string_at(row)) : add_integer(input.values<uint64_t>()[row]);
  }

  void save(std::string& bytes) const override { save_values<int64_t>(bytes, counts_); }

  void merge(std::string_view saved) override {
    counts_.resize(counter_count());
    std::ranges::transform(counts_, load_values<int64_t>(saved), counts_.begin(), std::plus<>());
  }

  void finish(VectorBuilder& results) const override {
    constexpr uint32_t kVersion = 1;
    std::vector<int64_t> counts = counts_;
    counts.resize(counter_count());
    const int64_t total = std::reduce(counts.begin(), counts.begin() + width_);
    std::string bytes;
    write_values(bytes, __builtin_bswap32(kVersion), __builtin_bswap64(total),
                 __builtin_bswap32(static_cast<uint32_t>(multipliers_.size())), __builtin_bswap32(width_));
    for (const int64_t multiplier : multipliers_) write_values(bytes, __builtin_bswap64(multiplier));
    for (const int64_t count : counts) write_values(bytes, __builtin_bswap64(count));
    results.append_string(bytes);
  }

  size_t bytes() const override { return sizeof(*this) + (counts_.size() * sizeof(int64_t)); }

 private:
  size_t counter_count() const { return multipliers_.size() * width_; }

  void add_integer(uint64_t value) {
    for (size_t line = 0; line < multipliers_.size(); ++line) {
      const uint64_t product = multipliers_[line] * value;
      ++counts_[(line * width_) + (((product + (product >> 32)) & INT32_MAX) % width_)];
    }
  }

  void add_bytes(std::string_view bytes) {
    const uint32_t first = Murmur3::of_bytes(bytes, 0);
    const uint32_t step = Murmur3::of_bytes(bytes, first);
    for (size_t line = 0; line < multipliers_.size(); ++line) {
      ++counts_[(line * width_) + std::abs(static_cast<int32_t>(first + (line * step)) % static_cast<int32_t>(width_))];
    }
  }

  uint32_t width_;
  std::vector<int64_t> multipliers_;
  /// A line of `width_` for each multiplier.
  std::vector<int64_t> counts_;
};

AggregateBinding bind_count_min_sketch(const CallSite& site, const AggregateOptions& /*options*/) {
  using enum TypeKind;
  site.expect_count(4);
  expect_kind(site, 0, {Byte, Short, Int, Long, String, Binary}, "an integer, a string or a binary");
  expect_kind(site, 1, {Double}, "a DOUBLE");
  expect_kind(site, 2, {Double}, "a DOUBLE");
  expect_kind(site, 3, {Int, Long}, "an INT or a BIGINT");
  const double width = std::ceil(2 / constant_as(site, 1, Double).real());
  const double depth = std::ceil(-std::log1p(-constant_as(site, 2, Double).real()) / std::log(2.0));
  if (!(width >= 1 && depth >= 1 && width * depth <= kMostCounters)) {
    fail("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE",
         "`{}` needs a positive error and a confidence between 0 and 1, which together take at most 1 GiB.", site.name);
  }
  std::vector<DataType> parameters = site.types();
  if (parameters[0].is_integral()) parameters[0] = Long;
  const auto seed = static_cast<int32_t>(constant_as(site, 3, Long).integer());
  return bind_summary({parameters, Binary, Nullable::Never},
                      copies_of(CountMin(static_cast<uint32_t>(depth), static_cast<uint32_t>(width), seed)));
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("count_min_sketch", bind_count_min_sketch).named_parameters = {
      {"column"}, {"epsilon"}, {"confidence"}, {"seed"}};
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
