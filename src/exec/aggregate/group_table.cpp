#include "exec/aggregate/group_table.h"

#include <algorithm>
#include <bit>

#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

/// Past this, numbering a column's values costs as much as hashing the whole key.
constexpr size_t kMostNumberedValues = size_t{1} << 14;
constexpr int kMostArrayBits = 23;
/// An array may have this many entries for each row seen, so that filling it never dominates.
constexpr size_t kArrayEntriesPerRow = 32;

bool suits_array(int bits, size_t rows) {
  return bits <= kMostArrayBits && (size_t{1} << bits) <= kArrayEntriesPerRow * rows;
}

/// A field never narrows and puts its spare room where the keys have been heading, so it is chosen again only when
/// their range doubles.
void widen(PackedField& field, IntegerRange held, const IntegerRange& arriving) {
  const bool had_values = !held.empty();
  const bool went_down = had_values && arriving.min < held.min;
  const bool went_up = had_values && arriving.max > held.max;
  held.include(arriving);
  const uint64_t room = field.bits == 64 ? UINT64_MAX : (uint64_t{1} << field.bits) - 1;
  const auto fits = [&](int64_t value) { return static_cast<uint64_t>(value) - field.base <= room; };
  field.has_null_bit |= held.has_null;
  // A field may wrap around from the greatest long to the least, and so hold both ends without what lies between.
  if (held.empty() || (had_values && held.span() <= room && fits(held.min) && fits(held.max))) return;

  // A range that fills most of its field would otherwise be moved about for each stray value.
  const int crowded = had_values && held.span() > room / 2 && field.bits < 64 ? 1 : 0;
  field.bits = std::max(field.bits + crowded, static_cast<int>(std::bit_width(held.span())));
  const uint64_t spare = (field.bits == 64 ? UINT64_MAX : (uint64_t{1} << field.bits) - 1) - held.span();
  uint64_t below = spare / 2;
  if (went_up != went_down) below = went_down ? spare - (spare / 16) : spare / 16;
  if (!had_values) below = std::min(below, held.span() / 16);
  field.base = static_cast<uint64_t>(held.min) - below;
}

}  // namespace

GroupTable::GroupTable(const std::vector<DataType>& types)
    : keys_(types), ascends_(types.size() == 1 && types.front().is_stored_as_integer()), parts_(types.size()) {
  for (size_t column = 0; column < types.size(); ++column) {
    if (!types[column].is_stored_as_integer()) parts_[column].numbering.emplace(types[column]);
  }
}

std::vector<Vector> GroupTable::take_keys() {
  fields_chosen_ = false;
  return keys_.take();
}

void GroupTable::insert(std::span<const Vector> keys, size_t rows, Row* groups) {
  if (ascends_ && try_insert_ascending(keys.front().flatten(), groups)) return;
  ascends_ = false;
  if (packed_) {
    const std::vector<Vector> integers = as_integers(keys);
    const bool array_is_due = !index_.is_array() && suits_array(word_bits_, size() + rows);
    if (!fields_chosen_ || array_is_due || has_many_values() || !pack(integers, rows)) repack(integers, rows);
  }
  if (!packed_) {
    keys_.insert(keys, rows, groups);
    return;
  }
  added_.resize(rows + 1);
  keys_.append(keys, added_.first(index_.insert(words_, groups, added_.data())));
}

bool GroupTable::try_insert_ascending(const Vector& keys, Row* groups) {
  if (keys.validity() != nullptr) return false;
  return with_integer_type(keys.layout(), [&]<typename T>() {
    const std::span values(keys.values<T>(), keys.size());
    if (values.front() < last_key_ || !std::ranges::is_sorted(values)) return false;
    added_.resize(values.size() + 1);
    Row* added = added_.data();
    const auto before_first = static_cast<Row>(size() - 1);
    added[0] = 0;
    Row count = size() == 0 || values.front() != last_key_ ? 1 : 0;
    groups[0] = before_first + count;
    for (Row row = 1; row < values.size(); ++row) {
      added[count] = row;
      count += static_cast<Row>(values[row] != values[row - 1]);
      groups[row] = before_first + count;
    }
    last_key_ = int64_t{values.back()};
    keys_.append({&keys, 1}, added_.first(count));
    return true;
  });
}

std::vector<Vector> GroupTable::as_integers(std::span<const Vector> keys) {
  std::vector<Vector> integers(keys.size());
  for (size_t column = 0; column < keys.size(); ++column) {
    std::optional<ValueNumbering>& numbering = parts_[column].numbering;
    integers[column] = numbering ? numbering->number(keys[column]) : keys[column].flatten();
  }
  return integers;
}

bool GroupTable::has_many_values() const {
  return std::ranges::any_of(
      parts_, [](const Key& key) { return key.numbering && key.numbering->size() > kMostNumberedValues; });
}

bool GroupTable::pack(const std::vector<Vector>& integers, size_t rows) {
  words_.clear();
  words_.resize(rows, 0);
  for (size_t column = 0; column < parts_.size(); ++column) {
    if (!parts_[column].field.pack(integers[column], words_.data())) return false;
  }
  return true;
}

void GroupTable::repack(const std::vector<Vector>& integers, size_t rows) {
  const std::vector<Vector> held = as_integers(keys_.peek());
  word_bits_ = 0;
  for (size_t column = 0; column < parts_.size(); ++column) {
    PackedField& field = parts_[column].field;
    widen(field, IntegerRange::of(held[column]), IntegerRange::of(integers[column]));
    field.shift = word_bits_;
    word_bits_ += field.width();
  }
  if (word_bits_ > 64 || has_many_values()) {
    packed_ = false;
    parts_.clear();
    index_ = {};
    return;
  }

  // A table that was just emptied will fill as it did before.
  const bool stays_array =
      !fields_chosen_ && index_.is_array() && (sizeof(Row) << std::min(word_bits_, 32)) <= index_.bytes();
  index_.reset(word_bits_, stays_array || suits_array(word_bits_, size() + rows));
  fields_chosen_ = true;
  pack(held, size());
  added_.resize(size() + 1);
  index_.insert(words_, BufferOf<Row>(size()).data(), added_.data());
  pack(integers, rows);
}

}  // namespace firesteel
