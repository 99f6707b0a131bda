#include "exec/key_packing.h"

#include <algorithm>

#include "vector/layout_dispatch.h"

namespace firesteel {

IntegerRange IntegerRange::of(const Vector& vector) {
  IntegerRange range;
  with_integer_type(vector.layout(), [&]<typename T>() {
    const std::span values(vector.values<T>(), vector.size());
    if (vector.validity() == nullptr && !values.empty()) {
      T least = values[0];
      T greatest = values[0];
      for (const T value : values) {
        least = std::min(least, value);
        greatest = std::max(greatest, value);
      }
      range = {.min = least, .max = greatest};
      return;
    }
    for (size_t row = 0; row < values.size(); ++row) {
      range.include(vector.is_valid(row) ? IntegerRange{.min = values[row], .max = values[row]}
                                         : IntegerRange{.has_null = true});
    }
  });
  return range;
}

void IntegerRange::include(const IntegerRange& other) {
  min = std::min(min, other.min);
  max = std::max(max, other.max);
  has_null |= other.has_null;
}

bool PackedField::pack(const Vector& keys, uint64_t* words, uint8_t* fits) const {
  const uint64_t outside = bits == 64 ? 0 : ~uint64_t{0} << bits;
  const uint64_t null_code = has_null_bit ? uint64_t{1} << bits : 0;
  const uint64_t origin = base;
  const int place = shift % 64;  // A field of no bits may lie at the very end.
  const size_t rows = keys.size();
  return with_integer_type(keys.layout(), [&]<typename T>() {
    const T* __restrict values = keys.values<T>();
    if (keys.validity() == nullptr && fits == nullptr) {
      uint64_t all_bits = 0;
      for (size_t row = 0; row < rows; ++row) {
        const uint64_t code = static_cast<uint64_t>(int64_t{values[row]}) - origin;
        all_bits |= code;
        words[row] |= code << place;
      }
      return (all_bits & outside) == 0;
    }
    const uint8_t* validity = keys.validity();
    bool all_fit = true;
    for (size_t row = 0; row < rows; ++row) {
      const bool valid = validity == nullptr || validity[row] != 0;
      const uint64_t code = static_cast<uint64_t>(int64_t{values[row]}) - origin;
      const bool row_fits = valid ? (code & outside) == 0 : null_code != 0;
      words[row] |= (valid ? code : null_code) << place;
      all_fit &= row_fits;
      if (fits != nullptr) fits[row] &= static_cast<uint8_t>(row_fits);
    }
    return all_fit;
  });
}

}  // namespace firesteel
