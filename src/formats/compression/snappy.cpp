#include "formats/compression/snappy.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "formats/simd_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "formats/compression/snappy.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef FIRESTEEL_SNAPPY_ELEMENTS
#define FIRESTEEL_SNAPPY_ELEMENTS
namespace firesteel {
namespace {

// The low two bits of a tag give its element's kind. The copies are named by the bytes that their offset takes.
constexpr unsigned kKindBits = 3;
constexpr unsigned kLiteral = 0;
constexpr unsigned kCopy1 = 1;
constexpr unsigned kCopy2 = 2;
constexpr unsigned kCopy4 = 3;

/// An element of up to this many bytes is moved with one load and one store.
constexpr size_t kShortBytes = 16;
constexpr size_t kLongestCopy = 64;
constexpr size_t kWord = sizeof(uint64_t);
/// Input bytes measured at a time.
constexpr size_t kStretch = 2048;
constexpr size_t kLookAhead = 64;

constexpr size_t length_of(unsigned tag) { return (tag & kKindBits) == kCopy1 ? 4 + ((tag >> 2) & 7) : 1 + (tag >> 2); }

template <typename T>
[[gnu::always_inline]] inline T load(const uint8_t* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof(T));
  return value;
}

[[gnu::always_inline]] inline size_t offset_of(const uint8_t* copy) {
  const unsigned kind = *copy & kKindBits;
  if (kind == kCopy4) return load<uint32_t>(copy + 1);
  const size_t near = (size_t{*copy} >> 5 << 8) | copy[1];
  return kind == kCopy1 ? near : load<uint16_t>(copy + 1);
}

/// What each byte of a stretch of input would mean if an element started there.
struct Measures {
  /// The input that the fast path consumes, or zero if it does not apply.
  std::array<uint8_t, kStretch + kLookAhead> steps;
  /// Two steps in one, or zero if either is. Waiting for each step to load is what limits the speed.
  std::array<uint8_t, kStretch> double_steps;
  std::array<uint8_t, kStretch> lengths;
  /// Zero for a literal.
  std::array<uint16_t, kStretch> offsets;
};

/// The fast paths may step a little past either end, into the padding. The block is then found invalid.
struct Cursor {
  const uint8_t* input;
  uint8_t* output;
};

struct Bounds {
  const uint8_t* input_end;
  const uint8_t* output_begin;
  const uint8_t* output_end;
};

}  // namespace
}  // namespace firesteel
#endif

HWY_BEFORE_NAMESPACE();
namespace firesteel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<uint8_t, 32>;
using ByteVector = hn::Vec<Bytes>;

HWY_INLINE ByteVector all(unsigned byte) { return hn::Set(Bytes(), static_cast<uint8_t>(byte)); }

HWY_INLINE void move_short(uint8_t* target, const uint8_t* source) {
  const auto bytes = load<std::array<uint8_t, kShortBytes>>(source);
  std::memcpy(target, bytes.data(), kShortBytes);
}

/// Writes up to kLongestCopy bytes, whatever the length.
HWY_INLINE void copy_back(uint8_t* output, size_t offset, size_t length) {
  const uint8_t* source = output - offset;
  if (offset == kWord) {
    const hn::CappedTag<uint64_t, 4> words;
    const auto repeated =
        hn::BitCast(hn::Repartition<uint8_t, decltype(words)>(), hn::Set(words, load<uint64_t>(source)));
#pragma GCC unroll 8
    for (size_t done = 0; done < kLongestCopy; done += kWord * hn::Lanes(words)) {
      hn::StoreU(repeated, hn::Repartition<uint8_t, decltype(words)>(), output + done);
    }
    return;
  }
  // Each round doubles the stretch that holds the pattern, until one move no longer reads what it is to write.
  const uint8_t* const end = output + length;
  for (; offset < kShortBytes && output < end; output += offset, offset *= 2) move_short(output, source);
  for (; output < end; output += kShortBytes) move_short(output, output - offset);
}

/// Decodes any one element. Fails by stepping past the end of the input.
HWY_INLINE Cursor decode_element(Cursor at, const Bounds& bounds) {
  const Cursor failed{bounds.input_end + 1, at.output};
  const unsigned tag = *at.input;
  const unsigned kind = tag & kKindBits;
  size_t length = length_of(tag);
  if (kind == kLiteral) {
    constexpr size_t kLongestInTag = 60;
    const size_t length_bytes = std::max(length, kLongestInTag) - kLongestInTag;
    if (length_bytes > 0) length = 1 + (load<uint64_t>(at.input + 1) & ((uint64_t{1} << (8 * length_bytes)) - 1));
    const uint8_t* text = at.input + 1 + length_bytes;
    if (std::cmp_greater(length, std::min(bounds.input_end - text, bounds.output_end - at.output))) return failed;
    std::memcpy(at.output, text, length);
    return {text + length, at.output + length};
  }
  const size_t offset = offset_of(at.input);
  if (offset - 1 >= static_cast<size_t>(at.output - bounds.output_begin)) return failed;
  if (std::cmp_greater(length, bounds.output_end - at.output)) return failed;
  copy_back(at.output, offset, length);
  return {at.input + (kind == kCopy4 ? 5 : 1 + kind), at.output + length};
}

struct Offsets {
  ByteVector low;
  ByteVector high;
};

/// Of copies with these tags and the two bytes behind them.
HWY_INLINE Offsets offsets_of(ByteVector tag, ByteVector first, ByteVector second) {
  return {first, hn::IfThenElse(hn::TestBit(tag, all(kCopy1)), hn::ShiftRight<5>(tag), second)};
}

HWY_INLINE auto is_below(Offsets offsets, ByteVector limit) {
  return hn::AndNot(hn::Eq(hn::Max(offsets.low, limit), offsets.low), hn::Eq(offsets.high, all(0)));
}

HWY_INLINE void store(Offsets offsets, uint16_t* target) {
  hn::StoreInterleaved2(offsets.low, offsets.high, Bytes(), reinterpret_cast<uint8_t*>(target));
}

/// Moves a literal or a copy of up to kShortBytes, without a branch on which it is.
struct ShortElements {
  static HWY_INLINE void measure(const uint8_t* input, size_t at, Measures& measures) {
    const ByteVector tag = hn::LoadU(Bytes(), input);
    const ByteVector kind = hn::And(tag, all(kKindBits));
    const auto is_literal = hn::Eq(kind, all(kLiteral));
    const ByteVector upper = hn::ShiftRight<2>(tag);
    const ByteVector length =
        hn::IfThenElse(hn::Eq(kind, all(kCopy1)), hn::Add(hn::And(upper, all(7)), all(4)), hn::Add(upper, all(1)));
    const Offsets offsets = offsets_of(tag, hn::LoadU(Bytes(), input + 1), hn::LoadU(Bytes(), input + 2));
    const auto is_short =
        hn::Eq(hn::Min(length, hn::IfThenElse(is_literal, all(kShortBytes - 1), all(kShortBytes))), length);
    const auto is_odd = hn::Or(hn::Eq(kind, all(kCopy4)), hn::AndNot(is_literal, is_below(offsets, length)));
    const ByteVector step = hn::Add(hn::IfThenElse(is_literal, length, kind), all(1));
    hn::Store(hn::IfThenElseZero(hn::AndNot(is_odd, is_short), step), Bytes(), &measures.steps[at]);
    hn::Store(length, Bytes(), &measures.lengths[at]);
    store({hn::IfThenZeroElse(is_literal, offsets.low), hn::IfThenZeroElse(is_literal, offsets.high)},
          &measures.offsets[at]);
  }

  static HWY_INLINE size_t move(const uint8_t* input, const uint8_t* earlier, uint8_t* output, size_t length) {
    // Without this the compiler makes a branch of the choice, which text mispredicts.
    const uint8_t* literal = input + 1;
    asm("" : "+r"(literal));
    move_short(output, earlier == output ? literal : earlier);
    return length;
  }
};

/// An 8-byte number mostly becomes a literal of its one to four low bytes and a copy of the rest. This takes both in
/// one step and stores the word whole, so that the next can be made from it before the store has reached the cache.
struct WordPairs {
  static HWY_INLINE void measure(const uint8_t* input, size_t at, Measures& measures) {
    const ByteVector literal = hn::LoadU(Bytes(), input);
    const auto is_odd = hn::TestBit(literal, all(1 << 2));
    const auto is_long = hn::TestBit(literal, all(2 << 2));
    const auto by_parity = [&](size_t skip) HWY_ATTR {
      return hn::IfThenElse(is_odd, hn::LoadU(Bytes(), input + skip + 3), hn::LoadU(Bytes(), input + skip + 2));
    };
    const auto behind_literal = [&](size_t skip)
                                    HWY_ATTR { return hn::IfThenElse(is_long, by_parity(skip + 2), by_parity(skip)); };
    const ByteVector copy = behind_literal(0);
    const Offsets offsets = offsets_of(copy, behind_literal(1), behind_literal(2));
    // Both tags hold their lengths in the same bits, so a sum tests that the two make a word.
    const auto is_copy1 = hn::Eq(hn::Add(hn::And(copy, all(0x1F)), literal), all(((kWord - 5) << 2) | kCopy1));
    const auto is_copy2 = hn::Eq(hn::Add(copy, literal), all(((kWord - 2) << 2) | kCopy2));
    const auto is_word = hn::And(hn::Eq(hn::And(literal, all(0xF3)), all(0)), hn::Or(is_copy1, is_copy2));
    const ByteVector step = hn::Add(hn::Add(hn::ShiftRight<2>(literal), hn::And(copy, all(kKindBits))), all(3));
    hn::Store(hn::IfThenElseZero(hn::AndNot(is_below(offsets, all(kWord)), is_word), step), Bytes(),
              &measures.steps[at]);
    store(offsets, &measures.offsets[at]);
  }

  static HWY_INLINE size_t move(const uint8_t* input, const uint8_t* earlier, uint8_t* output, size_t /*length*/) {
    static constexpr std::array<uint64_t, 13> kMasksByTag = {0xFF, 0,         0, 0, 0xFFFF, 0,          0,
                                                             0,    0xFF'FFFF, 0, 0, 0,      0xFFFF'FFFF};
    const auto copied = load<uint64_t>(earlier);
    const uint64_t word = copied ^ ((copied ^ load<uint64_t>(input + 1)) & kMasksByTag[*input]);
    std::memcpy(output, &word, kWord);
    return kWord;
  }
};

HWY_INLINE void double_steps(Measures& measures, size_t at) {
  HWY_ALIGN static constexpr std::array<uint8_t, 16> kLanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const ByteVector first = hn::Load(Bytes(), &measures.steps[at]);
  const ByteVector target = hn::Add(first, hn::LoadDup128(Bytes(), kLanes.data()));
  // A lookup gives zero where the index has its top bit set.
  const ByteVector near = hn::TableLookupBytesOr0(first, hn::Add(target, all(0x70)));
  const ByteVector far =
      hn::TableLookupBytesOr0(hn::LoadU(Bytes(), &measures.steps[at + 16]), hn::Sub(target, all(16)));
  const ByteVector second = hn::Or(near, far);
  hn::Store(hn::IfThenZeroElse(hn::Eq(second, all(0)), hn::Add(first, second)), Bytes(), &measures.double_steps[at]);
}

/// Decodes the elements that start in the next `bytes`, and counts those that the fast path could not take.
template <typename FastPath>
HWY_NOINLINE Cursor decode_stretch(Cursor at, size_t bytes, const Bounds& bounds, size_t& slow_elements) {
  HWY_ALIGN Measures measures;
  const uint8_t* const input = at.input;
  for (size_t done = 0; done < bytes; done += hn::Lanes(Bytes())) FastPath::measure(input + done, done, measures);
  // A last literal must not be paired with whatever lies in the padding.
  const size_t before_last_word = std::max<size_t>(bounds.input_end - input, kWord) - kWord;
  std::memset(&measures.steps[std::min(bytes, before_last_word)], 0, kLookAhead);
  for (size_t done = 0; done < bytes; done += hn::Lanes(Bytes())) double_steps(measures, done);
  const auto output_begin = reinterpret_cast<uintptr_t>(bounds.output_begin);
  const uint8_t* const output_end = bounds.output_end;
  uint8_t* output = at.output;
  size_t position = 0;
  // Declines a copy that may start before the output does.
  const auto move = [&](size_t element) HWY_ATTR {
    const size_t offset = measures.offsets[element];
    if (reinterpret_cast<uintptr_t>(output) - offset < output_begin) [[unlikely]]
      return false;
    output += FastPath::move(input + element, output - offset, output, measures.lengths[element]);
    return true;
  };
  while (position < bytes && output < output_end) {
    const size_t step = measures.steps[position];
    const size_t both = measures.double_steps[position];
    if (step != 0 && move(position)) [[likely]] {
      if (both != 0 && move(position + step)) [[likely]] {
        position += both;
      } else {
        position += step;
      }
      continue;
    }
    const Cursor next = decode_element({input + position, output}, bounds);
    position = static_cast<size_t>(next.input - input);
    output = next.output;
    ++slow_elements;
  }
  return {input + position, output};
}

bool decode_block(Cursor at, const Bounds& bounds) {
  // Words are tried on a short stretch now and then, and kept to while most elements make them.
  constexpr size_t kTrialBytes = 128;
  constexpr size_t kStretchesBetweenTrials = 16;
  size_t until_trial = 0;
  size_t word_stretch = kTrialBytes;
  while (at.input < bounds.input_end && at.output < bounds.output_end) {
    const auto left = static_cast<size_t>(bounds.input_end - at.input);
    size_t slow_elements = 0;
    if (until_trial > 0) {
      at = decode_stretch<ShortElements>(at, std::min(left, kStretch), bounds, slow_elements);
      --until_trial;
      continue;
    }
    at = decode_stretch<WordPairs>(at, std::min(left, word_stretch), bounds, slow_elements);
    const bool suits = slow_elements * 5 < word_stretch;
    word_stretch = suits ? kStretch : kTrialBytes;
    until_trial = suits ? 0 : kStretchesBetweenTrials;
  }
  return at.input == bounds.input_end && at.output == bounds.output_end;
}

}  // namespace
}  // namespace firesteel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include <snappy.h>

namespace firesteel {

HWY_EXPORT(decode_block);

bool decompress_snappy(const CompressedBlock& block) {
  size_t length = 0;
  const auto* text = reinterpret_cast<const char*>(block.input.data());
  if (!snappy::GetUncompressedLength(text, block.input.size(), &length) || length != block.output.size()) return false;
  const auto first_element = std::ranges::find_if(block.input, [](uint8_t byte) { return byte < 0x80; }) + 1;
  return HWY_DYNAMIC_DISPATCH(decode_block)(
      {std::to_address(first_element), block.output.data()},
      {std::to_address(block.input.end()), block.output.data(), std::to_address(block.output.end())});
}

}  // namespace firesteel
#endif
