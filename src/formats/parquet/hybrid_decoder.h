#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace firesteel {

/// Decodes Parquet's mix of repeated and bit-packed runs, which holds dictionary codes and definition levels. Input
/// and output lie in Buffers, whose padding it uses. Throws DamagedFile.
class HybridDecoder {
 public:
  HybridDecoder() = default;
  HybridDecoder(std::span<const uint8_t> bytes, unsigned bit_width);

  /// Returns the greatest of the values.
  uint32_t read(uint32_t* values, size_t count);
  /// Like `read`, but sets only the values at `positions`, which ascend. Faster when they are few.
  uint32_t read_some(uint32_t* values, size_t count, std::span<const uint32_t> positions);
  void skip(size_t count);
  /// Skips the next `count` values only if they lie in one run of `value`.
  bool skip_if_all(uint32_t value, size_t count);

  /// Open to the kernels, which are compiled once for each instruction set.
  struct State {
    const uint8_t* next_run = nullptr;
    const uint8_t* end = nullptr;
    unsigned bit_width = 0;
    size_t left_in_run = 0;
    /// Null in a run of `repeated`.
    const uint8_t* packed = nullptr;
    size_t packed_index = 0;
    uint32_t repeated = 0;
  };

 private:
  State state_;
};

}  // namespace firesteel
