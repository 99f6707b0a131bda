#include "exec/window/frames.h"

#include <algorithm>

#include "vector/compare.h"

namespace firesteel {
namespace {

enum class Edge : uint8_t { Begin, End };

/// Where the row `candidate` sorts relative to `limit` at `row`.
int compare_to_limit(const SortKey& key, size_t candidate, const Vector& limit, size_t row) {
  const int order = compare_cells(key.column, candidate, limit, row);
  const bool has_null = !key.column.is_valid(candidate) || !limit.is_valid(row);
  return (has_null ? !key.nulls_first : key.descending) ? -order : order;
}

void find_limits(const WindowInput& input, const SortKey& key, const Vector& limit, Edge edge, Row* bounds) {
  Row candidate = 0;
  for (size_t row = 0; row < input.rows; ++row) {
    candidate = std::max(candidate, input.partition.begin[row]);
    while (candidate < input.partition.end[row] &&
           compare_to_limit(key, candidate, limit, row) < (edge == Edge::End ? 1 : 0)) {
      ++candidate;
    }
    bounds[row] = candidate;
  }
}

void offset_rows(const WindowInput& input, Int128 offset, Row* bounds) {
  for (size_t row = 0; row < input.rows; ++row) {
    bounds[row] =
        static_cast<Row>(std::clamp<Int128>(row + offset, input.partition.begin[row], input.partition.end[row]));
  }
}

}  // namespace

OwnedRanges runs_of(std::span<const uint8_t> continues) {
  const auto rows = static_cast<Row>(continues.size());
  OwnedRanges runs{.begin = BufferOf<Row>(rows), .end = BufferOf<Row>(rows)};
  for (Row row = 0, begin = 0; row < rows; ++row) runs.begin[row] = begin = continues[row] != 0 ? begin : row;
  for (Row row = rows, end = rows; row-- > 0;) {
    runs.end[row] = end;
    end = continues[row] != 0 ? end : row;
  }
  return runs;
}

OwnedRanges frames_of(const WindowFrame& frame, const WindowInput& input, const SortKey* order_key,
                      std::span<const Vector> limits) {
  using Kind = FrameBound::Kind;
  const auto bounds_of = [&](const FrameBound& bound, Edge edge) {
    BufferOf<Row> bounds(input.rows);
    if (bound.kind == Kind::UnboundedPreceding) {
      std::ranges::copy(input.partition.begin, bounds.data());
    } else if (bound.kind == Kind::UnboundedFollowing) {
      std::ranges::copy(input.partition.end, bounds.data());
    } else if (!frame.is_range) {
      offset_rows(input, Int128{bound.kind == Kind::Offset ? bound.rows : 0} + (edge == Edge::End ? 1 : 0),
                  bounds.data());
    } else if (bound.kind == Kind::CurrentRow) {
      std::ranges::copy(edge == Edge::End ? input.peers.end : input.peers.begin, bounds.data());
    } else {
      find_limits(input, *order_key, edge == Edge::End ? limits.back() : limits.front(), edge, bounds.data());
    }
    return bounds;
  };
  OwnedRanges frames{.begin = bounds_of(frame.lower, Edge::Begin), .end = bounds_of(frame.upper, Edge::End)};
  for (size_t row = 0; row < input.rows; ++row) frames.end[row] = std::max(frames.begin[row], frames.end[row]);
  return frames;
}

}  // namespace firesteel
