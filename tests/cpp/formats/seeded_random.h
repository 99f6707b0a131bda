#pragma once

#include <cstdint>
#include <random>

namespace firesteel {

using Random = std::mt19937_64;

/// The same numbers on every run, so that a failure can be repeated.
inline Random seeded_random(uint64_t seed) { return Random(seed); }

}  // namespace firesteel
