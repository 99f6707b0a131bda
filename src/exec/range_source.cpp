#include "exec/range_source.h"

#include "exec/pipeline.h"

namespace firesteel {

std::shared_ptr<MorselSource> read_range(const Range& range, size_t morsels, const QueryContext& context) {
  return make_source(morsels, [range, morsels, &context](size_t morsel, BatchWriter& output) {
    const auto first_of = [&](size_t slice) { return static_cast<uint64_t>(UInt128{range.size()} * slice / morsels); };
    const auto step = static_cast<uint64_t>(range.step);
    const uint64_t end = first_of(morsel + 1);
    for (uint64_t next = first_of(morsel); next < end;) {
      const size_t rows = std::min<uint64_t>(context.batch_rows, end - next);
      Vector ids = Vector::allocate(TypeKind::Long, rows);
      // Unsigned, because the value after the last may overflow.
      uint64_t value = static_cast<uint64_t>(range.start) + (next * step);
      for (uint64_t& id : std::span(ids.mutable_values<uint64_t>(), rows)) id = std::exchange(value, value + step);
      if (!output.write({.columns = {std::move(ids)}, .rows = rows})) return;
      next += rows;
    }
  });
}

}  // namespace firesteel
