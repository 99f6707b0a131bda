#include "formats/parquet/hybrid_decoder.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "formats/damaged_file.h"
#include "formats/simd_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "formats/parquet/hybrid_decoder.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef FIRESTEEL_HYBRID_RUNS
#define FIRESTEEL_HYBRID_RUNS
namespace firesteel {
namespace {

/// Values are packed eight at a time, so a group takes as many bytes as a value takes bits.
constexpr size_t kGroup = 8;
/// With up to seven bits before it, a value of this width still lies in four bytes.
constexpr unsigned kWidestInLane = 25;

/// How to spread a group over eight lanes, from two loads of 16 bytes that hold four values each.
struct GroupLayout {
  std::array<uint8_t, 4 * kGroup> bytes;
  std::array<uint32_t, kGroup> shifts;
};

constexpr auto kGroupLayouts = [] {
  std::array<GroupLayout, kWidestInLane + 1> layouts{};
  for (unsigned width = 0; width <= kWidestInLane; ++width) {
    for (unsigned lane = 0; lane < kGroup; ++lane) {
      const unsigned bit = (lane * width) - (lane < 4 ? 0 : width / 2 * 8);
      layouts[width].shifts[lane] = bit % 8;
      for (unsigned byte = 0; byte < 4; ++byte) layouts[width].bytes[(4 * lane) + byte] = (bit / 8) + byte;
    }
  }
  return layouts;
}();

inline uint32_t bits_at(const uint8_t* bytes, size_t bit, unsigned width) {
  uint64_t word = 0;
  std::memcpy(&word, bytes + (bit / 8), sizeof(word));
  return static_cast<uint32_t>((word >> (bit % 8)) & ((uint64_t{1} << width) - 1));
}

[[gnu::always_inline]] inline void start_run(HybridDecoder::State& state) {
  uint32_t header = 0;
  for (unsigned shift = 0;; shift += 7) {
    expect_intact(state.next_run < state.end && shift < 32, "a page has fewer values than it says");
    const uint8_t byte = *state.next_run++;
    header |= (byte & 0x7FU) << shift;
    if (byte < 0x80) break;
  }
  const auto available = static_cast<size_t>(state.end - state.next_run);
  const size_t length = header >> 1;
  if ((header & 1) == 0) {
    const size_t bytes = (state.bit_width + 7) / 8;
    expect_intact(bytes <= available, "a page ends inside a run");
    state.packed = nullptr;
    state.repeated = bits_at(state.next_run, 0, 8 * bytes);
    state.left_in_run = length;
    state.next_run += bytes;
    return;
  }
  // Some writers leave out the unused end of the last group.
  const size_t bytes = length * state.bit_width;
  state.packed = state.next_run;
  state.packed_index = 0;
  state.left_in_run = bytes <= available ? length * kGroup : available * 8 / state.bit_width;
  state.next_run += std::min(bytes, available);
}

}  // namespace
}  // namespace firesteel
#endif

HWY_BEFORE_NAMESPACE();
namespace firesteel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

class GroupUnpacker {
 public:
  explicit GroupUnpacker(unsigned width)
      : layout_(kGroupLayouts[width]),
        second_half_(width / 2),
        mask_(hn::Set(Lanes(), (1U << width) - 1)),
        greatest_(hn::Zero(Lanes())) {}

  HWY_INLINE void unpack(const uint8_t* group, uint32_t* values) {
#if HWY_MAX_BYTES >= 32
    const hn::Half<Bytes> half;
    spread(hn::Combine(Bytes(), hn::LoadU(half, group + second_half_), hn::LoadU(half, group)), 0, values);
#else
    spread(hn::LoadU(Bytes(), group), 0, values);
    spread(hn::LoadU(Bytes(), group + second_half_), kGroup / 2, values);
#endif
  }

  static HWY_INLINE void repeat(uint32_t value, uint32_t* values) {
    for (size_t lane = 0; lane < kGroup; lane += hn::Lanes(Lanes())) {
      hn::StoreU(hn::Set(Lanes(), value), Lanes(), values + lane);
    }
  }

  uint32_t greatest() const { return hn::GetLane(hn::MaxOfLanes(Lanes(), greatest_)); }

 private:
  using Lanes = hn::CappedTag<uint32_t, kGroup>;
  using Bytes = hn::Repartition<uint8_t, Lanes>;

  HWY_INLINE void spread(hn::Vec<Bytes> loaded, size_t lane, uint32_t* values) {
    const auto words = hn::TableLookupBytes(loaded, hn::LoadU(Bytes(), &layout_.bytes[4 * lane]));
    const auto unpacked = hn::And(hn::BitCast(Lanes(), words) >> hn::LoadU(Lanes(), &layout_.shifts[lane]), mask_);
    greatest_ = hn::Max(greatest_, unpacked);
    hn::StoreU(unpacked, Lanes(), values + lane);
  }

  GroupLayout layout_;
  size_t second_half_;
  hn::Vec<Lanes> mask_;
  hn::Vec<Lanes> greatest_;
};

uint32_t read_runs(HybridDecoder::State& saved, uint32_t* values, size_t count) {
  HybridDecoder::State state = saved;
  const unsigned width = state.bit_width;
  GroupUnpacker unpacker(std::min(width, kWidestInLane));
  uint32_t greatest = 0;
  const auto unpack_one = [&] {
    *values = bits_at(state.packed, state.packed_index++ * width, width);
    greatest = std::max(greatest, *values++);
  };
  for (uint32_t* const end = values + count; values < end;) {
    while (state.left_in_run == 0) start_run(state);
    uint32_t* const run_end = values + std::min(state.left_in_run, static_cast<size_t>(end - values));
    state.left_in_run -= static_cast<size_t>(run_end - values);
    if (state.packed == nullptr) {
      greatest = std::max(greatest, state.repeated);
      for (; values < run_end; values += 2 * kGroup) {
        GroupUnpacker::repeat(state.repeated, values);
        GroupUnpacker::repeat(state.repeated, values + kGroup);
      }
      values = run_end;
      continue;
    }
    while (values < run_end && (state.packed_index % kGroup != 0 || width > kWidestInLane)) unpack_one();
    const size_t whole = static_cast<size_t>(run_end - values) / kGroup * kGroup;
    const uint8_t* group = state.packed + (state.packed_index / kGroup * width);
    for (const uint32_t* const stop = values + whole; values < stop; values += kGroup, group += width) {
      unpacker.unpack(group, values);
    }
    state.packed_index += whole;
    while (values < run_end) unpack_one();
  }
  saved = state;
  return std::max(greatest, unpacker.greatest());
}

}  // namespace
}  // namespace firesteel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace firesteel {

HWY_EXPORT(read_runs);

HybridDecoder::HybridDecoder(std::span<const uint8_t> bytes, unsigned bit_width)
    : state_{.next_run = bytes.data(), .end = bytes.data() + bytes.size(), .bit_width = bit_width} {
  expect_intact(bit_width <= 32, "a page's codes are wider than 32 bits");
}

uint32_t HybridDecoder::read(uint32_t* values, size_t count) {
  return HWY_DYNAMIC_DISPATCH(read_runs)(state_, values, count);
}

uint32_t HybridDecoder::read_some(uint32_t* values, size_t count, std::span<const uint32_t> positions) {
  State state = state_;
  uint32_t greatest = 0;
  auto next = positions.begin();
  for (size_t done = 0; done < count;) {
    if (state.left_in_run == 0) start_run(state);
    const size_t taken = std::min(count - done, state.left_in_run);
    for (; next != positions.end() && *next < done + taken; ++next) {
      const size_t bit = (state.packed_index + *next - done) * state.bit_width;
      values[*next] = state.packed == nullptr ? state.repeated : bits_at(state.packed, bit, state.bit_width);
      greatest = std::max(greatest, values[*next]);
    }
    state.left_in_run -= taken;
    state.packed_index += taken;
    done += taken;
  }
  state_ = state;
  return greatest;
}

void HybridDecoder::skip(size_t count) {
  while (count > 0) {
    if (state_.left_in_run == 0) start_run(state_);
    const size_t skipped = std::min(count, state_.left_in_run);
    state_.left_in_run -= skipped;
    state_.packed_index += skipped;
    count -= skipped;
  }
}

bool HybridDecoder::skip_if_all(uint32_t value, size_t count) {
  if (state_.left_in_run == 0) start_run(state_);
  if (state_.packed != nullptr || state_.repeated != value || state_.left_in_run < count) return false;
  state_.left_in_run -= count;
  return true;
}

}  // namespace firesteel
#endif
