// Bitmaps of 32,768 bits, for counting distinct integers a bucket at a time.

#include <algorithm>
#include <bit>
#include <functional>

#include "functions/aggregate/summary.h"
#include "functions/registry.h"
#include "functions/scalar.h"

namespace firesteel {
namespace {

constexpr size_t kBitmapBytes = 4096;
constexpr int64_t kBitmapBits = 8 * kBitmapBytes;

/// Takes bit positions or whole bitmaps.
class Bitmap final : public Summary {
 public:
  explicit Bitmap(bool intersects) : intersects_(intersects), bits_(kBitmapBytes, intersects ? '\xff' : '\0') {}

  void add(const Vector& input, size_t row) override {
    input.type().is(TypeKind::Binary) ? merge(input.string_at(row)) : set(input.values<int64_t>()[row]);
  }

  void merge(std::string_view saved) override {
    const std::string_view other = saved.substr(0, kBitmapBytes);
    if (intersects_) {
      std::fill(std::ranges::transform(other, bits_, bits_.begin(), std::bit_and<char>()).out, bits_.end(), '\0');
    } else {
      std::ranges::transform(other, bits_, bits_.begin(), std::bit_or<char>());
    }
  }

  void save(std::string& bytes) const override { bytes += bits_; }
  void finish(VectorBuilder& results) const override { results.append_string(bits_); }
  size_t bytes() const override { return sizeof(*this) + kBitmapBytes; }

 private:
  void set(int64_t position) {
    if (position < 0 || position >= kBitmapBits) {
      fail("INVALID_BITMAP_POSITION", "A bitmap has the positions 0 to {}, and not {}.", kBitmapBits - 1, position);
    }
    bits_[position / 8] = static_cast<char>(bits_[position / 8] | (1 << (position % 8)));
  }

  bool intersects_;
  std::string bits_;
};

void expect_bitmap(const CallSite& site) {
  site.expect_count(1);
  if (!site.type(0).is(TypeKind::Binary)) site.reject(0, "a binary");
}

AggregateBinding bind_bitmap_aggregate(const CallSite& site, const AggregateOptions& /*options*/) {
  const bool takes_positions = site.name == "bitmap_construct_agg";
  takes_positions ? site.expect_count(1) : expect_bitmap(site);
  return bind_summary({{takes_positions ? TypeKind::Long : TypeKind::Binary}, TypeKind::Binary, Nullable::Never},
                      copies_of(Bitmap(site.name == "bitmap_and_agg")));
}

int64_t count_bits(Bytes bitmap) {
  int64_t count = 0;
  for (const char byte : bitmap.bytes) count += std::popcount(static_cast<uint8_t>(byte));
  return count;
}

ScalarBinding bind_bitmap_count(const CallSite& site) {
  expect_bitmap(site);
  return scalar<count_bits>();
}

int64_t bit_position(int64_t value) { return value > 0 ? (value - 1) % kBitmapBits : -(value % kBitmapBits); }
int64_t bucket_number(int64_t value) { return value > 0 ? 1 + ((value - 1) / kBitmapBits) : value / kBitmapBits; }

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("bitmap_construct_agg", bind_bitmap_aggregate);
  registry.alias("bitmap_construct_agg", {"bitmap_or_agg", "bitmap_and_agg"});
  registry.add("bitmap_count", bind_bitmap_count);
  registry.add("bitmap_bit_position", {scalar<bit_position>().cheap()});
  registry.add("bitmap_bucket_number", {scalar<bucket_number>().cheap()});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
