#include "functions/aggregate/fixed_state.h"

#include <algorithm>

namespace firesteel {

Vector split_into_binaries(const void* bytes, size_t rows, size_t width) {
  const Buffer copy = Buffer::allocate(rows * width);
  std::copy_n(static_cast<const char*>(bytes), rows * width, copy.data());
  Vector binaries = Vector::allocate(TypeKind::Binary, rows);
  auto* views = binaries.mutable_values<StringView>();
  for (size_t row = 0; row < rows; ++row) views[row] = StringView({copy.data() + (row * width), width});
  binaries.keep_alive(copy.owner());
  return binaries;
}

}  // namespace firesteel
