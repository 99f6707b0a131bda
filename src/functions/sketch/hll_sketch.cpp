#include "functions/sketch/hll_sketch.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "functions/aggregate/distinct_estimate.h"
#include "functions/sketch/sketch_bytes.h"

namespace firesteel {
namespace {

constexpr int kAddressBits = 26;
constexpr uint32_t kAddressMask = (1U << kAddressBits) - 1;
constexpr int kMostRank = 63;
constexpr size_t kFirstSetSize = 32;

enum Mode : uint8_t { kList, kSet, kRegisters };
enum RegisterWidth : uint8_t { kFourBits, kSixBits, kEightBits };

double weight_of(int rank) { return 1 / static_cast<double>(uint64_t{1} << rank); }

int packed_rank(std::string_view bytes, size_t index, size_t bits) {
  uint16_t pair = 0;
  bytes.copy(reinterpret_cast<char*>(&pair), sizeof(pair), index * bits / 8);
  return (pair >> (index * bits % 8)) & ((1 << bits) - 1);
}

}  // namespace

struct HllSketch::Header {
  static constexpr uint8_t kFamily = 7;
  static constexpr uint8_t kEmptyFlag = 4;
  static constexpr uint8_t kCompactFlag = 8;
  static constexpr uint8_t kMergedFlag = 16;

  uint8_t header_ints;
  uint8_t version = 1;
  uint8_t family = kFamily;
  uint8_t log_size;
  uint8_t log_table_size = 0;
  uint8_t flags = 0;
  /// A list's length, or what is added to each four-bit register.
  uint8_t count_or_base = 0;
  uint8_t mode_and_width;

  int mode() const { return mode_and_width & 3; }
  int width() const { return mode_and_width >> 2; }

  /// A compact sketch's table has no empty slots.
  std::vector<uint32_t> read_coupons(SketchReader& reader, size_t count) const {
    reader.expect(log_table_size <= kAddressBits);
    if (count == 0) return {};
    return reader.read_many<uint32_t>((flags & kCompactFlag) != 0 ? count : size_t{1} << log_table_size);
  }
};

HllSketch HllSketch::read(std::string_view bytes) {
  SketchReader reader(bytes, "HLL_INVALID_INPUT_SKETCH_BUFFER");
  const auto header = reader.read<Header>();
  reader.expect(header.family == Header::kFamily && header.version == 1 && header.mode() <= kRegisters &&
                header.width() <= kEightBits && header.log_size >= kLeastLogSize && header.log_size <= kMostLogSize);
  HllSketch sketch(header.log_size);
  if (header.mode() == kRegisters) {
    sketch.read_registers(header, reader);
    return sketch;
  }
  const size_t count = header.mode() == kList ? header.count_or_base : reader.read<uint32_t>();
  for (const uint32_t coupon : header.read_coupons(reader, count)) sketch.add_coupon(coupon);
  return sketch;
}

void HllSketch::read_registers(const Header& header, SketchReader& reader) {
  const auto running_estimate = reader.read<double>();
  reader.take((2 * sizeof(double)) + sizeof(uint32_t));
  const auto overflows = reader.read<uint32_t>();
  const size_t count = size_t{1} << log_size_;
  const size_t bits = 4 + (2 * static_cast<size_t>(header.width()));
  const std::string_view packed = reader.take(count * bits / 8);
  std::string registers(count, '\0');
  for (size_t index = 0; index < count; ++index) {
    const int rank = packed_rank(packed, index, bits) + (header.width() == kFourBits ? header.count_or_base : 0);
    reader.expect(rank <= kMostRank);
    registers[index] = static_cast<char>(rank);
  }
  fold_registers(registers);
  // The ranks that four bits cannot hold follow as coupons.
  for (const uint32_t coupon : header.read_coupons(reader, overflows)) add_coupon(coupon);
  if ((header.flags & Header::kMergedFlag) == 0) running_estimate_ = running_estimate;
}

std::string HllSketch::write() const {
  const auto header_of = [&](uint8_t header_ints, Mode mode) {
    return Header{.header_ints = header_ints,
                  .log_size = static_cast<uint8_t>(log_size_),
                  .mode_and_width = static_cast<uint8_t>(mode | (kEightBits << 2))};
  };
  std::string bytes;
  if (!registers_.empty()) {
    Header header = header_of(10, kRegisters);
    header.flags = running_estimate_ ? 0 : Header::kMergedFlag;
    // Small weights have a sum of their own, so that none is rounded away.
    std::array<double, 2> sums{};
    for (const char rank : registers_) sums[rank / 32] += weight_of(rank);
    write_values(bytes, header, running_estimate_.value_or(0), sums,
                 static_cast<uint32_t>(std::ranges::count(registers_, 0)), uint32_t{0});
    return bytes + registers_;
  }
  const bool is_list = coupons_.size() == kListSize;
  Header header = is_list ? header_of(2, kList) : header_of(3, kSet);
  header.log_table_size = static_cast<uint8_t>(std::countr_zero(coupons_.size()));
  header.flags = coupon_count_ == 0 ? Header::kEmptyFlag : 0;
  header.count_or_base = static_cast<uint8_t>(is_list ? coupon_count_ : 0);
  write_values(bytes, header);
  if (!is_list) write_values(bytes, coupon_count_);
  save_values<uint32_t>(bytes, coupons_);
  return bytes;
}

void HllSketch::add(const ItemHash& hash) {
  const auto rank = static_cast<uint32_t>(std::min(std::countl_zero(hash[1]) + 1, kMostRank));
  add_coupon((rank << kAddressBits) | (static_cast<uint32_t>(hash[0]) & kAddressMask));
}

void HllSketch::merge(const HllSketch& other) {
  if (other.registers_.empty()) {
    for (const uint32_t coupon : other.coupons_) add_coupon(coupon);
  } else if (registers_.empty() && log_size_ >= other.log_size_) {
    merge(std::exchange(*this, other));
  } else {
    const HllSketch own = std::exchange(*this, HllSketch(std::min(log_size_, other.log_size_)));
    fold_registers(other.registers_);
    own.registers_.empty() ? merge(own) : fold_registers(own.registers_);
  }
}

double HllSketch::estimate() const {
  if (!registers_.empty()) return running_estimate_ ? *running_estimate_ : estimate_from_registers(registers_);
  // Two values share a coupon once in this many pairs.
  constexpr double kPairsPerCollision = 3.0 * (1 << kAddressBits);
  const double count = coupon_count_;
  return count + (count * (count - 1) / 2 / kPairsPerCollision);
}

/// Zero is an empty slot, and is ignored.
void HllSketch::add_coupon(uint32_t coupon) {
  if (coupon == 0) return;
  if (!registers_.empty()) {
    raise_register(coupon, static_cast<int>(coupon >> kAddressBits));
    return;
  }
  insert_coupon(coupon);
  if (coupons_.size() == kListSize ? coupon_count_ == kListSize : size_t{4} * coupon_count_ > 3 * coupons_.size())
    outgrow_coupons();
}

void HllSketch::insert_coupon(uint32_t coupon) {
  const bool is_list = coupons_.size() == kListSize;
  const size_t mask = coupons_.size() - 1;
  const size_t stride = is_list ? 1 : ((coupon & kAddressMask) / coupons_.size()) | 1;
  size_t slot = is_list ? 0 : coupon & mask;
  while (coupons_[slot] != 0 && coupons_[slot] != coupon) slot = (slot + stride) & mask;
  coupon_count_ += static_cast<uint32_t>(std::exchange(coupons_[slot], coupon) == 0);
}

void HllSketch::outgrow_coupons() {
  const double count = estimate();
  const size_t size = std::max(2 * coupons_.size(), kFirstSetSize);
  const bool stays_a_set = size <= size_t{1} << (log_size_ - 3);
  const std::vector<uint32_t> coupons = std::exchange(coupons_, std::vector<uint32_t>(stays_a_set ? size : 0));
  coupon_count_ = 0;
  if (!stays_a_set) fold_registers({});
  for (const uint32_t coupon : coupons) add_coupon(coupon);
  if (!stays_a_set) running_estimate_ = count;
}

void HllSketch::raise_register(uint32_t address, int rank) {
  char& held = registers_[address & (registers_.size() - 1)];
  if (rank <= held) return;
  if (running_estimate_) *running_estimate_ += static_cast<double>(registers_.size()) / rank_sum_;
  rank_sum_ += weight_of(rank) - weight_of(held);
  held = static_cast<char>(rank);
}

void HllSketch::fold_registers(std::string_view registers) {
  if (registers_.empty()) {
    coupons_.clear();
    registers_.resize(size_t{1} << log_size_);
    rank_sum_ = static_cast<double>(registers_.size());
  }
  for (uint32_t index = 0; index < registers.size(); ++index) raise_register(index, registers[index]);
}

}  // namespace firesteel
