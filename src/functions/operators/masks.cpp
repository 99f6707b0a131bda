#include "functions/operators/masks.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "functions/decimal/decimal_vector.h"
#include "functions/operators/operands.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

template <typename T>
Buffer blend_values(const uint8_t* mask, const Operands& operands) {
  Buffer buffer = Buffer::allocate(operands.rows * sizeof(T));
  with_operand_values<T>(operands, [mask, rows = operands.rows, &buffer](auto set, auto clear) {
    T* __restrict results = buffer.data<T>();
    for (size_t row = 0; row < rows; ++row) {
      const auto chosen = static_cast<T>(-static_cast<T>(mask[row]));
      results[row] = static_cast<T>(clear[row] ^ ((set[row] ^ clear[row]) & chosen));
    }
  });
  return buffer;
}

Buffer blend_validity(const uint8_t* mask, const Vector& set, const Vector& clear) {
  if (!set.may_have_nulls() && !clear.may_have_nulls()) return {};
  const size_t rows = set.size();
  return blend_values<uint8_t>(
      mask, {{boolean_vector(rows, valid_mask(set))}, {boolean_vector(rows, valid_mask(clear))}, rows});
}

Vector blend_nested(const uint8_t* mask, const Vector& set, const Vector& clear) {
  std::array<BufferOf<Row>, 2> rows;
  for (Row row = 0; row < set.size(); ++row) rows[mask[row]].push_back(row);
  const std::array positions{Rows(rows[0]), Rows(rows[1])};
  return interleave(set.type(), set.size(), std::array{clear.take(positions[0]), set.take(positions[1])}, positions);
}

}  // namespace

Buffer filled_mask(size_t rows, bool value) {
  Buffer mask = Buffer::allocate(rows);
  std::fill_n(mask.data<uint8_t>(), rows, static_cast<uint8_t>(value));
  return mask;
}

Buffer inverted_mask(const Buffer& mask, size_t rows) {
  return combine_masks(mask, mask, rows, [](uint8_t value, uint8_t /*same*/) { return value ^ 1; });
}

Buffer valid_mask(const Vector& vector) {
  const size_t rows = vector.size();
  if (vector.is(Encoding::Constant)) return filled_mask(rows, vector.base().is_valid(0));
  if (!vector.may_have_nulls()) return filled_mask(rows, true);
  if (!vector.is(Encoding::Dictionary)) return vector.validity_buffer();
  return boolean_vector(vector.base().size(), vector.base().validity_buffer())
      .take({vector.codes(), rows})
      .values_buffer();
}

Buffer truth_mask(const Vector& booleans, bool value) {
  const Vector flat = booleans.flatten();
  Buffer matches = value ? flat.values_buffer() : inverted_mask(flat.values_buffer(), flat.size());
  if (flat.validity() == nullptr) return matches;
  return combine_masks(matches, flat.validity_buffer(), flat.size(), std::bit_and<>());
}

Buffer nan_mask(const Vector& reals) {
  const Vector flat = reals.flatten();
  const Buffer mask = Buffer::allocate(flat.size());
  const auto mark = [&](const auto* values) {
    std::transform(values, values + flat.size(), mask.data<uint8_t>(), [](auto value) { return std::isnan(value); });
  };
  flat.type().is(TypeKind::Float) ? mark(flat.values<float>()) : mark(flat.values<double>());
  return truth_mask(boolean_vector(flat.size(), mask, flat.validity_buffer()));
}

Vector blend(const Buffer& mask, const Vector& set, const Vector& clear) {
  const auto* chosen = mask.data<uint8_t>();
  const DataType& type = set.type();
  const size_t rows = set.size();
  if (type.is_nested()) return blend_nested(chosen, set, clear);
  const Buffer validity = blend_validity(chosen, set, clear);
  if (is_long_decimal(type)) {
    const std::optional<Operand> first = Operand::of_unscaled(set);
    const std::optional<Operand> second = first ? Operand::of_unscaled(clear) : std::nullopt;
    if (first && second)
      return Vector::narrow(type, rows, blend_values<uint64_t>(chosen, {*first, *second, rows}), validity);
  }
  const Operands operands{Operand::of(set), Operand::of(clear), rows};
  const Buffer values =
      with_width(width_of(type.layout()), [&]<typename T>() { return blend_values<T>(chosen, operands); });
  Vector result = Vector::flat(type, rows, values, validity);
  if (type.layout() == Layout::String) {
    result.keep_alive(operands.left.values.string_owner());
    result.keep_alive(operands.right.values.string_owner());
  }
  return result;
}

}  // namespace firesteel
