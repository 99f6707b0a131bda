#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace firesteel {

/// How often a sample with replacement takes each row of a partition. Below a mean of 40, these are Spark's numbers.
class PoissonRandom {
 public:
  PoissonRandom(double mean, int64_t seed, uint32_t partition);

  size_t next();

 private:
  static constexpr size_t kWords = 624;

  uint32_t next_word();
  double next_double();

  double mean_;
  double chance_of_none_;
  /// Panneton, L'Ecuyer and Matsumoto's WELL19937c.
  std::array<uint32_t, kWords> words_{};
  size_t position_ = 0;
};

}  // namespace firesteel
