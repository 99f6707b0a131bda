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
  T value{};
  std::memcpy(&value, bytes, sizeof(T));
  return value;
}

[[gnu::always_inline]] inline size_t offset_of(const uint8_t* copy) {
  const unsigned kind = *copy & kKindBits;
  if (kind == kCopy4) return load<uint32_t>(copy + 1);
  const size_t near = (size_t{*copy} >> 5 << 8) | copy[1];
  return kind == kCopy1 ? near : load<uint16_t>(copy + 1);
}

struct LiteralText {
  const uint8_t* start;
  size_t length;
};

[[gnu::always_inline]] inline LiteralText text_of(const uint8_t* literal) {
  constexpr size_t kLongestInTag = 60;
  const size_t in_tag = length_of(*literal);
  if (in_tag <= kLongestInTag) return {literal + 1, in_tag};
  const size_t length_bytes = in_tag - kLongestInTag;
  return {literal + 1 + length_bytes, 1 + (load<uint64_t>(literal + 1) & ((uint64_t{1} << (8 * length_bytes)) - 1))};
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
  const hn::Full128<uint8_t> bytes;
  hn::StoreU(hn::LoadU(bytes, source), bytes, target);
}

/// Writes kLongestCopy bytes.
HWY_INLINE void repeat_word(uint64_t word, uint8_t* output) {
  const ByteVector repeated = hn::BitCast(Bytes(), hn::Set(hn::Repartition<uint64_t, Bytes>(), word));
#pragma GCC unroll 4
  for (size_t done = 0; done < kLongestCopy; done += hn::Lanes(Bytes())) hn::StoreU(repeated, Bytes(), output + done);
}

/// May write up to kLongestCopy bytes, whatever the length.
HWY_INLINE void copy_back(uint8_t* output, size_t offset, size_t length) {
  const uint8_t* source = output - offset;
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
  if (kind == kLiteral) {
    const auto [text, length] = text_of(at.input);
    if (std::cmp_greater(length, std::min(bounds.input_end - text, bounds.output_end - at.output))) return failed;
    move_short(at.output, text);
    if (length > kShortBytes) std::memcpy(at.output, text, length);
    return {text + length, at.output + length};
  }
  const size_t length = length_of(tag);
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

HWY_INLINE ByteVector lengths_of(ByteVector tag) {
  const ByteVector upper = hn::ShiftRight<2>(tag);
  const auto is_copy1 = hn::Eq(hn::And(tag, all(kKindBits)), all(kCopy1));
  return hn::IfThenElse(is_copy1, hn::Add(hn::And(upper, all(7)), all(4)), hn::Add(upper, all(1)));
}

/// The word at `earlier`, with its low bytes taken from `element` if that is a literal of up to four.
HWY_INLINE uint64_t complete_word(const uint8_t* element, const uint8_t* earlier) {
  static constexpr auto kMasks = [] {
    std::array<uint32_t, 256> masks{};
    for (size_t bytes = 1; bytes <= 4; ++bytes) masks[(bytes - 1) << 2] = (uint64_t{1} << (8 * bytes)) - 1;
    return masks;
  }();
  const auto copied = load<uint64_t>(earlier);
  return copied ^ ((static_cast<uint32_t>(copied) ^ load<uint32_t>(element + 1)) & kMasks[*element]);
}

HWY_INLINE auto is_at_most(ByteVector value, ByteVector limit) { return hn::Eq(hn::Min(value, limit), value); }

HWY_INLINE auto is_below(Offsets offsets, ByteVector limit) {
  return hn::AndNot(is_at_most(limit, offsets.low), hn::Eq(offsets.high, all(0)));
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
    const ByteVector length = lengths_of(tag);
    const Offsets offsets = offsets_of(tag, hn::LoadU(Bytes(), input + 1), hn::LoadU(Bytes(), input + 2));
    // With its tag, a literal must not reach further than `double_steps` looks.
    const auto is_short = is_at_most(length, hn::IfThenElse(is_literal, all(kShortBytes - 1), all(kShortBytes)));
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

/// An 8-byte number mostly becomes a literal of its one to four low bytes and a copy of the rest.
struct Pairs {
  explicit HWY_INLINE Pairs(const uint8_t* input) : literal(hn::LoadU(Bytes(), input)) {
    const auto is_even = hn::TestBit(literal, all(1 << 2));
    const auto is_long = hn::TestBit(literal, all(2 << 2));
    const auto behind_short = [&](size_t skip) HWY_ATTR {
      return hn::IfThenElse(is_even, hn::LoadU(Bytes(), input + skip + 3), hn::LoadU(Bytes(), input + skip + 2));
    };
    const auto behind_literal = [&](size_t skip) HWY_ATTR {
      return hn::IfThenElse(is_long, behind_short(skip + 2), behind_short(skip));
    };
    copy = behind_literal(0);
    offsets = offsets_of(copy, behind_literal(1), behind_literal(2));
  }

  HWY_INLINE auto has_literal() const { return hn::Eq(hn::And(literal, all(0xF3)), all(0)); }

  HWY_INLINE auto make_word() const {
    // Both tags hold their lengths in the same bits, so a sum tests that the two make eight.
    const auto by_copy1 = hn::Eq(hn::Add(hn::And(copy, all(0x1F)), literal), all(((kWord - 5) << 2) | kCopy1));
    const auto by_copy2 = hn::Eq(hn::Add(copy, literal), all(((kWord - 2) << 2) | kCopy2));
    return hn::AndNot(is_below(offsets, all(kWord)), hn::And(has_literal(), hn::Or(by_copy1, by_copy2)));
  }

  HWY_INLINE ByteVector steps() const {
    return hn::Add(hn::Add(hn::ShiftRight<2>(literal), hn::And(copy, all(kKindBits))), all(3));
  }

  ByteVector literal;
  ByteVector copy;
  Offsets offsets;
};

/// Takes a pair in one step and stores its word whole, so that the next can be made from it without waiting for the
/// store to reach the cache.
struct Words {
  static HWY_INLINE void measure(const uint8_t* input, size_t at, Measures& measures) {
    const Pairs pairs(input);
    hn::Store(hn::IfThenElseZero(pairs.make_word(), pairs.steps()), Bytes(), &measures.steps[at]);
    store(pairs.offsets, &measures.offsets[at]);
  }

  static HWY_INLINE size_t move(const uint8_t* input, const uint8_t* earlier, uint8_t* output, size_t /*length*/) {
    const uint64_t word = complete_word(input, earlier);
    std::memcpy(output, &word, kWord);
    return kWord;
  }
};

/// A sorted key also repeats its words, with copies from one word back, alone or as the second of a pair.
struct RepeatedWords {
  static HWY_INLINE void measure(const uint8_t* input, size_t at, Measures& measures) {
    const Pairs pairs(input);
    const auto is_pair = pairs.has_literal();
    const ByteVector first = pairs.literal;
    const ByteVector copy = hn::IfThenElse(is_pair, pairs.copy, first);
    const Offsets own = offsets_of(first, hn::LoadU(Bytes(), input + 1), hn::LoadU(Bytes(), input + 2));
    const Offsets offsets{hn::IfThenElse(is_pair, pairs.offsets.low, own.low),
                          hn::IfThenElse(is_pair, pairs.offsets.high, own.high)};
    const ByteVector kind = hn::And(copy, all(kKindBits));
    const ByteVector length = hn::Add(lengths_of(copy), hn::IfThenElseZero(is_pair, lengths_of(first)));
    const auto is_copy = hn::Or(hn::Eq(kind, all(kCopy1)), hn::Eq(kind, all(kCopy2)));
    const auto repeats = hn::And(hn::Eq(offsets.low, all(kWord)), hn::Eq(offsets.high, all(0)));
    const auto is_run = hn::And(hn::And(is_copy, repeats), is_at_most(length, all(kLongestCopy)));
    const ByteVector step = hn::IfThenElse(is_pair, pairs.steps(), hn::Add(kind, all(1)));
    hn::Store(hn::IfThenElseZero(hn::Or(is_run, pairs.make_word()), step), Bytes(), &measures.steps[at]);
    hn::Store(length, Bytes(), &measures.lengths[at]);
    store(offsets, &measures.offsets[at]);
  }

  static HWY_INLINE size_t move(const uint8_t* input, const uint8_t* earlier, uint8_t* output, size_t length) {
    const uint64_t word = complete_word(input, earlier);
    repeat_word(word, output);
    std::memcpy(output, &word, kWord);
    return length;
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

template <typename FastPath>
HWY_NOINLINE void measure_stretch(const uint8_t* HWY_RESTRICT input, size_t bytes, size_t input_left,
                                  Measures& HWY_RESTRICT measures) {
  for (size_t done = 0; done < bytes; done += hn::Lanes(Bytes())) FastPath::measure(input + done, done, measures);
  // A last literal must not be paired with whatever lies in the padding.
  std::memset(&measures.steps[std::min(bytes, std::max(input_left, kWord) - kWord)], 0, kLookAhead);
  for (size_t done = 0; done < bytes; done += hn::Lanes(Bytes())) double_steps(measures, done);
}

/// Goes on until an element needs the slow path, or the stretch that starts at `input` ends.
template <typename FastPath>
HWY_INLINE Cursor take_steps(Cursor at, const uint8_t* input, const Measures& measures, const Bounds& bounds) {
  const auto output_begin = reinterpret_cast<uintptr_t>(bounds.output_begin);
  // From before here, two moves stay inside the padding.
  const auto output_limit = reinterpret_cast<uintptr_t>(bounds.output_end) - kLongestCopy;
  uint8_t* output = at.output;
  const auto move = [&](size_t element) HWY_ATTR {
    const size_t offset = measures.offsets[element];
    if (HWY_UNLIKELY(reinterpret_cast<uintptr_t>(output) - offset < output_begin)) return false;
    output += FastPath::move(input + element, output - offset, output, measures.lengths[element]);
    return true;
  };
  auto position = static_cast<size_t>(at.input - input);
  while (true) {
    const size_t step = measures.steps[position];
    if (HWY_UNLIKELY(step == 0 || reinterpret_cast<uintptr_t>(output) >= output_limit)) break;
    const size_t both = measures.double_steps[position];
    if (HWY_UNLIKELY(!move(position))) break;
    if (HWY_UNLIKELY(both == 0 || !move(position + step))) return {input + position + step, output};
    position += both;
  }
  return {input + position, output};
}

/// Decodes the elements that start in the next `bytes`, and counts those that the fast path could not take.
template <typename FastPath>
Cursor decode_stretch(Cursor at, size_t bytes, const Bounds& bounds, size_t& slow_elements) {
  HWY_ALIGN Measures measures;
  const uint8_t* const input = at.input;
  measure_stretch<FastPath>(input, bytes, static_cast<size_t>(bounds.input_end - input), measures);
  while (at.input < input + bytes) {
    at = take_steps<FastPath>(at, input, measures, bounds);
    if (at.input >= input + bytes) break;
    at = decode_element(at, bounds);
    ++slow_elements;
  }
  return at;
}

bool decode_block(Cursor at, const Bounds& bounds) {
  // From the fastest to the most general. Each is kept to while it takes most elements, and all are tried anew at
  // times.
  constexpr std::array kDecoders = {decode_stretch<Words>, decode_stretch<RepeatedWords>,
                                    decode_stretch<ShortElements>};
  constexpr size_t kTrialBytes = 256;
  constexpr size_t kBytesPerSlowElement = 12;
  constexpr size_t kStretchesBetweenTrials = 32;
  size_t decoder = 0;
  size_t stretches = 0;
  while (at.input < bounds.input_end) {
    const size_t bytes = std::min<size_t>(bounds.input_end - at.input, stretches++ == 0 ? kTrialBytes : kStretch);
    size_t slow_elements = 0;
    at = kDecoders[decoder](at, bytes, bounds, slow_elements);
    if (slow_elements * kBytesPerSlowElement > bytes && decoder + 1 < kDecoders.size()) {
      ++decoder;
      stretches = 0;
    } else if (stretches == kStretchesBetweenTrials && decoder > 0) {
      decoder = 0;
      stretches = 0;
    }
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

namespace {

/// Null unless the input declares that size.
const uint8_t* first_element(std::span<const uint8_t> input, size_t plain_bytes) {
  size_t declared = 0;
  if (!snappy::GetUncompressedLength(reinterpret_cast<const char*>(input.data()), input.size(), &declared))
    return nullptr;
  const auto last_of_size = std::ranges::find_if(input, [](uint8_t byte) { return byte < 0x80; });
  return declared == plain_bytes ? std::to_address(last_of_size + 1) : nullptr;
}

}  // namespace

bool decompress_snappy(const CompressedBlock& block) {
  const uint8_t* first = first_element(block.input, block.output.size());
  const Bounds bounds{std::to_address(block.input.end()), block.output.data(), std::to_address(block.output.end())};
  return first != nullptr && HWY_DYNAMIC_DISPATCH(decode_block)({first, block.output.data()}, bounds);
}

bool is_snappy_literal(std::span<const uint8_t> input, size_t plain_bytes) {
  const uint8_t* first = first_element(input, plain_bytes);
  if (first == nullptr || (*first & kKindBits) != kLiteral) return false;
  const LiteralText text = text_of(first);
  return text.length == plain_bytes && std::cmp_equal(plain_bytes, std::to_address(input.end()) - text.start);
}

}  // namespace firesteel
#endif
