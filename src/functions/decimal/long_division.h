#pragma once

#include <array>
#include <cstdint>

namespace firesteel {

/// An unsigned 256-bit number, the lowest word first.
using Words = std::array<uint64_t, 4>;

/// Returns the quotient and leaves the remainder in `dividend`. The divisor is not zero.
///
/// Arrow's own division is not used, since it can be wrong: for (10^38 - 1)^2 / 10^39 its quotient is one too small.
Words divide_words(Words& dividend, const Words& divisor);

}  // namespace firesteel
