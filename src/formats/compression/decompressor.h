#pragma once

#include <cstdint>
#include <span>

namespace firesteel {

enum class Codec : uint8_t { None, Snappy, Gzip, Brotli, Zstd, Lz4Raw, Lz4Hadoop };

/// Both spans lie in Buffers, so the padding behind them may be read and, behind `output`, overwritten.
struct CompressedBlock {
  std::span<const uint8_t> input;
  std::span<uint8_t> output;
};

/// Fills the whole output, or throws DamagedFile.
void decompress(Codec codec, const CompressedBlock& block);

}  // namespace firesteel
