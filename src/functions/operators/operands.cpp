#include "functions/operators/operands.h"

#include <array>

#include "functions/decimal/decimal_vector.h"

namespace firesteel {

Operand Operand::of(const Vector& vector) {
  if (vector.is(Encoding::Constant)) return {vector.base(), true};
  return {vector.flatten(), false};
}

std::optional<Operand> Operand::of_unscaled(const Vector& vector) {
  const bool repeated = vector.is(Encoding::Constant);
  std::optional<Vector> longs = unscaled_as_longs(repeated ? vector.base() : vector);
  if (!longs) return std::nullopt;
  return Operand{std::move(*longs), repeated};
}

Buffer Operands::validity() const {
  if ((left.repeated && !left.values.is_valid(0)) || (right.repeated && !right.values.is_valid(0))) {
    return Buffer::zeroed(rows);
  }
  if (left.repeated) return right.repeated ? Buffer{} : right.values.validity_buffer();
  if (right.repeated) return left.values.validity_buffer();
  return combined_validity(std::array{left.values, right.values}, rows);
}

}  // namespace firesteel
