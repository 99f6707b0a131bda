// Sorting the items of arrays. Every sort here is stable.

#include <algorithm>

#include "functions/collection/item_order.h"
#include "functions/collection/lambda_call.h"
#include "functions/collection/list_picker.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"
#include "vector/list_items.h"
#include "vector/selection.h"

namespace firesteel {
namespace {

/// The name that Spark gives the comparator that `array_sort` has by default.
constexpr std::string_view kDefaultComparator =
    "lambdafunction((IF((({0} IS NULL) AND ({0} IS NULL)), 0, (IF(({0} IS NULL), 1, (IF(({0} IS NULL), -1, "
    "(IF(({0} < {0}), -1, (IF(({0} > {0}), 1, 0)))))))))), {0}, {0})";

/// Up to here an insertion sort wins, and needs no buffer.
constexpr size_t kShortArray = 24;

template <typename Before>
void sort_picks(std::span<Row> picks, const Before& before) {
  if (picks.size() > kShortArray) {
    std::stable_sort(picks.begin(), picks.end(), before);
    return;
  }
  for (size_t sorted = 1; sorted < picks.size(); ++sorted) {
    const Row item = picks[sorted];
    size_t place = sorted;
    for (; place > 0 && before(item, picks[place - 1]); --place) picks[place] = picks[place - 1];
    picks[place] = item;
  }
}

Vector sort_items(const KernelCall& call, bool ascending, bool nulls_first) {
  const Vector& items = call[0].child(0);
  return with_order(items, items, [&](const auto order) {
    return pick_items(call, {items}, [&](size_t row, Picks& picks) {
      const ListEntry entry = entry_at(call[0], row);
      const std::span<Row> all(picks.extend(entry.size), entry.size);
      size_t values = 0;
      for (const Row item : items_of(entry)) {
        if (items.is_valid(item)) all[values++] = item;
      }
      sort_picks(all.first(values),
                 [&](Row left, Row right) { return ascending ? order.less(left, right) : order.less(right, left); });
      std::ranges::fill(all.subspan(values), kNoRow);
      if (nulls_first) std::ranges::rotate(all, all.begin() + static_cast<ptrdiff_t>(values));
    });
  });
}

ScalarBinding bind_sort_array(const CallSite& site) {
  site.expect_count(1, 2);
  std::vector<DataType> parameters{array_argument(site, 0)};
  require_orderable(site, parameters.front().element());
  if (site.size() == 2) parameters.push_back(exact_argument(site, 1, TypeKind::Boolean));
  const bool ascending = site.size() == 1 || site.constant(1).boolean();
  return strict_binding(parameters, parameters.front(),
                        [ascending](const KernelCall& call) { return sort_items(call, ascending, ascending); })
      .shown_as(site.size() == 1 ? "sort_array({0}, true)" : "")
      .never_fails();
}

/// A merge sort of all of a batch's arrays at once, so that each call of the lambda makes one comparison for every
/// merge that is under way.
class LambdaSort {
 public:
  explicit LambdaSort(const KernelCall& call)
      : call_(call), lists_(compact_list(call[0])), order_(consecutive_rows(0, lists_.child(0).size())) {}

  Vector run() {
    BufferOf<Row> merged = consecutive_rows(0, order_.size());
    for (size_t width = 1; start_merges(width); width *= 2) {
      while (!merges_.empty()) advance_merges(merged);
      std::ranges::copy(merged, order_.begin());
    }
    return Vector::flat(call_.type, call_.rows, lists_.values_buffer(), lists_.validity_buffer(),
                        {lists_.child(0).take(order_)});
  }

 private:
  /// Of `left` up to `middle` and `right` up to `end`, in `order_`.
  struct Merge {
    Row row;
    Row left;
    Row middle;
    Row right;
    Row end;
  };

  bool start_merges(size_t width) {
    for (Row row = 0; row < call_.rows; ++row) {
      const ListEntry entry = entry_at(lists_, row);
      const size_t end = size_t{entry.offset} + entry.size;
      for (size_t left = entry.offset; left + width < end; left += 2 * width) {
        const auto middle = static_cast<Row>(left + width);
        merges_.push_back(
            {row, static_cast<Row>(left), middle, middle, static_cast<Row>(std::min(middle + width, end))});
      }
    }
    return !merges_.empty();
  }

  /// As in Java's sort, the later item is the first parameter.
  Vector compare_heads() const {
    const BufferOf<Row> rows(merges_.size());
    const BufferOf<Row> lefts(merges_.size());
    const BufferOf<Row> rights(merges_.size());
    for (size_t index = 0; index < merges_.size(); ++index) {
      rows[index] = merges_[index].row;
      lefts[index] = order_[merges_[index].left];
      rights[index] = order_[merges_[index].right];
    }
    return apply_lambda(call_, 1, rows, std::array{lists_.child(0).take(rights), lists_.child(0).take(lefts)});
  }

  void advance_merges(const BufferOf<Row>& merged) {
    const Vector verdicts = compare_heads();
    size_t unfinished = 0;
    for (size_t index = 0; index < merges_.size(); ++index) {
      if (!verdicts.is_valid(index)) fail("COMPARATOR_RETURNS_NULL", "The comparator of `array_sort` gave null.");
      Merge merge = merges_[index];
      Row* output = merged.data() + merge.left + (merge.right - merge.middle);
      *output++ = order_[verdicts.values<int32_t>()[index] < 0 ? merge.right++ : merge.left++];
      if (merge.left < merge.middle && merge.right < merge.end) {
        merges_[unfinished++] = merge;
      } else {
        output = std::copy(order_.data() + merge.left, order_.data() + merge.middle, output);
        std::copy(order_.data() + merge.right, order_.data() + merge.end, output);
      }
    }
    merges_.resize(unfinished);
  }

  const KernelCall& call_;
  Vector lists_;
  BufferOf<Row> order_;
  BufferOf<Merge> merges_;
};

Schema comparator_parameters(const CallSite& site, size_t index) {
  const Field item = array_argument(site, 0, BareNull::Rejected).fields().front();
  return exact_lambda_parameters(site, index, {item, item});
}

ScalarBinding bind_array_sort(const CallSite& site) {
  site.expect_count(1, 2);
  const DataType array = array_argument(site, 0, BareNull::Rejected);
  if (site.size() == 1) {
    require_orderable(site, array.element());
    return strict_binding({array}, array, [](const KernelCall& call) { return sort_items(call, true, false); })
        .shown_as("array_sort({0}, " + fmt::format(kDefaultComparator, "namedlambdavariable()") + ")")
        .never_fails();
  }
  if (!site.type(1).is(TypeKind::Int)) {
    fail("DATATYPE_MISMATCH.UNEXPECTED_RETURN_TYPE", "The comparator of `array_sort` must give INT, not {}.",
         site.type(1).sql());
  }
  ScalarBinding binding =
      lambda_binding(site, 1, site.types(), array, [](const KernelCall& call) { return LambdaSort(call).run(); });
  binding.can_fail = true;
  return binding;
}

void add_functions(FunctionRegistry& registry) {
  registry.add("sort_array", bind_sort_array);
  registry.add("array_sort", bind_array_sort).lambda_parameters = comparator_parameters;
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
