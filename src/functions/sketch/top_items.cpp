// approx_top_k and its parts.

#include "functions/aggregate/prepared_input.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "functions/sketch/frequent_items.h"
#include "functions/sketch/sketch_bytes.h"

namespace firesteel {
namespace {

constexpr int kDefaultTop = 5;
constexpr int kDefaultTracked = 10'000;
constexpr int kMostTracked = 1'000'000;
/// `approx_top_k_combine` then tracks as many items as its inputs do.
constexpr int kTrackedByInputs = -1;

DataType top_type(const DataType& item) {
  return DataType::array(DataType::structure({{"item", item}, {"count", TypeKind::Long, false}}), false);
}

DataType state_type(const DataType& item) {
  return DataType::structure({{"sketch", TypeKind::Binary, false},
                              {"maxItemsTracked", TypeKind::Int, false},
                              {"itemDataType", item},
                              {"itemDataTypeDDL", TypeKind::String, false}});
}

void check_top(int top, int tracked) {
  if (top <= tracked) return;
  fail("APPROX_TOP_K_MAX_ITEMS_TRACKED_LESS_THAN_K", "The top {} items cannot come from the {} that are tracked.", top,
       tracked);
}

/// Its input is structs: of one item, or states. Its result is the top items, or a state if `top` is 0.
class TopItems final : public Summary {
 public:
  TopItems(int tracked, int top) : tracked_(tracked), top_(top), items_(tracked > 0 ? tracked : kDefaultTracked) {}

  void add(const Vector& input, size_t row) override {
    if (input.children().size() == 1) {
      items_.add(input.child(0), row);
    } else {
      merge_state(input.child(0).string_at(row), input.child(1).values<int32_t>()[row]);
    }
  }

  void save(std::string& bytes) const override {
    write_values(bytes, tracked_);
    items_.write(bytes);
  }

  void merge(std::string_view saved) override {
    merge_state(saved.substr(sizeof(int)), load_values<int>(saved.substr(0, sizeof(int))).front());
  }

  void finish(VectorBuilder& results) const override {
    top_ > 0 ? items_.append_top(top_, results) : append_state(results);
  }

  size_t bytes() const override { return items_.bytes(); }

 private:
  void merge_state(std::string_view sketch, int tracked) {
    if (tracked_ == kTrackedByInputs) {
      tracked_ = std::clamp(tracked, 1, kMostTracked);
      items_ = FrequentItems(tracked_);
      follows_inputs_ = true;
    }
    if (follows_inputs_ && tracked != tracked_) {
      fail("APPROX_TOP_K_SKETCH_SIZE_NOT_MATCH",
           "States that track {} and {} items are combined only if a size is given.", tracked_, tracked);
    }
    items_.merge(sketch);
  }

  void append_state(VectorBuilder& results) const {
    std::string sketch;
    items_.write(sketch);
    results.child(0).append_string(sketch);
    results.child(1).append<int32_t>(tracked_);
    results.child(2).append_null();
    results.child(3).append_string(fmt::format("item {} NOT NULL", results.child(2).type().sql()));
    results.end_nested();
  }

  int tracked_;
  int top_;
  FrequentItems items_;
  bool follows_inputs_ = false;
};

int size_argument(const CallSite& site, size_t index, int fallback) {
  if (index >= site.size()) return fallback;
  expect_kind(site, index, {TypeKind::Null, TypeKind::Byte, TypeKind::Short, TypeKind::Int, TypeKind::Long},
              "an integer");
  const Value& size = site.constant(index);
  if (size.is_null()) fail("APPROX_TOP_K_NULL_ARG", "Argument {} of `{}` must not be null.", index + 1, site.name);
  if (size.integer() <= 0 && size.integer() != fallback) {
    fail("APPROX_TOP_K_NON_POSITIVE_ARG", "Argument {} of `{}` must be positive.", index + 1, site.name);
  }
  if (size.integer() > kMostTracked) {
    fail("APPROX_TOP_K_MAX_ITEMS_TRACKED_EXCEEDS_LIMIT", "`{}` tracks at most {} items.", site.name, kMostTracked);
  }
  return static_cast<int>(size.integer());
}

const DataType& item_of_state(const CallSite& site) {
  const DataType& state = site.type(0);
  if (!state.is(TypeKind::Struct)) site.reject(0, "a state from approx_top_k_accumulate");
  if (state.fields().size() != 4 || !state.same_as(state_type(state.fields()[2].type)) ||
      state.fields()[2].type.is_nested()) {
    fail("DATATYPE_MISMATCH.TYPE_CHECK_FAILURE_WITH_HINT", "`{}` takes a state from approx_top_k_accumulate.",
         site.name);
  }
  return state.fields()[2].type;
}

/// The struct around each item keeps the nulls from being skipped.
AggregateBinding bind_counting(const CallSite& site, const DataType& result, TopItems empty, std::string display) {
  const DataType& item = site.type(0);
  if (item.is(TypeKind::Null) || item.is(TypeKind::Binary) || item.kind() > TypeKind::TimestampNtz) {
    fail("DATATYPE_MISMATCH.TYPE_CHECK_FAILURE_WITH_HINT", "`{}` cannot count values of type {}.", site.name,
         item.sql());
  }
  const Signature signature{.type = result, .nullability = Nullable::Never, .display = std::move(display)};
  return with_prepared_input(bind_summary(signature, copies_of(std::move(empty))), site.types(),
                             [type = DataType::structure({{"item", item}})](std::span<const Vector> items) {
                               return Vector::flat(type, items[0].size(), {}, {}, {items[0]});
                             });
}

AggregateBinding bind_top(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1, 3);
  const int top = size_argument(site, 1, kDefaultTop);
  const int tracked = size_argument(site, 2, kDefaultTracked);
  check_top(top, tracked);
  return bind_counting(site, top_type(site.type(0)), {tracked, top},
                       display_with_default(site, 3, site.size() == 1 ? "5, 10000" : "10000"));
}

AggregateBinding bind_accumulate(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1, 2);
  return bind_counting(site, state_type(site.type(0)), {size_argument(site, 1, kDefaultTracked), 0},
                       display_with_default(site, 2, "10000"));
}

AggregateBinding bind_combine(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1, 2);
  return bind_summary(
      {site.types(), state_type(item_of_state(site)), Nullable::Never, false, display_with_default(site, 2, "-1")},
      copies_of(TopItems(size_argument(site, 1, kTrackedByInputs), 0)));
}

ScalarBinding bind_estimate(const CallSite& site) {
  site.expect_count(1, 2);
  const auto writer = [top = size_argument(site, 1, kDefaultTop)](const KernelCall& call, size_t row,
                                                                  VectorBuilder& output) {
    check_top(top, call[0].child(1).values<int32_t>()[row]);
    FrequentItems items(kMostTracked);
    items.merge(call[0].child(0).string_at(row));
    items.append_top(top, output);
  };
  return per_row(site.types(), top_type(item_of_state(site)), writer).shown_as(display_with_default(site, 2, "5"));
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("approx_top_k", bind_top);
  registry.add_aggregate("approx_top_k_accumulate", bind_accumulate);
  registry.add_aggregate("approx_top_k_combine", bind_combine);
  registry.add("approx_top_k_estimate", bind_estimate);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
