#include <algorithm>
#include <cmath>

#include "functions/registry.h"
#include "functions/scalar.h"
#include "functions/sketch/kll_sketch.h"
#include "functions/sketch/sketch_bytes.h"

namespace firesteel {
namespace {

constexpr SizeParameter kWidth{200, 8, 65'535, "DATATYPE_MISMATCH.NON_FOLDABLE_INPUT",
                               "DATATYPE_MISMATCH.TYPE_CHECK_FAILURE_WITH_HINT"};

/// Takes values or sketches. Without a width of its own it has that of the first sketch.
template <typename T>
class KllSummary final : public Summary {
 public:
  KllSummary(int width, bool has_width) : sketch_(width), has_width_(has_width) {}

  void add(const Vector& input, size_t row) override {
    input.type().is(TypeKind::Binary) ? merge(input.string_at(row)) : sketch_.add(input.values<T>()[row]);
  }

  void merge(std::string_view saved) override {
    const KllSketch<T> other = KllSketch<T>::read(saved);
    if (!std::exchange(has_width_, true)) sketch_ = KllSketch<T>(other.width());
    sketch_.merge(other);
  }

  void save(std::string& bytes) const override { bytes += sketch_.write(); }
  void finish(VectorBuilder& results) const override { results.append_string(sketch_.write()); }
  size_t bytes() const override { return sketch_.bytes(); }

 private:
  KllSketch<T> sketch_;
  bool has_width_;
};

template <typename T>
AggregateBinding bind_aggregate(const CallSite& site, const AggregateOptions& /*options*/) {
  constexpr TypeKind kItem = row_loop::kind_of<T>();
  const bool takes_sketches = site.name.starts_with("kll_merge");
  takes_sketches ? expect_sketches(site, 1, 2) : site.expect_count(1, 2);
  std::vector<DataType> parameters = site.types();
  if (!takes_sketches) {
    const bool same_family = kItem == TypeKind::Long ? site.type(0).is_integral() : site.type(0).is_floating();
    if (!same_family || site.type(0).kind() > kItem) site.reject(0, DataType(kItem).sql());
    parameters[0] = kItem;
  }
  return bind_summary({parameters, TypeKind::Binary, Nullable::Never},
                      copies_of(KllSummary<T>(kWidth.read(site, 1), !takes_sketches || site.size() == 2)));
}

template <typename T>
using Steps = std::vector<typename KllSketch<T>::Step>;

template <typename T>
T quantile(const Steps<T>& steps, double fraction) {
  if (!(fraction >= 0 && fraction <= 1))
    fail("KLL_SKETCH_INVALID_QUANTILE_RANGE", "A rank is between 0 and 1, and not {}.", fraction);
  // Rounding first keeps 0.07 of 100 values from being the eighth.
  const double position = std::round(fraction * static_cast<double>(steps.back().rank) * 1e7) / 1e7;
  const uint64_t rank = std::min(static_cast<uint64_t>(std::ceil(position)), steps.back().rank);
  return std::ranges::lower_bound(steps, rank, {}, &KllSketch<T>::Step::rank)->item;
}

template <typename T>
double rank(const Steps<T>& steps, T item) {
  const auto above = std::ranges::upper_bound(steps, item, {}, &KllSketch<T>::Step::item);
  return above == steps.begin() ? 0
                                : static_cast<double>(std::prev(above)->rank) / static_cast<double>(steps.back().rank);
}

/// Answers one constant question, or an array of them.
template <typename T, typename Question, typename Answer>
ScalarBinding bind_query(const CallSite& site, Answer (*answer)(const Steps<T>&, Question)) {
  site.expect_count(2);
  site.constant(1);
  const bool is_array = site.type(1).is(TypeKind::Array);
  const DataType question = row_loop::kind_of<Question>();
  const DataType result = row_loop::kind_of<Answer>();
  const auto writer = [=](const KernelCall& call, size_t row, VectorBuilder& output) {
    const Steps<T> steps = KllSketch<T>::read(call[0].string_at(row)).steps();
    const ListEntry entry = is_array ? call[1].values<ListEntry>()[row] : ListEntry{static_cast<Row>(row), 1};
    const Vector& questions = is_array ? call[1].child(0) : call[1];
    for (Row item = entry.offset; item < entry.offset + entry.size; ++item) {
      (is_array ? output.child(0) : output)
          .append(answer(steps, questions.is_valid(item) ? questions.values<Question>()[item] : 0));
    }
    if (is_array) output.end_nested();
  };
  return per_row({TypeKind::Binary, is_array ? DataType::array(question) : question},
                 is_array ? DataType::array(result, false) : result, writer);
}

template <typename T>
void write_merged(const KernelCall& call, size_t row, VectorBuilder& output) {
  KllSketch<T> sketch = KllSketch<T>::read(call[0].string_at(row));
  sketch.merge(KllSketch<T>::read(call[1].string_at(row)));
  output.append_string(sketch.write());
}

template <typename T>
Checked<int64_t> count_values(Bytes sketch) {
  return static_cast<int64_t>(KllSketch<T>::read(sketch.bytes).count());
}

template <typename T>
Checked<std::string> describe(Bytes sketch) {
  return KllSketch<T>::read(sketch.bytes).describe();
}

template <typename T>
void add_functions_for(FunctionRegistry& registry, const std::string& suffix) {
  registry.add_aggregate("kll_sketch_agg_" + suffix, bind_aggregate<T>);
  registry.add_aggregate("kll_merge_agg_" + suffix, bind_aggregate<T>);
  registry.add("kll_sketch_get_quantile_" + suffix,
               [](const CallSite& site) { return bind_query<T>(site, quantile<T>); });
  registry.add("kll_sketch_get_rank_" + suffix, [](const CallSite& site) { return bind_query<T>(site, rank<T>); });
  registry.add("kll_sketch_get_n_" + suffix, {scalar<count_values<T>>()});
  registry.add("kll_sketch_to_string_" + suffix, {scalar<describe<T>>()});
  registry.add("kll_sketch_merge_" + suffix,
               {per_row({TypeKind::Binary, TypeKind::Binary}, TypeKind::Binary, write_merged<T>)});
}

void add_functions(FunctionRegistry& registry) {
  add_functions_for<int64_t>(registry, "bigint");
  add_functions_for<float>(registry, "float");
  add_functions_for<double>(registry, "double");
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
