#pragma once

#include <cstdint>

namespace firesteel {

/// The generator behind Spark's `rand` and `sample`. Each partition seeds one with the seed plus its own number.
class XorShiftRandom {
 public:
  explicit XorShiftRandom(int64_t seed);

  /// Up to 32 bits.
  int32_t next_bits(int count) {
    state_ ^= state_ << 21;
    state_ ^= state_ >> 35;
    state_ ^= state_ << 4;
    return static_cast<int32_t>(state_ & ((uint64_t{1} << count) - 1));
  }

  double next_double() {
    const int64_t high = next_bits(26);
    return static_cast<double>((high << 27) + next_bits(27)) * 0x1p-53;
  }

 private:
  uint64_t state_;
};

}  // namespace firesteel
