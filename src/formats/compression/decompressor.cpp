#include "formats/compression/decompressor.h"

#include <arrow/util/compression.h>
#include <zstd.h>

#include <algorithm>
#include <memory>

#include "formats/arrow_result.h"
#include "formats/compression/snappy.h"

namespace firesteel {
namespace {

size_t decompress_with_arrow(arrow::Compression::type type, const CompressedBlock& block) {
  const std::unique_ptr<arrow::util::Codec> codec = intact_value(arrow::util::Codec::Create(type));
  return static_cast<size_t>(intact_value(
      codec->Decompress(std::ssize(block.input), block.input.data(), std::ssize(block.output), block.output.data())));
}

/// Arrow's codec would set up a new context for each block.
size_t decompress_zstd(const CompressedBlock& block) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  return ZSTD_decompressDCtx(context.get(), block.output.data(), block.output.size(), block.input.data(),
                             block.input.size());
}

size_t decompress_counting(Codec codec, const CompressedBlock& block) {
  switch (codec) {
    case Codec::Snappy:
      return decompress_snappy(block) ? block.output.size() : 0;
    case Codec::Gzip:
      return decompress_with_arrow(arrow::Compression::GZIP, block);
    case Codec::Brotli:
      return decompress_with_arrow(arrow::Compression::BROTLI, block);
    case Codec::Zstd:
      return decompress_zstd(block);
    case Codec::Lz4Raw:
      return decompress_with_arrow(arrow::Compression::LZ4, block);
    case Codec::Lz4Hadoop:
      return decompress_with_arrow(arrow::Compression::LZ4_HADOOP, block);
    case Codec::None:
      break;
  }
  std::ranges::copy(block.input.first(std::min(block.input.size(), block.output.size())), block.output.begin());
  return block.input.size();
}

}  // namespace

bool is_stored_as_is(Codec codec, std::span<const uint8_t> input, size_t plain_bytes) {
  return codec == Codec::Snappy && is_snappy_literal(input, plain_bytes);
}

void decompress(Codec codec, const CompressedBlock& block) {
  if (block.output.empty()) return;
  expect_intact(decompress_counting(codec, block) == block.output.size(), "a page does not decompress to its size");
}

}  // namespace firesteel
