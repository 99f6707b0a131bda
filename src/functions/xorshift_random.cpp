#include "functions/xorshift_random.h"

#include "functions/hash/murmur3.h"

namespace firesteel {

XorShiftRandom::XorShiftRandom(int64_t seed) {
  // The state is two chained Murmur3 hashes of the seed's big-endian bytes, the first under Scala's seed for arrays.
  constexpr uint32_t kArraySeed = 0x3c074a61;
  const auto bytes = static_cast<int64_t>(__builtin_bswap64(static_cast<uint64_t>(seed)));
  const uint32_t low = Murmur3::of_long(bytes, kArraySeed);
  state_ = (uint64_t{Murmur3::of_long(bytes, low)} << 32) | low;
}

}  // namespace firesteel
