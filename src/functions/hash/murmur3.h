#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "types/data_type.h"

namespace firesteel {

/// Spark's variant, which mixes each of the last bytes as a whole word, so no library's gives its results.
struct Murmur3 {
  using Hash = uint32_t;
  static constexpr TypeKind kResult = TypeKind::Int;

  static Hash of_int(int32_t value, Hash seed) { return finish(mix(seed, value), sizeof(value)); }
  static Hash of_long(int64_t value, Hash seed) {
    return finish(mix(mix(seed, static_cast<uint32_t>(value)), static_cast<uint32_t>(value >> 32)), sizeof(value));
  }
  static Hash of_bytes(std::string_view bytes, Hash seed) {
    size_t position = 0;
    for (uint32_t word = 0; position + sizeof(word) <= bytes.size(); position += sizeof(word)) {
      std::memcpy(&word, &bytes[position], sizeof(word));
      seed = mix(seed, word);
    }
    for (; position < bytes.size(); ++position)
      seed = mix(seed, static_cast<uint32_t>(static_cast<int8_t>(bytes[position])));
    return finish(seed, static_cast<uint32_t>(bytes.size()));
  }

 private:
  static Hash mix(Hash hash, uint32_t word) {
    return (std::rotl(hash ^ (std::rotl(word * 0xCC9E2D51U, 15) * 0x1B873593U), 13) * 5) + 0xE6546B64U;
  }
  static Hash finish(Hash hash, uint32_t length) {
    hash ^= length;
    hash = (hash ^ (hash >> 16)) * 0x85EBCA6BU;
    hash = (hash ^ (hash >> 13)) * 0xC2B2AE35U;
    return hash ^ (hash >> 16);
  }
};

}  // namespace firesteel
