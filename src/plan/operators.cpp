#include "plan/operators.h"

namespace firesteel {

uint64_t Range::size() const {
  const Int128 distance = step > 0 ? Int128{end} - start : Int128{start} - end;
  const Int128 stride = step > 0 ? Int128{step} : -Int128{step};
  return distance <= 0 || stride == 0 ? 0 : static_cast<uint64_t>((distance + stride - 1) / stride);
}

}  // namespace firesteel
