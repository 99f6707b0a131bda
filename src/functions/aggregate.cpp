#include "functions/aggregate.h"

namespace firesteel {

void Accumulator::update_single(size_t rows, std::span<const Vector> arguments) {
  update(BufferOf<Row>(rows, 0), arguments);
}

}  // namespace firesteel
