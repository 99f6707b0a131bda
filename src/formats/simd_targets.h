#pragma once

// Included before Highway. The decoders work on blocks of 16 bytes and keep vectors in structs, which SVE's vectors of
// unknown size do not allow. Arm machines use NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
