#pragma once

#include <span>

namespace firesteel {

/// At this raw estimate, HyperLogLog overcounts by `bias` on average.
struct BiasPoint {
  double estimate;
  double bias;
};

/// The points for `2^precision` registers that an estimate can be near, in rising order. None above precision 18.
std::span<const BiasPoint> bias_points(int precision);

}  // namespace firesteel
