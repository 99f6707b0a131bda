#include "functions/decimal/decimal_vector.h"

#include <algorithm>

#include "types/decimal.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

template <typename Stored>
std::optional<Vector> convert_to_longs(const Vector& flat) {
  const size_t rows = flat.size();
  const auto* values = flat.values<Stored>();
  const Buffer buffer = Buffer::allocate(rows * sizeof(int64_t));
  auto* longs = buffer.data<int64_t>();
  std::copy_n(values, rows, longs);
  if constexpr (std::is_same_v<Stored, Int128>) {
    for (size_t row = 0; row < rows; ++row) {
      if (longs[row] != values[row] && flat.is_valid(row)) return std::nullopt;
    }
  }
  return Vector::flat(TypeKind::Long, rows, buffer, flat.validity_buffer());
}

}  // namespace

std::optional<Vector> unscaled_as_longs(const Vector& vector) {
  if (vector.is(Encoding::Dictionary) && is_long_decimal(vector.type()) && vector.base().size() < vector.size()) {
    if (const auto entries = unscaled_as_longs(vector.base())) return entries->take({vector.codes(), vector.size()});
  }
  const Vector stored = vector.is(Encoding::Narrow) ? vector : vector.flatten();
  if (stored.is(Encoding::Narrow) || stored.layout() == Layout::Int64) {
    return Vector::flat(TypeKind::Long, stored.size(), stored.values_buffer(), stored.validity_buffer());
  }
  if (is_long_decimal(stored.type())) return convert_to_longs<Int128>(stored);
  return with_integer_type(stored.layout(), [&]<typename Stored>() { return convert_to_longs<Stored>(stored); });
}

Vector decimals_from_longs(const DataType& type, const Vector& longs) {
  const Vector flat = longs.flatten();
  return Vector::narrow(type, flat.size(), flat.values_buffer(), flat.validity_buffer());
}

Vector compute_decimals(const KernelCall& call, const Buffer& validity,
                        FunctionRef<Checked<Int128>(size_t row)> compute) {
  Vector result = Vector::allocate(call.type, call.rows);
  if (validity) std::copy_n(validity.data<uint8_t>(), call.rows, result.mutable_validity());
  for (size_t row = 0; row < call.rows; ++row) {
    Checked<Int128> decimal = result.is_valid(row) ? compute(row) : Int128{0};
    if (!fits_precision(decimal.value, call.type.precision())) decimal = kDecimalOutOfRange;
    if (decimal.fault != nullptr && call.nulls_row(*decimal.fault, row)) result.mutable_validity()[row] = 0;
    with_decimal_type(call.type, [&]<typename Stored>() {
      result.mutable_values<Stored>()[row] = static_cast<Stored>(decimal.value);
    });
  }
  return result;
}

}  // namespace firesteel
