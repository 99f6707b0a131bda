#include "exec/window/window.h"

#include <algorithm>

#include "exec/row_operators.h"
#include "exec/sort/sort.h"
#include "exec/window/framed_aggregate.h"
#include "exec/window/frames.h"
#include "expr/binding.h"
#include "expr/evaluator.h"
#include "functions/registry.h"
#include "plan/operators.h"
#include "vector/compare.h"
#include "vector/selection.h"

namespace firesteel {
namespace {

std::vector<SortOrder> orders_of(const Window& window) {
  std::vector<SortOrder> orders;
  for (const ExprRef& key : window.partition_by) orders.push_back({.expr = key});
  orders.insert(orders.end(), window.order_by.begin(), window.order_by.end());
  return orders;
}

/// Clears `continues[i]` wherever row i differs from the row before it in one of the keys.
void mark_changes(std::span<const SortKey> keys, const BufferOf<uint8_t>& continues) {
  const BufferOf<Row> rows = consecutive_rows(0, continues.size());
  for (const SortKey& key : keys) {
    clear_unequal(key.column, Rows(rows).first(rows.size() - 1), key.column, Rows(rows).subspan(1),
                  continues.data() + 1);
  }
}

/// A Window's functions and the columns that they read.
struct WindowCalls {
  /// The input's, then one for each non-deterministic argument.
  Columns columns;
  Exprs functions;
};

/// Makes `input` compute such arguments, since their values depend on where a row is before the sort.
WindowCalls draw_arguments(const Plan& plan, Stream& input, Profile& profile) {
  const Columns& original = plan.inputs.front()->output;
  WindowCalls calls{.columns = original};
  Exprs exprs = make_column_refs(original);
  for (const ExprRef& function : plan.as<Window>().functions) {
    calls.functions.push_back(map_children(function, [&](const ExprRef& argument) {
      if (argument->traits.deterministic) return argument;
      exprs.push_back(argument);
      return make_column_ref(calls.columns.emplace_back(new_column("drawn", *argument)));
    }));
  }
  if (exprs.size() > original.size())
    input.pipe(project_operator(exprs, layout_of(original)), profile.add("Project", "window arguments"));
  return calls;
}

class WindowRows {
 public:
  WindowRows(PlanRef plan, Stream input, const Workers& workers)
      : plan_(std::move(plan)),
        window_(plan_->as<Window>()),
        context_(workers.context),
        calls_(draw_arguments(*plan_, input, context_.profile)),
        layout_(calls_.columns, orders_of(window_)),
        sorted_(SortedRows::of(std::move(input), layout_, workers)) {
    const std::vector<SortKey> keys = layout_.keys_of(sorted_.rows);
    while (cuts_.back() < sorted_.order.size()) {
      cuts_.push_back(partition_end(std::span(keys).first(window_.partition_by.size()), cuts_.back() + kRowsPerMorsel));
    }
  }

  size_t morsels() const { return cuts_.size() - 1; }

  void read(size_t morsel, BatchWriter& output) const {
    const Batch rows = sorted_.slice(cuts_[morsel], cuts_[morsel + 1]);
    const std::vector<SortKey> keys = layout_.keys_of(rows);
    const size_t partition_keys = window_.partition_by.size();
    const BufferOf<uint8_t> continues(rows.rows, 1);
    continues[0] = 0;
    mark_changes(std::span(keys).first(partition_keys), continues);
    const OwnedRanges partitions = runs_of(continues);
    mark_changes(std::span(keys).subspan(partition_keys), continues);
    const OwnedRanges peers = runs_of(continues);

    const WindowInput shared{.rows = rows.rows, .partition = partitions.view(), .peers = peers.view()};
    Batch result = rows;
    result.columns.resize(plan_->inputs.front()->output.size());
    for (const ExprRef& function : calls_.functions) {
      result.columns.push_back(
          compute(*function, rows, shared, window_.order_by.empty() ? nullptr : &keys[partition_keys]));
    }
    write_in_slices(result, context_.batch_rows, output);
  }

 private:
  static constexpr size_t kRowsPerMorsel = kChunkRows / 4;

  /// The end of the partition that holds the sorted row before `position`.
  size_t partition_end(std::span<const SortKey> keys, size_t position) const {
    const Rows order = sorted_.order;
    if (position >= order.size()) return order.size();
    const auto in_same_partition = [&](Row row) {
      return std::ranges::all_of(keys, [&](const SortKey& key) {
        return compare_cells(key.column, row, key.column, order[position - 1]) == 0;
      });
    };
    return std::ranges::partition_point(order.subspan(position), in_same_partition) - order.begin();
  }

  Vector compute(const Expr& function, const Batch& rows, WindowInput input, const SortKey* order_key) const {
    const auto& call = function.as<WindowCall>();
    std::vector<Vector> values = Evaluator(function.children, layout_of(calls_.columns)).evaluate(rows);
    for (Vector& value : values) value = value.flatten();
    input.arguments = std::span(values).first(call.arguments);

    const Exprs arguments(function.children.begin(),
                          function.children.begin() + static_cast<ptrdiff_t>(call.arguments));
    const CallSite site = make_call_site(call.name, arguments, *call.settings);
    const FunctionDefinition& definition = FunctionRegistry::builtins().at(call.name);
    const WindowBinding binding =
        definition.window ? definition.window(site, call.options.ignore_nulls) : WindowBinding{};
    if (binding.kernel && !binding.uses_frame) return binding.kernel(input);

    const OwnedRanges frames = frames_of(call.frame, input, order_key, std::span(values).subspan(call.arguments));
    input.frame = frames.view();
    if (binding.kernel) return binding.kernel(input);
    return aggregate_frames(definition.aggregate(site, call.options), input, context_.cancellation);
  }

  PlanRef plan_;
  const Window& window_;
  const QueryContext& context_;
  WindowCalls calls_;
  SortLayout layout_;
  SortedRows sorted_;
  /// Where each morsel begins in the sorted order, and the last one ends.
  std::vector<size_t> cuts_ = {0};
};

}  // namespace

std::shared_ptr<MorselSource> window_rows(const PlanRef& plan, Stream input, const Workers& workers) {
  const auto rows = std::make_shared<const WindowRows>(plan, std::move(input), workers);
  return make_source(rows->morsels(), [rows](size_t morsel, BatchWriter& output) { rows->read(morsel, output); });
}

}  // namespace firesteel
