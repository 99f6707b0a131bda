#include "exec/aggregate/hash_aggregate.h"

#include <algorithm>

#include "exec/aggregate/group_states.h"
#include "exec/aggregate/saved_groups.h"
#include "expr/binding.h"
#include "expr/evaluator.h"
#include "plan/operators.h"
#include "plan/plan_exprs.h"

namespace firesteel {
namespace {

/// A thread's hash table starts with room for this many groups. An array is as fast at several times the size.
constexpr size_t kLocalGroups = size_t{1} << 18;
constexpr size_t kArrayFactor = 6;
/// With this many ascending keys, a table is emptied after each morsel, so that its range overlaps no other thread's.
constexpr size_t kGroupsOfASortedInput = 4096;

/// A FILTER shields the arguments from the rows that it excludes.
ExprRef shielded(const ExprRef& argument, const ExprRef& filter, const SettingsRef& settings) {
  if (argument->traits.never_fails) return argument;
  return make_call("when", {filter, argument}, settings);
}

class HashAggregate final : public Sink {
 public:
  HashAggregate(const Plan& plan, const Workers& workers)
      : workers_(workers),
        input_(layout_of(plan.inputs.front()->output)),
        exprs_(plan.as<Aggregate>().keys),
        saved_(exprs_.size(), workers) {
    for (const ExprRef& key : exprs_) layout_.key_types.push_back(key->type);
    for (const ExprRef& call : plan.as<Aggregate>().aggregates) add_call(*call);
  }

  std::unique_ptr<BatchWriter> writer() override { return std::make_unique<Writer>(*this); }

  /// Returns the number of morsels to `read`.
  size_t finish_input() {
    partitions_ = std::move(saved_).into_partitions();
    return partitions_.size();
  }

  void read(size_t morsel, BatchWriter& output) {
    std::vector<Batch> saved = std::move(partitions_[morsel]);
    if (keeps_order_) std::ranges::stable_sort(saved, {}, &Batch::morsel);
    GroupStates groups(layout_);
    for (Batch& batch : saved) {
      workers_.context.cancellation.check();
      groups.merge(std::exchange(batch, {}));
    }
    write_in_slices(groups.finish(), workers_.context.batch_rows, output);
  }

 private:
  class Writer final : public BatchWriter {
   public:
    explicit Writer(HashAggregate& owner)
        : owner_(owner), evaluator_(owner.exprs_, owner.input_), groups_(owner.layout_) {}

    bool write(Batch batch) override {
      groups_.update({.columns = evaluator_.evaluate(batch), .rows = batch.rows});
      morsel_ = batch.morsel;
      has_rows_ = true;
      if (groups_.size() >= capacity_ * (groups_.is_array() ? kArrayFactor : 1)) flush();
      return true;
    }

    void end_morsel(uint32_t /*morsel*/) override {
      if (owner_.keeps_order_ || (groups_.ascends() && groups_.size() >= kGroupsOfASortedInput)) flush();
    }

    void close() override { flush(); }

   private:
    void flush() {
      if (!std::exchange(has_rows_, false)) return;
      // Growing the table keeps the saved states within a few times the number of groups, however many rows there are.
      const bool ascending = groups_.ascends() && !owner_.keeps_order_;
      if (!ascending) flushed_ += groups_.size();
      if (flushed_ >= 4 * capacity_) capacity_ *= 2;
      Batch saved = groups_.save();
      saved.morsel = morsel_;
      owner_.saved_.add(std::move(saved), ascending);
    }

    HashAggregate& owner_;
    Evaluator evaluator_;
    GroupStates groups_;
    size_t capacity_ = kLocalGroups;
    size_t flushed_ = 0;
    uint32_t morsel_ = 0;
    bool has_rows_ = false;
  };

  void add_call(const Expr& expr) {
    const auto& aggregate = expr.as<AggregateCall>();
    if (aggregate.options.distinct) internal_error("A DISTINCT aggregate reached the executor.");
    AggregateLayout::Call& call = layout_.calls.emplace_back(AggregateLayout::Call{.binding = bind_aggregate(expr)});
    for (const ExprRef& argument : aggregate_arguments(expr)) {
      call.arguments.push_back(exprs_.size());
      exprs_.push_back(aggregate.has_filter ? shielded(argument, expr.children.back(), aggregate.settings) : argument);
    }
    if (aggregate.has_filter) {
      call.filter = exprs_.size();
      exprs_.push_back(expr.children.back());
    }
    keeps_order_ |= call.binding.order_sensitive;
  }

  Workers workers_;
  BatchLayout input_;
  /// The keys, then the calls' arguments and filters.
  Exprs exprs_;
  AggregateLayout layout_;
  /// States are saved for each morsel, and merged in the morsels' order.
  bool keeps_order_ = false;

  SavedGroups saved_;
  Partitions partitions_;
};

}  // namespace

std::shared_ptr<MorselSource> aggregate_rows(const Plan& plan, Stream input, const Workers& workers) {
  const auto aggregate = std::make_shared<HashAggregate>(plan, workers);
  std::move(input).run(*aggregate, workers.metrics, workers.context);
  return make_source(aggregate->finish_input(),
                     [aggregate](size_t morsel, BatchWriter& output) { aggregate->read(morsel, output); });
}

}  // namespace firesteel
