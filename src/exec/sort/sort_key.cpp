#include "exec/sort/sort_key.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "vector/compare.h"
#include "vector/layout_dispatch.h"
#include "vector/selection.h"

namespace firesteel {
namespace {

constexpr uint64_t kSignBit = uint64_t{1} << 63;
/// A string's word is seven of its bytes, then how many of those there are, or one more if the string goes on.
constexpr size_t kBytesPerWord = 7;
constexpr uint64_t kStringGoesOn = kBytesPerWord + 1;

template <typename T>
uint64_t word_of(const T& value, size_t word) {
  if constexpr (std::is_same_v<T, StringView>) {
    const std::string_view rest = value.view().substr(std::min(value.size(), word * kBytesPerWord));
    uint64_t bytes = 0;
    std::memcpy(&bytes, rest.data(), std::min(rest.size(), kBytesPerWord));
    return __builtin_bswap64(bytes) | std::min<uint64_t>(rest.size(), kStringGoesOn);
  } else if constexpr (std::is_floating_point_v<T>) {
    if (std::isnan(value)) return UINT64_MAX;
    const auto bits = std::bit_cast<uint64_t>(double{value} + 0.0);
    return (bits & kSignBit) != 0 ? ~bits : bits | kSignBit;
  } else if constexpr (std::is_same_v<T, Int128>) {
    return word == 0 ? static_cast<uint64_t>(value >> 64) ^ kSignBit : static_cast<uint64_t>(value);
  } else {
    return static_cast<uint64_t>(int64_t{value}) ^ kSignBit;
  }
}

uint64_t flip_of(const SortKey& key) { return key.descending ? UINT64_MAX : 0; }

void load_values(const SortKey& key, size_t word, std::span<SortEntry> entries) {
  const uint64_t flip = flip_of(key);
  const auto load = [&]<typename T>() {
    const T* values = key.column.values<T>();
    for (SortEntry& entry : entries) entry.word = word_of(values[entry.row], word) ^ flip;
  };
  if (key.column.layout() == Layout::String) {
    load.operator()<StringView>();
  } else {
    with_number_type(key.column.layout() == Layout::Interval ? Layout::Int128 : key.column.layout(), load);
  }
}

/// Nested values are sorted once by comparing them, and then stand for their rank.
Vector ranks_of(const Vector& column) {
  const BufferOf<Row> order = consecutive_rows(0, column.size());
  const auto compare = [&](Row left, Row right) { return compare_cells(column, left, column, right); };
  std::sort(order.begin(), order.end(), [&](Row left, Row right) { return compare(left, right) < 0; });
  Vector ranks = Vector::allocate(TypeKind::Long, column.size());
  int64_t rank = 0;
  for (size_t index = 0; index < order.size(); ++index) {
    if (index > 0 && compare(order[index - 1], order[index]) != 0) ++rank;
    ranks.mutable_values<int64_t>()[order[index]] = rank;
  }
  return ranks.with_nulls(column.validity_buffer());
}

}  // namespace

NormalizedKeys::NormalizedKeys(std::vector<SortKey> keys) : keys_(std::move(keys)) {
  for (SortKey& key : keys_) {
    if (key.column.type().is_nested()) key.column = ranks_of(key.column);
  }
}

NormalizedKeys::Cursor NormalizedKeys::start_of(size_t key) const {
  return {.key = key, .word = keys_[key].column.validity() == nullptr ? 1U : 0U};
}

std::optional<NormalizedKeys::Cursor> NormalizedKeys::after(Cursor cursor, uint64_t tied) const {
  const SortKey& key = keys_[cursor.key];
  bool goes_on = cursor.word == 1 && width_of(key.column.layout()) == sizeof(Int128);
  if (key.column.layout() == Layout::String) goes_on = ((tied ^ flip_of(key)) & 0xFF) == kStringGoesOn;
  if (cursor.word == 0) goes_on = (tied != 0) == key.nulls_first;
  if (goes_on) return Cursor{.key = cursor.key, .word = cursor.word + 1};
  if (cursor.key + 1 < keys_.size()) return start_of(cursor.key + 1);
  return std::nullopt;
}

void NormalizedKeys::load(Cursor cursor, std::span<SortEntry> entries) const {
  const SortKey& key = keys_[cursor.key];
  if (cursor.word > 0) {
    load_values(key, cursor.word - 1, entries);
    return;
  }
  for (SortEntry& entry : entries)
    entry.word = static_cast<uint64_t>(key.column.is_valid(entry.row) == key.nulls_first);
}

BufferOf<SortEntry> leading_words(const SortKey& key) {
  BufferOf<SortEntry> entries(key.column.size());
  for (Row row = 0; row < entries.size(); ++row) entries[row].row = row;
  if (key.column.layout() == Layout::Int128) {
    // The top half of a long decimal is nearly always 0 or -1, and would tie everything.
    for (SortEntry& entry : entries) {
      const Int128 value = std::clamp<Int128>(key.column.values<Int128>()[entry.row], INT64_MIN, INT64_MAX);
      entry.word = word_of(static_cast<int64_t>(value), 0) ^ flip_of(key);
    }
  } else {
    load_values(key, 0, entries);
  }
  if (key.column.validity() != nullptr) {
    for (SortEntry& entry : entries) {
      if (!key.column.is_valid(entry.row)) entry.word = key.nulls_first ? 0 : UINT64_MAX;
    }
  }
  return entries;
}

}  // namespace firesteel
