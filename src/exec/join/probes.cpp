#include "exec/join/probes.h"

#include <algorithm>
#include <atomic>

#include "vector/selection.h"

namespace firesteel {
namespace {

bool is_identity(Rows ascending, size_t rows) {
  return ascending.size() == rows && std::ranges::adjacent_find(ascending) == ascending.end();
}

}  // namespace

HashJoin::PairProbe::PairProbe(std::shared_ptr<HashJoin> join)
    : join_(std::move(join)),
      matcher_(*join_->table_, join_->workers_.context),
      keeps_unmatched_(!join_->ignores_unmatched_probe_rows()) {}

bool HashJoin::PairProbe::apply(Batch batch, BatchWriter& next) {
  next_row_ = 0;
  return matcher_.for_each_match(batch, [&](RowPairs& pairs, size_t rows_done) {
    if (!join_->matched_.empty()) {
      for (const Row build : pairs.build) std::atomic_ref(join_->matched_[build]).store(1, std::memory_order_relaxed);
    }
    if (keeps_unmatched_) pairs = with_unmatched(pairs, rows_done);
    return pairs.size() == 0 || next.write(joined_rows(batch, pairs));
  });
}

RowPairs HashJoin::PairProbe::with_unmatched(const RowPairs& matches, size_t rows_done) {
  RowPairs pairs;
  pairs.resize(matches.size() + rows_done);
  size_t count = 0;
  const auto add = [&](Row probe, Row build) {
    pairs.probe[count] = probe;
    pairs.build[count++] = build;
    next_row_ = probe + 1;
  };
  const bool allows_one_match = join_->join_.type == JoinType::Single;
  for (size_t index = 0; index < matches.size(); ++index) {
    const Row probe = matches.probe[index];
    if (allows_one_match && probe < next_row_) {
      fail("SCALAR_SUBQUERY_TOO_MANY_ROWS", "A subquery that is used as a value gave more than one row.");
    }
    while (next_row_ < probe) add(next_row_, kNoRow);
    add(probe, matches.build[index]);
  }
  while (next_row_ < rows_done) add(next_row_, kNoRow);
  pairs.resize(count);
  return pairs;
}

Batch HashJoin::PairProbe::joined_rows(const Batch& probe, const RowPairs& pairs) const {
  const bool each_row_once = is_identity(pairs.probe, probe.rows);
  const bool has_padding = keeps_unmatched_ && std::ranges::find(pairs.build, kNoRow) != pairs.build.end();
  Batch joined{.rows = pairs.size()};
  for (const OutputColumn& column : join_->output_) {
    if (column.probe) {
      const Vector& values = probe.columns[*column.probe];
      joined.columns.push_back(each_row_once ? values : values.take(pairs.probe));
    } else if (column.build) {
      const Vector& values = join_->table_->rows.columns[*column.build];
      if (has_padding) {
        joined.columns.push_back(take_or_null(values, pairs.build));
      } else if (values.size() == 1) {
        joined.columns.push_back(Vector::repeat(values, 0, joined.rows));
      } else {
        // Left as codes, a build column is fetched only for the rows that later operators keep.
        joined.columns.push_back(Vector::dictionary(values, pairs.build.buffer(), joined.rows));
      }
    }
  }
  return joined;
}

HashJoin::ExistenceProbe::ExistenceProbe(std::shared_ptr<HashJoin> join)
    : join_(std::move(join)), matcher_(*join_->table_, join_->workers_.context) {
  const UnknownMatches& unknown = join_->unknown_;
  if (!unknown.probe_has_null) return;
  const QueryContext& context = join_->workers_.context;
  unknown_.emplace(Matcher(*unknown.null_build_rows, context), Matcher(*unknown.all_build_rows, context),
                   Predicate(unknown.probe_has_null, join_->table_->probe_layout));
}

BufferOf<uint8_t> HashJoin::ExistenceProbe::flag_unknown(UnknownMatchers& matchers, const Batch& batch) {
  BufferOf<uint8_t> unknown(batch.rows, 0);
  matchers.null_build_rows.flag_probe_rows(batch, unknown.data());
  const Rows with_null = matchers.probe_has_null.select(batch);
  if (with_null.empty()) return unknown;
  const BufferOf<uint8_t> flags(with_null.size(), 0);
  matchers.all_build_rows.flag_probe_rows(batch.take(with_null), flags.data());
  for (size_t index = 0; index < with_null.size(); ++index) unknown[with_null[index]] |= flags[index];
  return unknown;
}

bool HashJoin::ExistenceProbe::apply(Batch batch, BatchWriter& next) {
  const BufferOf<uint8_t> flags(batch.rows, 0);
  matcher_.flag_probe_rows(batch, flags.data());
  const BufferOf<uint8_t> unknown = unknown_ ? flag_unknown(*unknown_, batch) : BufferOf<uint8_t>(batch.rows, 0);

  Batch output{.rows = batch.rows};
  for (const OutputColumn& column : join_->output_) {
    if (column.probe) {
      output.columns.push_back(batch.columns[*column.probe]);
      continue;
    }
    Vector& mark = output.columns.emplace_back(Vector::flat(TypeKind::Boolean, batch.rows, flags.buffer()));
    if (unknown_)
      std::transform(flags.begin(), flags.end(), unknown.begin(), mark.mutable_validity(), std::greater_equal<>());
  }
  if (join_->join_.type == JoinType::Mark) return next.write(std::move(output));

  if (join_->join_.type == JoinType::Anti) {
    std::transform(flags.begin(), flags.end(), unknown.begin(), flags.begin(),
                   [](uint8_t found, uint8_t may_match) { return (found | may_match) ^ 1; });
  }
  const BufferOf<Row> kept(batch.rows);
  const size_t count = select_flagged(flags.data(), batch.rows, kept.data());
  return next.write(count == batch.rows ? std::move(output) : output.take(kept.first(count)));
}

HashJoin::FlaggingProbe::FlaggingProbe(std::shared_ptr<HashJoin> join)
    : join_(std::move(join)), matcher_(*join_->table_, join_->workers_.context) {}

bool HashJoin::FlaggingProbe::apply(Batch batch, BatchWriter& /*next*/) {
  matcher_.flag_build_rows(batch, join_->matched_.data());
  return true;
}

}  // namespace firesteel
