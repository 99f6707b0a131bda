#include "exec/window/framed_aggregate.h"

#include <algorithm>

#include "vector/batch.h"
#include "vector/selection.h"

namespace firesteel {
namespace {

/// Up to this many rows a frame on average, adding them all up beats a tree. It also adds floating-point numbers in
/// the order that Spark does.
constexpr size_t kNarrowFrame = 64;
constexpr size_t kPairsPerCall = 8192;

/// The different frames, since neighbouring rows often share one.
struct Frames {
  BufferOf<Row> begin;
  BufferOf<Row> end;
  BufferOf<Row> of_row;
  size_t total_rows = 0;

  explicit Frames(const WindowInput& input) : of_row(input.rows) {
    for (size_t row = 0; row < input.rows; ++row) {
      if (row == 0 || input.frame.begin[row] != input.frame.begin[row - 1] ||
          input.frame.end[row] != input.frame.end[row - 1]) {
        begin.push_back(input.frame.begin[row]);
        end.push_back(input.frame.end[row]);
        total_rows += input.frame.end[row] - input.frame.begin[row];
      }
      of_row[row] = static_cast<Row>(begin.size() - 1);
    }
  }
  size_t size() const { return begin.size(); }
};

std::unique_ptr<Accumulator> make_states(const AggregateBinding& binding, size_t count) {
  std::unique_ptr<Accumulator> accumulator = binding.make();
  accumulator->resize(count);
  return accumulator;
}

/// Frames that all start with their partition, in one pass. An empty vector if the aggregate cannot do that.
Vector aggregate_running(const AggregateBinding& binding, const WindowInput& input) {
  if (!std::ranges::equal(input.frame.begin, input.partition.begin)) return {};
  const std::unique_ptr<Accumulator> accumulator = make_states(binding, input.rows + 1);
  if (!accumulator->accumulate_running(input.partition.begin, input.arguments)) return {};
  const BufferOf<Row> states(input.rows);
  for (size_t row = 0; row < input.rows; ++row) {
    states[row] =
        input.frame.end[row] > input.frame.begin[row] ? input.frame.end[row] - 1 : static_cast<Row>(input.rows);
  }
  return accumulator->finish().take(states);
}

Vector aggregate_directly(const AggregateBinding& binding, const WindowInput& input, const Frames& frames,
                          const Cancellation& cancellation) {
  const Batch arguments{.columns = {input.arguments.begin(), input.arguments.end()}, .rows = input.rows};
  const std::unique_ptr<Accumulator> accumulator = make_states(binding, frames.size());
  BufferOf<Row> groups;
  BufferOf<Row> rows;
  const auto flush = [&] {
    cancellation.check();
    if (!rows.empty()) accumulator->update(groups, arguments.take(rows).columns);
    groups.clear();
    rows.clear();
  };
  for (Row frame = 0; frame < frames.size(); ++frame) {
    for (Row row = frames.begin[frame]; row < frames.end[frame]; ++row) {
      groups.push_back(frame);
      rows.push_back(row);
      if (rows.size() == kPairsPerCall) flush();
    }
  }
  flush();
  return accumulator->finish();
}

/// A segment tree: level k has a state for each 2^k rows, and a frame is at most two states of each level.
Vector aggregate_by_tree(const AggregateBinding& binding, const WindowInput& input, const Frames& frames,
                         const Cancellation& cancellation) {
  Row widest = 0;
  for (size_t frame = 0; frame < frames.size(); ++frame)
    widest = std::max(widest, frames.end[frame] - frames.begin[frame]);
  const BufferOf<Row> parents = consecutive_rows(0, input.rows);
  const std::unique_ptr<Accumulator> leaves = make_states(binding, input.rows);
  leaves->update(parents, input.arguments);
  for (Row& parent : parents) parent /= 2;
  std::vector<Vector> levels = {leaves->save().flatten()};
  for (; widest > 1; widest /= 2) {
    const std::unique_ptr<Accumulator> level = make_states(binding, (levels.back().size() + 1) / 2);
    level->merge(parents.first(levels.back().size()), levels.back());
    levels.push_back(level->save().flatten());
  }

  // Going up from each frame's start and then down to its end merges the states in the order of their rows.
  const std::unique_ptr<Accumulator> result = make_states(binding, frames.size());
  const auto merge_level = [&](size_t level, bool going_up) {
    cancellation.check();
    BufferOf<Row> groups;
    BufferOf<Row> nodes;
    for (Row frame = 0; frame < frames.size(); ++frame) {
      Row& next = frames.begin[frame];
      if (frames.end[frame] - next < (size_t{1} << level) || (going_up && (next >> level) % 2 == 0)) continue;
      groups.push_back(frame);
      nodes.push_back(next >> level);
      next += Row{1} << level;
    }
    if (!groups.empty()) result->merge(groups, levels[level].take(nodes));
  };
  for (size_t level = 0; level < levels.size(); ++level) merge_level(level, true);
  for (size_t level = levels.size(); level-- > 0;) merge_level(level, false);
  return result->finish();
}

}  // namespace

Vector aggregate_frames(const AggregateBinding& binding, const WindowInput& input, const Cancellation& cancellation) {
  const Frames frames(input);
  if (frames.total_rows > input.rows) {
    if (Vector results = aggregate_running(binding, input)) return results;
  }
  const bool narrow = frames.total_rows <= kNarrowFrame * input.rows;
  const Vector results = narrow ? aggregate_directly(binding, input, frames, cancellation)
                                : aggregate_by_tree(binding, input, frames, cancellation);
  return Vector::dictionary(results, frames.of_row.buffer(), input.rows);
}

}  // namespace firesteel
