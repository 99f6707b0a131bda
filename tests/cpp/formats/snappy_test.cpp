#include "formats/compression/snappy.h"

#include <gtest/gtest.h>
#include <snappy.h>

#include <optional>
#include <string>

#include "each_simd_target.h"
#include "guarded_bytes.h"
#include "seeded_random.h"

namespace firesteel {
namespace {

std::optional<std::string> ours(const std::string& compressed, size_t size) {
  const GuardedBytes input(compressed);
  const GuardedBytes output(size);
  if (!decompress_snappy({input.span(), output.span()})) return std::nullopt;
  return std::string(output.text());
}

std::optional<std::string> librarys(const std::string& compressed, size_t size) {
  size_t claimed = 0;
  std::string plain;
  const bool is_valid = snappy::GetUncompressedLength(compressed.data(), compressed.size(), &claimed) &&
                        claimed == size && snappy::Uncompress(compressed.data(), compressed.size(), &plain);
  return is_valid ? std::optional(plain) : std::nullopt;
}

void append_little_endian(std::string& bytes, uint64_t value, size_t width) {
  for (size_t byte = 0; byte < width; ++byte) bytes += static_cast<char>(value >> (8 * byte));
}

/// Stretches of what pages hold: small numbers, sorted keys with repeats, words, short patterns and noise.
std::string column_like(Random& random, size_t size) {
  std::string bytes;
  while (bytes.size() < size) {
    const uint64_t kind = random() % 5;
    const uint64_t range = uint64_t{1} << (1 + (random() % 34));
    const size_t period = 1 + (random() % 20);
    uint64_t key = random() % range;
    for (const size_t end = bytes.size() + (random() % size) + 1; bytes.size() < end;) {
      if (kind == 0) append_little_endian(bytes, random() % range, 8);
      if (kind == 1) append_little_endian(bytes, key += random() % period == 0 ? 1 : 0, 8);
      if (kind == 2) bytes += std::to_string((random() % 50) * 1'234'567) + " ";
      if (kind == 3) bytes += static_cast<char>(bytes.size() % period);
      if (kind == 4) append_little_endian(bytes, random(), 8);
    }
  }
  return bytes.substr(0, size);
}

std::string compress(const std::string& plain) {
  std::string compressed;
  snappy::Compress(plain.data(), plain.size(), &compressed);
  return compressed;
}

/// Valid elements of every form, those that the library's compressor never writes included.
std::string any_elements(Random& random, size_t size) {
  std::string stream;
  for (size_t rest = size; rest > 0; rest >>= 7) stream += static_cast<char>((rest & 0x7F) | (rest > 0x7F ? 0x80 : 0));
  for (size_t done = 0; done < size;) {
    const size_t length = std::min(size - done, 1 + (random() % (random() % 4 == 0 ? 64 : 8)));
    const size_t offset = 1 + (random() % std::max<size_t>(std::min(done, random() % 2 == 0 ? 20 : size), 1));
    const uint64_t kind = done == 0 ? 0 : random() % 4;
    if (kind == 0) {
      const size_t length_bytes = length > 60 || random() % 8 == 0 ? 1 + (random() % 4) : 0;
      stream += static_cast<char>((length_bytes > 0 ? 59 + length_bytes : length - 1) << 2);
      append_little_endian(stream, length - 1, length_bytes);
      for (size_t byte = 0; byte < length; ++byte) stream += static_cast<char>(random());
    } else if (kind == 1 && length >= 4 && length <= 11 && offset < 2048) {
      stream += static_cast<char>((offset >> 8 << 5) | ((length - 4) << 2) | 1);
      stream += static_cast<char>(offset);
    } else {
      stream += static_cast<char>(((length - 1) << 2) | (kind == 3 ? 3 : 2));
      append_little_endian(stream, offset, kind == 3 ? 4 : 2);
    }
    done += length;
  }
  return stream;
}

TEST(Snappy, RestoresWhatTheLibraryCompressed) {
  Random random = seeded_random(1);
  for (int round = 0; round < 300; ++round) {
    const std::string plain = column_like(random, 1 + (random() % (round % 30 == 0 ? 200'000 : 3000)));
    const std::string compressed = compress(plain);
    for_each_simd_target([&] { ASSERT_TRUE(ours(compressed, plain.size()) == plain) << round; });
  }
}

TEST(Snappy, ReadsEveryFormOfElement) {
  Random random = seeded_random(2);
  for (int round = 0; round < 200; ++round) {
    const size_t size = 1 + (random() % 8000);
    const std::string stream = any_elements(random, size);
    const std::optional<std::string> expected = librarys(stream, size);
    ASSERT_TRUE(expected.has_value());
    for_each_simd_target([&] { ASSERT_TRUE(ours(stream, size) == expected) << round; });
  }
}

TEST(Snappy, IgnoresWhatLiesBehindTheInput) {
  const std::string plain = "0123456789abcdefxy";
  const GuardedBytes input("\x12\x3C" + plain.substr(0, 16) + "\x04xy");
  const GuardedBytes output(plain.size());
  for (int tag = 0; tag < 256; ++tag) {
    std::ranges::copy(std::array{tag, 8, 0}, input.span().data() + input.span().size());
    ASSERT_TRUE(decompress_snappy({input.span(), output.span()})) << tag;
    ASSERT_EQ(output.text(), plain);
  }
}

TEST(Snappy, RecognisesWhatIsStoredAsOneLiteral) {
  Random random = seeded_random(4);
  std::string noise(5000, '\0');
  std::ranges::generate(noise, [&] { return static_cast<char>(random()); });
  const std::string stored = compress(noise);
  EXPECT_TRUE(is_snappy_literal(GuardedBytes(stored).span(), noise.size()));
  EXPECT_FALSE(is_snappy_literal(GuardedBytes(stored.substr(0, 4000)).span(), noise.size()));
  EXPECT_FALSE(is_snappy_literal(GuardedBytes(compress(noise + noise)).span(), 2 * noise.size()));
}

TEST(Snappy, AgreesWithTheLibraryOnDamagedInput) {
  Random random = seeded_random(3);
  for (int round = 0; round < 4000; ++round) {
    const size_t size = 1 + (random() % 600);
    std::string stream = round % 2 == 0 ? any_elements(random, size) : compress(column_like(random, size));
    stream[random() % stream.size()] = static_cast<char>(random());
    if (round % 5 == 0) stream.resize(random() % (stream.size() + 20), static_cast<char>(random() % 16));
    const std::optional<std::string> expected = librarys(stream, size);
    for_each_simd_target([&] { ASSERT_TRUE(ours(stream, size) == expected) << round; });
  }
}

}  // namespace
}  // namespace firesteel
