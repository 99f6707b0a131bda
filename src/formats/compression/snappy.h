#pragma once

#include "formats/compression/decompressor.h"

namespace firesteel {

/// Returns false unless the input is valid and fills the output exactly.
///
/// Columns compress into elements of a few bytes each, and the library spends its time finding where each ends before
/// it can start on the next. Here SIMD works that out beforehand for every byte that might start one.
bool decompress_snappy(const CompressedBlock& block);

}  // namespace firesteel
