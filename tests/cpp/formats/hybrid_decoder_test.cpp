#include "formats/parquet/hybrid_decoder.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "each_simd_target.h"
#include "formats/damaged_file.h"
#include "guarded_bytes.h"
#include "seeded_random.h"

namespace firesteel {
namespace {

struct Encoded {
  std::string bytes;
  std::vector<uint32_t> values;
};

void append_header(std::string& bytes, size_t header) {
  for (; header > 0x7F; header >>= 7) bytes += static_cast<char>(header | 0x80);
  bytes += static_cast<char>(header);
}

/// Packs bit by bit, as the format describes it.
void append_bits(std::string& bytes, const std::vector<uint32_t>& values, unsigned width) {
  std::string packed(((values.size() * width) + 7) / 8, '\0');
  for (size_t bit = 0; bit < values.size() * width; ++bit) {
    packed[bit / 8] = static_cast<char>(packed[bit / 8] | (((values[bit / width] >> (bit % width)) & 1) << (bit % 8)));
  }
  bytes += packed;
}

Encoded random_runs(Random& random, unsigned width) {
  const auto any_value = [&] { return static_cast<uint32_t>(random() % (uint64_t{1} << width)); };
  Encoded encoded;
  for (int run = 0; run < 20; ++run) {
    std::vector<uint32_t> values(1 + (random() % 100), any_value());
    if (random() % 2 == 0) {
      append_header(encoded.bytes, values.size() << 1);
      append_bits(encoded.bytes, {values[0]}, width);
    } else {
      values.resize((values.size() + 7) / 8 * 8);
      std::ranges::generate(values, any_value);
      append_header(encoded.bytes, (values.size() / 8 << 1) | 1);
      append_bits(encoded.bytes, values, width);
    }
    encoded.values.insert(encoded.values.end(), values.begin(), values.end());
  }
  return encoded;
}

std::vector<uint32_t> read(HybridDecoder& decoder, size_t count) {
  const GuardedBytes output(count * sizeof(uint32_t));
  auto* values = reinterpret_cast<uint32_t*>(output.span().data());
  const uint32_t greatest = decoder.read(values, count);
  EXPECT_EQ(greatest, *std::max_element(values, values + count));
  return {values, values + count};
}

TEST(HybridDecoder, ReadsAndSkipsAtEveryWidth) {
  Random random = seeded_random(1);
  for (unsigned width = 0; width <= 32; ++width) {
    const Encoded encoded = random_runs(random, width);
    const GuardedBytes input(encoded.bytes);
    for_each_simd_target([&] {
      HybridDecoder decoder(input.span(), width);
      for (auto next = encoded.values.begin(); next != encoded.values.end();) {
        const auto count = std::min(encoded.values.end() - next, static_cast<ptrdiff_t>(1 + (random() % 150)));
        if (random() % 4 == 0) {
          decoder.skip(count);
        } else if (random() % 4 == 0) {
          std::vector<uint32_t> values(count);
          const auto position = static_cast<uint32_t>(random() % count);
          ASSERT_EQ(decoder.read_some(values.data(), count, {&position, 1}), next[position]);
          ASSERT_EQ(values[position], next[position]);
        } else {
          ASSERT_EQ(read(decoder, count), std::vector<uint32_t>(next, next + count)) << "width " << width;
        }
        next += count;
      }
      EXPECT_THROW(read(decoder, 1), DamagedFile);
    });
  }
}

TEST(HybridDecoder, ReadsALastGroupThatIsCutShort) {
  const GuardedBytes input("\x03\x21\x43");
  HybridDecoder decoder(input.span(), 4);
  EXPECT_EQ(read(decoder, 4), (std::vector<uint32_t>{1, 2, 3, 4}));
  EXPECT_THROW(read(decoder, 1), DamagedFile);
}

TEST(HybridDecoder, StaysInsideAnyInput) {
  Random random = seeded_random(2);
  size_t refused = 0;
  for (int round = 0; round < 2000; ++round) {
    const GuardedBytes input(random() % 40);
    std::ranges::generate(input.span(), [&] { return static_cast<uint8_t>(random()); });
    HybridDecoder decoder(input.span(), random() % 33);
    try {
      read(decoder, 1 + (random() % 300));
    } catch (const DamagedFile&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace firesteel
