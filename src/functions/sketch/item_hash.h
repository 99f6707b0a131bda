#pragma once

#include <array>
#include <optional>

#include "vector/vector.h"

namespace firesteel {

using ItemHash = std::array<uint64_t, 2>;

/// The 128-bit MurmurHash3 by which DataSketches knows a row of a flat vector: a number, a string, a binary or an array
/// of integers. Nothing for an empty one, which sketches ignore.
std::optional<ItemHash> hash_item(const Vector& vector, size_t row);

/// MurmurHash3's last step.
constexpr uint64_t avalanche(uint64_t bits) {
  bits = (bits ^ (bits >> 33)) * 0xff51afd7ed558ccd;
  bits = (bits ^ (bits >> 33)) * 0xc4ceb9fe1a85ec53;
  return bits ^ (bits >> 33);
}

}  // namespace firesteel
