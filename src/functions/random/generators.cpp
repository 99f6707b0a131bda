#include "functions/random/generators.h"

#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "functions/math/strict_math.h"

namespace firesteel {
namespace {

/// The Mersenne Twister's own way to seed it from several words, which the standard library lacks.
struct TwisterSeed {
  using result_type = uint32_t;  // NOLINT(readability-identifier-naming): the standard's name.

  std::array<uint32_t, 2> key;

  void generate(uint32_t* state, const uint32_t* end) const {
    const auto size = static_cast<uint32_t>(end - state);
    const auto spread = [state](uint32_t index) { return state[index - 1] ^ (state[index - 1] >> 30); };
    state[0] = 19650218;
    for (uint32_t index = 1; index < size; ++index) state[index] = (1812433253 * spread(index)) + index;
    uint32_t index = 1;
    const auto store = [&](uint32_t word) {
      state[index] = word;
      if (++index < size) return;
      state[0] = word;
      index = 1;
    };
    for (uint32_t step = 0; step < size; ++step)
      store((state[index] ^ (spread(index) * 1664525)) + key[step % 2] + (step % 2));
    for (uint32_t step = 1; step < size; ++step) store((state[index] ^ (spread(index) * 1566083941)) - index);
    state[0] = 0x80000000;
  }
};

std::mt19937 seeded_twister(uint64_t seed) {
  TwisterSeed sequence{{static_cast<uint32_t>(seed >> 32), static_cast<uint32_t>(seed)}};
  return std::mt19937(sequence);
}

/// As Java's `nextInt`, from a source of 31 bits at a time.
template <typename Source>
uint32_t draw_below(uint32_t bound, Source next_bits) {
  if (std::has_single_bit(bound)) return static_cast<uint32_t>((uint64_t{bound} * next_bits()) >> 31);
  while (true) {
    const auto bits = static_cast<uint32_t>(next_bits());
    // The last, partial stretch would favour small results.
    if (bits - (bits % bound) + (bound - 1) <= INT32_MAX) return bits % bound;
  }
}

}  // namespace

/// Marsaglia's polar method, which gives two at a time.
double GaussianRandom::next_double() {
  if (const std::optional<double> spare = std::exchange(spare_, std::nullopt)) return *spare;
  while (true) {
    const double x = (2 * uniform_.next_double()) - 1;
    const double y = (2 * uniform_.next_double()) - 1;
    const double square = (x * x) + (y * y);
    if (square >= 1 || square == 0) continue;
    const double factor = std::sqrt(-2 * strict_math::log(square) / square);
    spare_ = y * factor;
    return x * factor;
  }
}

MersenneTwister::MersenneTwister(int64_t seed) : engine_(seeded_twister(static_cast<uint64_t>(seed))) {}

uint64_t MersenneTwister::next_long() {
  const uint64_t high = engine_();
  return (high << 32) | engine_();
}

uint32_t MersenneTwister::next_below(uint32_t bound) {
  return draw_below(bound, [this] { return engine_() >> 1; });
}

uint64_t JavaRandom::next_bits(int count) {
  state_ = ((state_ * kMultiplier) + 11) << 16 >> 16;
  return state_ >> (48 - count);
}

uint64_t JavaRandom::next_long() {
  const uint64_t high = next_bits(32);
  return (high << 32) + static_cast<uint64_t>(int64_t{static_cast<int32_t>(next_bits(32))});
}

double JavaRandom::next_double() {
  const uint64_t high = next_bits(26);
  return static_cast<double>((high << 27) | next_bits(27)) * 0x1p-53;
}

uint32_t JavaRandom::next_below(uint32_t bound) {
  return draw_below(bound, [this] { return next_bits(31); });
}

int64_t seed_argument(const CallSite& site, size_t index) {
  const Argument& seed = site.arguments[index];
  if (!seed.type.is(TypeKind::Int) && !seed.type.is(TypeKind::Long) && !seed.type.is(TypeKind::Null)) {
    site.reject(index, "an INT or a BIGINT");
  }
  if (!seed.constant && site.name != "uniform" && site.name != "randstr") {
    fail("SEED_EXPRESSION_IS_UNFOLDABLE", "The seed of `{}` must be a constant.", site.name);
  }
  return site.constant(index).is_null() ? 0 : site.constant(index).integer();
}

}  // namespace firesteel
