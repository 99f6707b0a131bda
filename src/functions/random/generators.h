#pragma once

#include <cstdint>
#include <optional>
#include <random>

#include "functions/function.h"
#include "functions/xorshift_random.h"

// The random numbers that Spark draws, so that a seed gives the same rows. It seeds each partition's generator with
// the sum of the seed and the partition's number.

namespace firesteel {

/// For `randn`.
class GaussianRandom {
 public:
  explicit GaussianRandom(int64_t seed) : uniform_(seed) {}

  double next_double();

 private:
  XorShiftRandom uniform_;
  std::optional<double> spare_;
};

/// java.util.Random.
class JavaRandom {
 public:
  explicit JavaRandom(int64_t seed) : state_(static_cast<uint64_t>(seed) ^ kMultiplier) {}

  uint64_t next_long();
  double next_double();
  /// In [0, bound).
  uint32_t next_below(uint32_t bound);

 private:
  static constexpr uint64_t kMultiplier = 0x5deece66d;

  uint64_t next_bits(int count);

  uint64_t state_;
};

/// For `uuid` and `shuffle`.
class MersenneTwister {
 public:
  explicit MersenneTwister(int64_t seed);

  uint64_t next_long();
  /// In [0, bound).
  uint32_t next_below(uint32_t bound);

 private:
  std::mt19937 engine_;
};

/// A kernel's generator, which starts anew with each partition.
template <typename Generator>
class PartitionRandom {
 public:
  explicit PartitionRandom(int64_t seed) : seed_(seed) {}

  Generator& of(uint32_t partition) {
    if (!generator_ || partition != partition_) generator_.emplace(static_cast<int64_t>(seed_ + partition));
    partition_ = partition;
    return *generator_;
  }

 private:
  uint64_t seed_;
  uint32_t partition_ = 0;
  std::optional<Generator> generator_;
};

/// The seed in a constant INT or BIGINT argument, where null is 0, or Spark's error.
int64_t seed_argument(const CallSite& site, size_t index);

}  // namespace firesteel
