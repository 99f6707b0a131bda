#pragma once

#include "formats/compression/decompressor.h"

namespace firesteel {

/// Returns false unless the input is valid and fills the output exactly.
///
/// Columns compress into elements of a few bytes each, and the library spends its time finding where each ends before
/// it can start on the next. Here SIMD works that out beforehand for every byte that might start one.
bool decompress_snappy(const CompressedBlock& block);

/// What did not compress is stored as one literal, at the end of the input. Says whether that is all of `plain_bytes`.
bool is_snappy_literal(std::span<const uint8_t> input, size_t plain_bytes);

}  // namespace firesteel
