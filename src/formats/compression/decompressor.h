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

/// Whether the last `plain_bytes` of the input are the output already, so that they need no copy.
bool is_stored_as_is(Codec codec, std::span<const uint8_t> input, size_t plain_bytes);

/// Fills the whole output, or throws DamagedFile.
void decompress(Codec codec, const CompressedBlock& block);

}  // namespace firesteel
