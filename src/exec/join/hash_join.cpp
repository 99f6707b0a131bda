#include "exec/join/hash_join.h"

#include <algorithm>

#include "exec/held_rows.h"
#include "exec/join/probes.h"
#include "expr/binding.h"
#include "vector/selection.h"

namespace firesteel {
namespace {

ExprRef both(const ExprRef& first, const ExprRef& second) {
  if (!first || !second) return first ? first : second;
  return join_conjuncts({first, second});
}

ExprRef any_is_null(const Exprs& values) {
  Exprs tests;
  for (const ExprRef& value : values) tests.push_back(make_call("isnotnull", {value}, Settings::defaults()));
  return make_call("not", {tests.empty() ? make_boolean(true) : join_conjuncts(tests)}, Settings::defaults());
}

std::optional<size_t> find_column(const Columns& columns, ColumnId id) {
  const auto found = std::ranges::find(columns, id, &Column::id);
  return found == columns.end() ? std::nullopt : std::optional<size_t>(found - columns.begin());
}

}  // namespace

size_t HashJoin::build_input(const Join& join) {
  const bool needs_whole_right = join.type == JoinType::Mark || join.type == JoinType::Single || join.membership;
  return join.build == JoinSide::Left && !needs_whole_right ? 0 : 1;
}

HashJoin::HashJoin(PlanRef plan, Stream build_side, const Workers& workers)
    : plan_(std::move(plan)),
      join_(plan_->as<Join>()),
      workers_(workers),
      build_input_(build_input(join_)),
      build_columns_(plan_->inputs[build_input_]->output),
      probe_columns_(plan_->inputs[1 - build_input_]->output),
      keys_(split_keys(both(join_.condition, join_.membership))),
      filters_(keys_.left.size()) {
  for (const Column& column : plan_->output) {
    output_.push_back(
        {.probe = find_column(probe_columns_, column.id), .build = find_column(build_columns_, column.id)});
  }
  table_ = make_table(join_batches(schema_of(build_columns_), collect_batches(std::move(build_side), workers), workers),
                      keys_);
  if (join_.membership && join_.membership->nullable && join_.type != JoinType::Semi)
    unknown_ = prepare_unknown_matches();
  if (keeps_unmatched(build_input_) || (is_existence_test() && build_input_ == 0)) matched_.resize(build_rows(), 0);
}

JoinKeys HashJoin::split_keys(const ExprRef& condition) const {
  return split_join_keys(condition, probe_columns_, build_columns_);
}

std::unique_ptr<JoinTable> HashJoin::make_table(const Batch& rows, const JoinKeys& keys) const {
  const BatchLayout layout = layout_of(build_columns_);
  std::vector<Vector> key_values(keys.right.size());
  for (size_t key = 0; key < key_values.size(); ++key) {
    const ExprRef& expr = keys.right[key];
    if (const auto* column = expr->try_as<ColumnRef>()) {
      key_values[key] = rows.columns[position_of(layout, column->id)];
      continue;
    }
    std::vector<Batch> parts(chunks_of(rows.rows));
    workers_.for_each_chunk(rows.rows, [&](size_t begin, size_t end) {
      const Batch slice = rows.slice(begin, end - begin);
      parts[begin / kChunkRows] = detach({.columns = Evaluator({expr}, layout).evaluate(slice), .rows = slice.rows});
    });
    key_values[key] = join_batches({{.type = expr->type}}, std::move(parts), workers_).columns.front();
  }
  auto table =
      std::make_unique<JoinTable>(rows, layout, JoinIndex(std::move(key_values), keys.null_safe, rows.rows, workers_),
                                  layout_of(probe_columns_), keys.left, keys.residual);
  workers_.metrics.memory_bytes += table->index.bytes();
  return table;
}

HashJoin::UnknownMatches HashJoin::prepare_unknown_matches() const {
  const JoinKeys compared = split_keys(join_.membership);
  JoinKeys keys = split_keys(join_.condition);
  keys.residual = both(keys.residual, make_call("isnull", {join_.membership}, Settings::defaults()));

  UnknownMatches unknown;
  // Anything but equalities of values can be unknown for any pair.
  unknown.probe_has_null = compared.residual ? make_boolean(true) : any_is_null(compared.left);
  unknown.all_build_rows = make_table(table_->rows, keys);
  Predicate build_has_null(any_is_null(compared.right), table_->layout);
  unknown.null_build_rows = make_table(table_->rows.take(build_has_null.select(table_->rows)), keys);
  return unknown;
}

bool HashJoin::is_existence_test() const {
  return join_.type == JoinType::Semi || join_.type == JoinType::Anti || join_.type == JoinType::Mark;
}

bool HashJoin::keeps_unmatched(size_t input) const {
  if (join_.type == JoinType::Full) return true;
  if (join_.type == JoinType::Inner || join_.type == JoinType::Semi) return false;
  return input == (join_.type == JoinType::Right ? 1 : 0);
}

bool HashJoin::ignores_unmatched_probe_rows() const { return !keeps_unmatched(1 - build_input_); }

Exprs HashJoin::filterable_keys() const {
  Exprs keys(keys_.left.size());
  for (size_t key = 0; key < keys.size(); ++key) {
    if (ignores_unmatched_probe_rows() && !keys_.null_safe[key] && !keys_.left[key]->type.is_nested())
      keys[key] = keys_.left[key];
  }
  return keys;
}

std::shared_ptr<const KeyFilter> HashJoin::key_filter(size_t key) {
  if (!filters_[key]) filters_[key] = table_->index.make_filter(key, workers_);
  return filters_[key];
}

Stream HashJoin::probe(Stream probe_side, OperatorMetrics& metrics) {
  const std::shared_ptr<HashJoin> self = shared_from_this();
  if (!is_existence_test()) {
    probe_side.pipe(make_operator<PairProbe>(self), metrics);
  } else if (build_input_ == 1) {
    probe_side.pipe(make_operator<ExistenceProbe>(self), metrics);
  } else {
    probe_side.pipe(make_operator<FlaggingProbe>(self), metrics);
  }
  if (!matched_.empty()) {
    const auto read = [self](size_t chunk, BatchWriter& output) { self->read_remaining_build_rows(chunk, output); };
    probe_side.append(Stream(make_source(chunks_of(build_rows()), read), metrics, /*waits_for_earlier=*/true));
  }
  return probe_side;
}

void HashJoin::read_remaining_build_rows(size_t chunk, BatchWriter& output) const {
  const uint8_t wanted = join_.type == JoinType::Semi ? 1 : 0;
  const size_t end = std::min(build_rows(), (chunk + 1) * kChunkRows);
  for (size_t row = chunk * kChunkRows; row < end;) {
    const BufferOf<Row> rows(std::min(workers_.context.batch_rows, end - row));
    size_t count = 0;
    for (; row < end && count < rows.size(); ++row) {
      rows[count] = static_cast<Row>(row);
      count += static_cast<size_t>(matched_[row] == wanted);
    }
    Batch batch{.rows = count};
    for (size_t column = 0; column < output_.size(); ++column) {
      const std::optional<size_t>& position = output_[column].build;
      batch.columns.push_back(position ? Vector::dictionary(table_->rows.columns[*position], rows.buffer(), count)
                                       : Vector::constant(plan_->output[column].type, {}, count));
    }
    if (!output.write(std::move(batch))) return;
  }
}

}  // namespace firesteel
