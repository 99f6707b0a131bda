#include "exec/join/matcher.h"

#include <algorithm>
#include <atomic>

#include "vector/selection.h"

namespace firesteel {
namespace {

void keep_pairs(RowPairs& pairs, Rows kept) {
  for (size_t index = 0; index < kept.size(); ++index) {
    pairs.probe[index] = pairs.probe[kept[index]];
    pairs.build[index] = pairs.build[kept[index]];
  }
  pairs.resize(kept.size());
}

template <typename Condition>
void keep_pairs_if(RowPairs& pairs, const Condition& keeps) {
  size_t count = 0;
  for (size_t index = 0; index < pairs.size(); ++index) {
    const Row probe = pairs.probe[count] = pairs.probe[index];
    const Row build = pairs.build[count] = pairs.build[index];
    count += static_cast<size_t>(keeps(probe, build));
  }
  pairs.resize(count);
}

}  // namespace

Matcher::Matcher(const JoinTable& table, const QueryContext& context)
    : table_(table), context_(context), key_evaluator_(table.probe_keys, table.probe_layout) {
  if (!table.residual) return;
  BatchLayout read = referenced_columns(table.residual);
  const auto on_probe = [&](ColumnId id) { return std::ranges::count(table.probe_layout, id) > 0; };
  const auto first_on_build = std::partition(read.begin(), read.end(), on_probe);
  for (auto id = read.begin(); id != first_on_build; ++id)
    residual_probe_columns_.push_back(position_of(table.probe_layout, *id));
  for (auto id = first_on_build; id != read.end(); ++id)
    residual_build_columns_.push_back(position_of(table.layout, *id));
  residual_.emplace(table.residual, read);
}

RowPairs Matcher::first_candidates(const Batch& probe, bool with_build_rows) {
  keys_ = key_evaluator_.evaluate(probe);
  for (Vector& key : keys_) key = key.flatten();
  RowPairs heads;
  heads.resize(probe.rows);
  heads.resize(
      table_.index.find(keys_, probe.rows, heads.probe.data(), with_build_rows ? heads.build.data() : nullptr));
  return heads;
}

void Matcher::check(const Batch& probe, RowPairs& pairs) {
  context_.cancellation.check();
  if (!table_.index.is_exact() && pairs.size() > 0) {
    const BufferOf<uint8_t> equal(pairs.size(), 1);
    table_.index.clear_mismatches(keys_, pairs.probe, pairs.build, equal.data());
    const BufferOf<Row> kept(pairs.size());
    keep_pairs(pairs, kept.first(select_flagged(equal.data(), pairs.size(), kept.data())));
  }
  if (residual_ && pairs.size() > 0) {
    Batch joined{.rows = pairs.size(), .morsel = probe.morsel};
    for (const size_t column : residual_probe_columns_)
      joined.columns.push_back(probe.columns[column].take(pairs.probe));
    for (const size_t column : residual_build_columns_) {
      const Vector& values = table_.rows.columns[column];
      joined.columns.push_back(values.size() == 1 ? Vector::repeat(values, 0, pairs.size()) : values.take(pairs.build));
    }
    keep_pairs(pairs, residual_->select(joined));
  }
}

bool Matcher::for_each_candidate(const RowPairs& heads, FunctionRef<bool(RowPairs&, Row)> consume) {
  const size_t capacity = context_.batch_rows;
  RowPairs pairs;
  pairs.resize(capacity);
  size_t count = 0;
  for (size_t head = 0; head < heads.size(); ++head) {
    for (Row build = heads.build[head]; build != kNoRow; build = table_.index.next(build)) {
      if (count == capacity) {
        if (!consume(pairs, heads.probe[head])) return false;
        pairs = {};
        pairs.resize(capacity);
        count = 0;
      }
      pairs.probe[count] = heads.probe[head];
      pairs.build[count++] = build;
    }
  }
  pairs.resize(count);
  return consume(pairs, kNoRow);
}

bool Matcher::for_each_match(const Batch& probe, FunctionRef<bool(RowPairs&, size_t)> consume) {
  const auto check_and_consume = [&](RowPairs& pairs, Row next_probe_row) {
    check(probe, pairs);
    return consume(pairs, std::min<size_t>(next_probe_row, probe.rows));
  };
  RowPairs heads = first_candidates(probe);
  return table_.index.is_unique() ? check_and_consume(heads, kNoRow) : for_each_candidate(heads, check_and_consume);
}

void Matcher::flag_probe_rows(const Batch& probe, uint8_t* flags) {
  RowPairs open = first_candidates(probe, needs_check());
  if (!needs_check()) {
    for (const Row row : open.probe) flags[row] = 1;
    return;
  }
  // Each round tries twice as many candidates of the rows that are still without a match.
  RowPairs pairs;
  for (size_t tries = 1; open.size() > 0; tries *= 2) {
    tries = std::min(tries, std::max<size_t>(context_.batch_rows / open.size(), 1));
    pairs.resize(open.size() * tries);
    size_t count = 0;
    for (size_t index = 0; index < open.size(); ++index) {
      Row& build = open.build[index];
      for (size_t tried = 0; tried < tries && build != kNoRow; ++tried, build = table_.index.next(build)) {
        pairs.probe[count] = open.probe[index];
        pairs.build[count++] = build;
      }
    }
    pairs.resize(count);
    check(probe, pairs);
    for (const Row row : pairs.probe) flags[row] = 1;
    keep_pairs_if(open, [&](Row row, Row build) { return flags[row] == 0 && build != kNoRow; });
  }
}

void Matcher::flag_build_rows(const Batch& probe, uint8_t* flags) {
  const auto flag = [flags](Row build) { return std::atomic_ref(flags[build]); };
  const auto is_unflagged = [&](Row /*probe_row*/, Row build) {
    return flag(build).load(std::memory_order_relaxed) == 0;
  };
  RowPairs heads = first_candidates(probe);
  if (!needs_check()) {
    // A chain matches as a whole, so it is walked once however many probe rows have its key.
    for (Row build : heads.build) {
      for (; build != kNoRow && is_unflagged(0, build); build = table_.index.next(build))
        flag(build).store(1, std::memory_order_relaxed);
    }
    return;
  }
  const auto check_and_flag = [&](RowPairs& pairs, Row /*next_probe_row*/) {
    keep_pairs_if(pairs, is_unflagged);
    check(probe, pairs);
    for (const Row build : pairs.build) flag(build).store(1, std::memory_order_relaxed);
    return true;
  };
  if (table_.index.is_unique()) {
    check_and_flag(heads, kNoRow);
  } else {
    for_each_candidate(heads, check_and_flag);
  }
}

}  // namespace firesteel
