#include "analyzer/grouping.h"

#include <algorithm>
#include <set>

#include "analyzer/generators.h"
#include "analyzer/grouping_keys.h"
#include "analyzer/pending_exprs.h"
#include "analyzer/substitution.h"
#include "expr/binding.h"

namespace firesteel {
namespace {

constexpr size_t kMostKeysInSets = 64;

Column long_column(std::string name) { return {new_column_id(), std::move(name), TypeKind::Long, false}; }

}  // namespace

Grouping::Grouping(Relation input, const Exprs& keys, const GroupingSets& sets, SettingsRef settings)
    : input_(std::move(input)),
      settings_(std::move(settings)),
      sets_(sets),
      grouping_id_(long_column("spark_grouping_id")) {
  for (const Column& column : input_.plan->output) input_ids_.insert(column.id);
  std::vector<size_t> positions;
  positions.reserve(keys.size());
  for (const ExprRef& key : keys) positions.push_back(add_key(key));
  if (!sets_) return;
  if (keys_.size() > kMostKeysInSets) {
    fail("GROUPING_SIZE_LIMIT_EXCEEDED", "Grouping sets can have at most {} keys.", kMostKeysInSets);
  }
  for (std::vector<size_t>& set : *sets_) {
    for (size_t& position : set) position = positions[position];
    for (size_t position = 0; position < keys_.size(); ++position) {
      if (std::ranges::count(set, position) == 0) key_columns_[position].nullable = true;
    }
  }
}

size_t Grouping::add_key(const ExprRef& key) {
  if (const auto position = find_key(key)) return *position;
  if (contains<AggregateCall>(key)) fail("GROUP_BY_AGGREGATE", "Rows cannot be grouped by an aggregate.");
  if (contains<PendingWindow>(key) || contains<PendingGrouping>(key)) {
    fail("UNSUPPORTED_EXPR_FOR_OPERATOR", "Rows cannot be grouped by a window function or by grouping().");
  }
  if (contains<PendingGenerator>(key)) fail_misplaced_generator();
  if (key->type.contains(TypeKind::Variant)) {
    fail("GROUP_EXPRESSION_TYPE_IS_NOT_ORDERABLE", "Rows cannot be grouped by a {}.", key->type.sql());
  }
  const auto* reference = key->try_as<ColumnRef>();
  Column column = new_column(reference != nullptr ? reference->name : "key", *key);
  if (!sets_ && reference != nullptr && input_ids_.contains(reference->id) && !key->type.contains(TypeKind::Map)) {
    column.id = reference->id;
  }
  keys_.push_back(key);
  key_values_.push_back(with_sorted_maps(key, settings_));
  key_columns_.push_back(std::move(column));
  return keys_.size() - 1;
}

std::optional<size_t> Grouping::find_key(const ExprRef& expr) const {
  for (size_t position = 0; position < keys_.size(); ++position) {
    if (same_key(keys_[position], expr, input_ids_)) return position;
  }
  return std::nullopt;
}

ExprRef Grouping::rewrite(const ExprRef& expr, Clause clause) {
  if (expr->is<AggregateCall>()) return add_aggregate(expr);
  if (expr->is<PendingGrouping>()) return rewrite_grouping(*expr);
  if (expr->traits.foldable && !sets_) return expr;
  if (const auto position = find_key(expr)) return make_column_ref(key_columns_[*position]);
  if (const auto* column = expr->try_as<ColumnRef>(); column != nullptr && input_ids_.contains(column->id)) {
    fail_ungrouped(*column, clause);
  }
  const ExprRef result = rebind_children(expr, [&](const ExprRef& child) { return rewrite(child, clause); });
  return result->is<Subquery>() ? rewrite_subquery(result) : result;
}

ExprRef Grouping::add_aggregate(const ExprRef& call) {
  const size_t hash = hash_expr(*call);
  for (auto [entry, end] = aggregates_by_hash_.equal_range(hash); entry != end; ++entry) {
    if (same_expr(*aggregates_[entry->second], *call)) return make_column_ref(aggregate_columns_[entry->second]);
  }
  aggregates_by_hash_.emplace(hash, aggregates_.size());
  aggregates_.push_back(call);
  aggregate_columns_.push_back(new_column(call->as<AggregateCall>().name, *call));
  return make_column_ref(aggregate_columns_.back());
}

ExprRef Grouping::rewrite_grouping(const Expr& call) const {
  if (!sets_) fail_without_grouping_sets();
  ExprRef id = make_column_ref(grouping_id_);
  if (call.as<PendingGrouping>().is_id) {
    const auto same = [&](const ExprRef& left, const ExprRef& right) { return same_key(left, right, input_ids_); };
    if (!call.children.empty() && !std::ranges::equal(call.children, keys_, same)) {
      fail("GROUPING_ID_COLUMN_MISMATCH", "grouping_id takes either no arguments or all the keys, in their order.");
    }
    return id;
  }
  const auto position = find_key(call.children.front());
  if (!position) fail("GROUPING_COLUMN_MISMATCH", "grouping takes one of the keys that the rows are grouped by.");
  const ExprRef shifted =
      make_call(">>", {id, make_int(static_cast<int32_t>(keys_.size() - 1 - *position))}, settings_);
  return make_cast(make_call("&", {shifted, make_long(1)}, settings_), TypeKind::Byte, settings_)->with_nullable(false);
}

ExprRef Grouping::rewrite_subquery(const ExprRef& subquery) const {
  return replace_columns(subquery, [&](const ExprRef& reference) {
    const auto& column = reference->as<ColumnRef>();
    if (!input_ids_.contains(column.id)) return reference;
    const auto position = find_key(reference);
    if (!position) {
      fail("SCALAR_SUBQUERY_IS_IN_GROUP_BY_OR_AGGREGATE_FUNCTION",
           "A subquery reads `{}`, which the rows around it are not grouped by.", column.name);
    }
    return key_columns_[*position].id == column.id ? reference : make_column_ref(key_columns_[*position]);
  });
}

void Grouping::fail_ungrouped(const ColumnRef& column, Clause clause) const {
  std::string_view condition = "UNRESOLVED_COLUMN.WITH_SUGGESTION";
  if (clause == Clause::Select) condition = keys_.empty() && !sets_ ? "MISSING_GROUP_BY" : "MISSING_AGGREGATION";
  fail(condition, "`{0}` has no one value for a group. Add it to GROUP BY, or use an aggregate such as any_value({0}).",
       column.name);
}

PlanRef Grouping::build() const {
  if (sets_) return build_grouping_sets(*sets_);
  Columns output = key_columns_;
  output.insert(output.end(), aggregate_columns_.begin(), aggregate_columns_.end());
  return make_plan(Aggregate{key_values_, aggregates_}, {input_.plan}, std::move(output));
}

PlanRef Grouping::build_grouping_sets(const std::vector<std::vector<size_t>>& sets) const {
  Expand expand;
  std::set<uint64_t> distinct_ids;
  for (const std::vector<size_t>& set : sets) {
    Exprs& projection = expand.projections.emplace_back();
    uint64_t id = 0;
    for (size_t position = 0; position < keys_.size(); ++position) {
      const bool grouped = std::ranges::find(set, position) != set.end();
      projection.push_back(grouped ? key_values_[position] : make_literal({}, keys_[position]->type));
      id = (id << 1U) | static_cast<uint64_t>(!grouped);
    }
    projection.push_back(make_long(static_cast<int64_t>(id)));
    distinct_ids.insert(id);
  }
  Columns expanded = key_columns_;
  expanded.push_back(grouping_id_);
  if (distinct_ids.size() < sets.size()) {
    // A set that is listed twice gives its rows twice.
    expanded.push_back(long_column("grouping_position"));
    int64_t position = 0;
    for (Exprs& projection : expand.projections) projection.push_back(make_long(position++));
  }
  Columns output = expanded;
  Aggregate aggregate{.keys = make_column_refs(expanded)};

  std::unordered_map<ColumnId, ExprRef> carried;
  const auto carry = [&](const ExprRef& reference) {
    const auto& column = reference->as<ColumnRef>();
    if (!input_ids_.contains(column.id)) return reference;
    ExprRef& copy = carried[column.id];
    if (!copy) {
      expanded.push_back(new_column(column.name, *reference));
      for (Exprs& projection : expand.projections) projection.push_back(reference);
      copy = make_column_ref(expanded.back());
    }
    return copy;
  };
  for (const ExprRef& call : aggregates_) aggregate.aggregates.push_back(replace_columns(call, carry));
  output.insert(output.end(), aggregate_columns_.begin(), aggregate_columns_.end());
  return make_plan(std::move(aggregate), {make_plan(std::move(expand), {input_.plan}, std::move(expanded))},
                   std::move(output));
}

void fail_without_grouping_sets() {
  fail("UNSUPPORTED_GROUPING_EXPRESSION", "grouping and grouping_id need ROLLUP, CUBE or GROUPING SETS.");
}

}  // namespace firesteel
