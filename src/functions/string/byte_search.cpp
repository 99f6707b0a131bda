#include "functions/string/byte_search.h"

#include <hwy/highway.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace firesteel {

size_t find_bytes(std::string_view text, std::string_view needle, size_t from) {
  namespace simd = hwy::HWY_NAMESPACE;
  const simd::CappedTag<uint8_t, 16> tag;
  const size_t lanes = simd::Lanes(tag);
  if (needle.size() < 2 || text.size() + 1 < needle.size() + lanes) return text.find(needle, from);

  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  const size_t middle = needle.size() / 2;
  const size_t last = needle.size() - 1;
  const auto first_bytes = simd::Set(tag, static_cast<uint8_t>(needle.front()));
  const auto middle_bytes = simd::Set(tag, static_cast<uint8_t>(needle[middle]));
  const auto last_bytes = simd::Set(tag, static_cast<uint8_t>(needle.back()));
  const size_t starts = text.size() - last;
  for (size_t next = from; next < starts; next += lanes) {
    // The last block overlaps the one before, so that nothing past the text is read.
    const size_t block = std::min(next, starts - lanes);
    const auto matches = simd::And(simd::And(simd::Eq(simd::LoadU(tag, bytes + block), first_bytes),
                                             simd::Eq(simd::LoadU(tag, bytes + block + middle), middle_bytes)),
                                   simd::Eq(simd::LoadU(tag, bytes + block + last), last_bytes));
    if (simd::AllFalse(tag, matches)) continue;
    uint64_t candidates = 0;
    simd::StoreMaskBits(tag, matches, reinterpret_cast<uint8_t*>(&candidates));
    for (candidates >>= next - block; candidates != 0; candidates &= candidates - 1) {
      const size_t start = next + static_cast<size_t>(std::countr_zero(candidates));
      if (std::memcmp(bytes + start, needle.data(), needle.size()) == 0) return start;
    }
  }
  return std::string_view::npos;
}

}  // namespace firesteel
