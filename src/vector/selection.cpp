#include "vector/selection.h"

#include <array>
#include <bit>
#include <numeric>

#include "vector/layout_dispatch.h"
#include "vector/select_where.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

bool fits_narrow(const Vector& part) {
  if (part.is(Encoding::Narrow)) return true;
  if (!part.is(Encoding::Constant)) return false;
  const Int128 value = part.base().values<Int128>()[0];
  return value == static_cast<int64_t>(value);
}

/// Flat or narrow, with values of `width` bytes.
Vector with_stored_width(const Vector& part, size_t width) {
  if (width == width_of(part.layout())) return part.flatten();
  if (part.is(Encoding::Narrow)) return part;
  return Vector::constant(TypeKind::Long, part.value_at(0), part.size()).flatten();
}

Vector interleave_nested(const DataType& type, size_t rows, std::span<const Vector> parts,
                         std::span<const Rows> positions) {
  VectorBuilder all(type);
  all.append_null();
  BufferOf<Row> sources(rows, 0);
  for (size_t part = 0; part < parts.size(); ++part) {
    auto next = static_cast<Row>(all.size());
    for (const Row position : positions[part]) sources[position] = next++;
    all.append_range(parts[part], 0, positions[part].size());
  }
  return all.finish().take(sources);
}

}  // namespace

size_t select_flagged(const uint8_t* flags, size_t count, Row* selected) {
  size_t found = 0;
  Row row = 0;
  // Writing all eight positions is safe because `found` never runs ahead of `row`.
  for (; row + 8 <= count; row += 8) {
    uint64_t bytes = 0;
    std::memcpy(&bytes, flags + row, sizeof(bytes));
    const auto pattern = static_cast<unsigned>((bytes * 0x0102040810204080) >> 56);
    found += append_flagged_rows(pattern, row, selected + found);
  }
  for (; row < count; ++row) {
    selected[found] = row;
    found += flags[row];
  }
  return found;
}

BufferOf<Row> consecutive_rows(size_t begin, size_t count) {
  BufferOf<Row> rows(count);
  std::iota(rows.begin(), rows.end(), static_cast<Row>(begin));
  return rows;
}

size_t select_true(const Vector& condition, Row* selected) {
  const Vector flat = condition.flatten();
  const auto* values = flat.values<uint8_t>();
  if (flat.validity() == nullptr) return select_flagged(values, flat.size(), selected);
  const BufferOf<uint8_t> flags(flat.size());
  std::transform(values, values + flat.size(), flat.validity(), flags.data(), std::bit_and<>());
  return select_flagged(flags.data(), flat.size(), selected);
}

Vector take_or_null(const Vector& source, Rows rows) {
  if (source.size() == 0) return Vector::nulls(source.type(), rows.size());
  const BufferOf<Row> readable(rows.size());
  const BufferOf<uint8_t> validity(rows.size());
  for (size_t index = 0; index < rows.size(); ++index) {
    validity[index] = static_cast<uint8_t>(rows[index] != kNoRow);
    readable[index] = rows[index] != kNoRow ? rows[index] : 0;
  }
  return source.take(readable).with_nulls(validity.buffer());
}

Vector interleave(const DataType& type, size_t rows, std::span<const Vector> parts, std::span<const Rows> positions) {
  if (type.is_nested()) return interleave_nested(type, rows, parts, positions);

  const bool narrow = type.layout() == Layout::Int128 && std::ranges::all_of(parts, fits_narrow);
  const size_t width = narrow ? sizeof(int64_t) : width_of(type.layout());
  size_t placed = 0;
  for (const Rows part : positions) placed += part.size();
  const bool has_nulls = placed < rows || std::ranges::any_of(parts, &Vector::may_have_nulls);
  const Buffer values = placed < rows ? Buffer::zeroed(rows * width) : Buffer::allocate(rows * width);
  const Buffer validity = has_nulls ? Buffer::zeroed(rows) : Buffer();
  Vector result = narrow ? Vector::narrow(type, rows, values, validity) : Vector::flat(type, rows, values, validity);

  for (size_t index = 0; index < parts.size(); ++index) {
    const Rows to = positions[index];
    if (to.empty()) continue;
    const Vector part = with_stored_width(parts[index], width);
    with_width(width, [&]<typename T>() {
      const T* from = part.values<T>();
      T* __restrict into = values.data<T>();
      for (size_t row = 0; row < to.size(); ++row) into[to[row]] = from[row];
    });
    if (has_nulls) {
      for (size_t row = 0; row < to.size(); ++row)
        validity.data<uint8_t>()[to[row]] = static_cast<uint8_t>(part.is_valid(row));
    }
    result.keep_alive(part.string_owner());
  }
  return result;
}

}  // namespace firesteel
