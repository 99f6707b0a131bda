#include "functions/random/poisson.h"

#include <cmath>
#include <random>

#include "functions/random/generators.h"

namespace firesteel {

PoissonRandom::PoissonRandom(double mean, int64_t seed, uint32_t partition)
    : mean_(mean), chance_of_none_(std::exp(-mean)) {
  JavaRandom seeds(seed);
  for (uint32_t skipped = 0; skipped < partition; ++skipped) seeds.next_long();
  const uint64_t own_seed = seeds.next_long();
  words_ = {static_cast<uint32_t>(own_seed >> 32), static_cast<uint32_t>(own_seed)};
  for (size_t index = 2; index < kWords; ++index) {
    const int64_t earlier = static_cast<int32_t>(words_[index - 2]);
    words_[index] = static_cast<uint32_t>((1812433253 * (earlier ^ (earlier >> 30))) + static_cast<int64_t>(index));
  }
}

size_t PoissonRandom::next() {
  constexpr double kLargeMean = 40;
  if (mean_ >= kLargeMean) {
    std::minstd_rand bits(next_word());
    return std::poisson_distribution<size_t>(mean_)(bits);
  }
  size_t count = 0;
  for (double product = 1; static_cast<double>(count) < 1000 * mean_; ++count) {
    product *= next_double();
    if (product < chance_of_none_) break;
  }
  return count;
}

uint32_t PoissonRandom::next_word() {
  constexpr uint32_t kTopBit = 0x80000000;
  const auto word = [this](size_t distance) -> uint32_t& { return words_[(position_ + distance) % kWords]; };
  const uint32_t oldest = (word(kWords - 1) & kTopBit) ^ (word(kWords - 2) & ~kTopBit);
  const uint32_t near = word(0) ^ (word(0) << 25) ^ word(70) ^ (word(70) >> 27);
  const uint32_t far = (word(179) >> 9) ^ word(449) ^ (word(449) >> 1);
  word(0) = near ^ far;
  uint32_t result = word(kWords - 1) = oldest ^ (near << 9) ^ (far << 21) ^ (word(0) >> 21);
  word(kWords - 2) &= kTopBit;
  position_ = (position_ + kWords - 1) % kWords;
  result ^= (result << 7) & 0xe46e1700;
  return result ^ ((result << 15) & 0x9b868000);
}

double PoissonRandom::next_double() {
  const uint64_t high = next_word() >> 6;
  return static_cast<double>((high << 26) | (next_word() >> 6)) * 0x1p-52;
}

}  // namespace firesteel
