#include <algorithm>
#include <functional>

#include "expr/binding.h"
#include "optimizer/aggregate_parts.h"
#include "optimizer/conditions.h"
#include "optimizer/rules/rules.h"
#include "optimizer/tree_walks.h"
#include "plan/builders.h"

// A lower Aggregate groups by the keys and the DISTINCT arguments, and an upper one by the keys alone. Where the calls
// need different rows, an Expand first copies each row for each of them and tags the copy.

namespace firesteel {
namespace {

bool is_distinct(const ExprRef& call) { return call->as<AggregateCall>().options.distinct; }

ExprRef without_distinct(const Expr& call, Exprs arguments, const ExprRef& filter) {
  AggregateCall plain = call.as<AggregateCall>();
  plain.options.distinct = false;
  plain.has_filter = filter != nullptr;
  if (filter) arguments.push_back(filter);
  return make_expr(std::move(plain), std::move(arguments), call.type, call.nullable, call.own_traits);
}

ExprRef drop_needless_distinct(const ExprRef& call) {
  const auto* aggregate = call->try_as<AggregateCall>();
  if (aggregate == nullptr || !is_distinct(call) || (aggregate->name != "min" && aggregate->name != "max")) return call;
  return without_distinct(*call, aggregate_arguments(*call), aggregate_filter(*call));
}

/// The rows that some DISTINCT calls see.
struct DistinctSet {
  /// The arguments that are not constant.
  Exprs values;
  ExprRef filter;
  /// The lower Aggregate's column for each value.
  Columns columns;

  explicit DistinctSet(const Expr& call) : values(aggregate_arguments(call)), filter(aggregate_filter(call)) {
    std::erase_if(values, [](const ExprRef& value) { return value->traits.foldable; });
    for (const ExprRef& value : values) columns.push_back(new_column("distinct", *value->with_nullable(true)));
  }

  bool serves(const DistinctSet& other) const {
    const bool same_filter = filter && other.filter ? same_expr(*filter, *other.filter) : filter == other.filter;
    return same_filter && std::ranges::equal(values, other.values, [](const ExprRef& left, const ExprRef& right) {
             return same_expr(*left, *right);
           });
  }

  /// `value` for the rows that pass the filter, and null for the others.
  ExprRef filtered(const ExprRef& value) const { return filter ? make_operator("when", {filter, value}) : value; }

  Exprs arguments_of(const Expr& call) const {
    Exprs arguments = aggregate_arguments(call);
    size_t next = 0;
    for (ExprRef& argument : arguments) {
      if (!argument->traits.foldable) argument = make_column_ref(columns[next++]);
    }
    return arguments;
  }
};

class DistinctLowering {
 public:
  explicit DistinctLowering(const PlanRef& plan) : plan_(plan), original_(plan->as<Aggregate>()) {
    for (const ExprRef& call : original_.aggregates) {
      if (!is_distinct(call)) {
        plain_calls_.push_back(call);
      } else if (find_set(*call) == sets_.size()) {
        sets_.emplace_back(*call);
      }
    }
    for (size_t key = 0; key < original_.keys.size(); ++key) {
      key_columns_.push_back(new_column(plan->output[key].name, *original_.keys[key]));
    }
    const bool one_pass = sets_.size() == 1 && !sets_[0].filter && !sets_[0].values.empty() &&
                          std::ranges::all_of(plain_calls_, [](const ExprRef& call) { return can_combine(*call); });
    if (!one_pass) tag_ = new_column("tag", *make_null(TypeKind::Int));
  }

  PlanRef lower() {
    const PlanRef lower = tag_ ? group_tagged_copies() : group_once();
    const size_t key_count = key_columns_.size();
    Aggregate upper{.keys = make_column_refs(key_columns_)};
    Columns upper_output = key_columns_;
    Exprs results = upper.keys;
    size_t next_partial = lower->output.size() - plain_calls_.size();
    for (const ExprRef& call : original_.aggregates) {
      upper.aggregates.push_back(is_distinct(call) ? over_distinct_rows(*call)
                                                   : over_partials(*call, lower->output[next_partial++]));
      upper_output.push_back(new_column(plan_->output[upper_output.size()].name, *upper.aggregates.back()));
    }
    for (size_t index = 0; index < original_.aggregates.size(); ++index) {
      const ExprRef& call = original_.aggregates[index];
      const ExprRef value = make_column_ref(upper_output[key_count + index]);
      results.push_back(is_distinct(call) ? value : finish_combined(*call, value));
    }
    return make_project(make_plan(std::move(upper), {lower}, std::move(upper_output)), results, plan_->output);
  }

 private:
  /// Set i has the tag i.
  static constexpr int32_t kPlainTag = -1;

  size_t find_set(const Expr& call) const {
    const DistinctSet wanted(call);
    const auto found = std::ranges::find_if(sets_, [&](const DistinctSet& set) { return set.serves(wanted); });
    return static_cast<size_t>(found - sets_.begin());
  }

  ExprRef has_tag(int32_t tag) const {
    return tag_ ? make_operator("=", {make_column_ref(*tag_), make_int(tag)}) : nullptr;
  }

  static PlanRef group(const PlanRef& input, Exprs keys, Columns output, Exprs calls) {
    for (const ExprRef& call : calls) output.push_back(new_column("partial", *call));
    return make_plan(Aggregate{.keys = std::move(keys), .aggregates = std::move(calls)}, {input}, std::move(output));
  }

  PlanRef group_once() const {
    return group(plan_->inputs[0], concatenated(original_.keys, sets_[0].values),
                 concatenated(key_columns_, sets_[0].columns), plain_calls_);
  }

  /// The keys, the tag, and the values of the set that has this tag.
  Exprs tagged_copy(int32_t tag) const {
    Exprs copy = original_.keys;
    copy.push_back(tag == kPlainTag ? make_int(tag) : sets_[static_cast<size_t>(tag)].filtered(make_int(tag)));
    for (size_t index = 0; index < sets_.size(); ++index) {
      for (const ExprRef& value : sets_[index].values) {
        copy.push_back(std::cmp_equal(index, tag) ? sets_[index].filtered(value) : make_null(value->type));
      }
    }
    return copy;
  }

  PlanRef group_tagged_copies() const {
    const PlanRef& input = plan_->inputs[0];
    Columns grouped = key_columns_;
    if (tag_) grouped.push_back(*tag_);
    for (const DistinctSet& set : sets_) grouped = concatenated(std::move(grouped), set.columns);

    const Columns plain_inputs = columns_among(input->output, columns_read(plain_calls_));
    Columns copies;
    Exprs nulls;
    for (const Column& column : plain_inputs) {
      nulls.push_back(make_null(column.type));
      copies.push_back(new_column(column.name, *nulls.back()));
    }
    Expand expand;
    if (!plain_calls_.empty()) {
      expand.projections.push_back(concatenated(tagged_copy(kPlainTag), make_column_refs(plain_inputs)));
    }
    for (int32_t tag = 0; std::cmp_less(tag, sets_.size()); ++tag) {
      expand.projections.push_back(concatenated(tagged_copy(tag), nulls));
    }

    Exprs calls;
    for (const ExprRef& call : substitute(plain_calls_, substitutions_of(plain_inputs, make_column_refs(copies)))) {
      const Exprs filters = concatenated({has_tag(kPlainTag)}, split_conjuncts(aggregate_filter(*call)));
      calls.push_back(without_distinct(*call, aggregate_arguments(*call), join_conjuncts(filters)));
    }
    const PlanRef expanded = make_plan(std::move(expand), {input}, concatenated(grouped, copies));
    return group(expanded, make_column_refs(grouped), grouped, std::move(calls));
  }

  ExprRef over_distinct_rows(const Expr& call) const {
    const size_t set = find_set(call);
    return without_distinct(call, sets_[set].arguments_of(call), has_tag(static_cast<int32_t>(set)));
  }

  ExprRef over_partials(const Expr& call, const Column& partial) const {
    if (!tag_) return combine_partials(call, make_column_ref(partial));
    // Each group has one row with this tag. `max` picks it without asking for the rows' order to be kept.
    return make_aggregate(partial.type.is_orderable() ? "max" : "first", {make_column_ref(partial)},
                          call.as<AggregateCall>().settings, {}, has_tag(kPlainTag));
  }

  PlanRef plan_;
  const Aggregate& original_;
  Exprs plain_calls_;
  std::vector<DistinctSet> sets_;
  Columns key_columns_;
  std::optional<Column> tag_;
};

}  // namespace

PlanRef lower_distinct_aggregates(const PlanRef& plan) {
  if (!plan->is<Aggregate>()) return plan;
  PlanRef simpler = map_exprs(plan, std::ref(drop_needless_distinct));
  if (std::ranges::none_of(simpler->as<Aggregate>().aggregates, is_distinct)) return simpler;
  return DistinctLowering(simpler).lower();
}

}  // namespace firesteel
