#include "exec/aggregate/distinct_keys.h"

#include <bit>

#include "base/error.h"
#include "vector/compare.h"
#include "vector/selection.h"

namespace firesteel {

DistinctKeys::DistinctKeys(const std::vector<DataType>& types) : columns_(types.begin(), types.end()) {}

size_t DistinctKeys::bytes() const {
  size_t total = slots_.size() * sizeof(Slot);
  for (const VectorBuilder& column : columns_) total += column.bytes();
  return total;
}

void DistinctKeys::append(std::span<const Vector> keys, Rows rows) {
  if (rows.empty()) return;
  size_ += rows.size();
  if (size_ > INT32_MAX) unsupported("over two billion groups in one partition");
  for (size_t column = 0; column < columns_.size(); ++column) columns_[column].append_rows(keys[column], rows);
}

std::vector<Vector> DistinctKeys::peek() const {
  std::vector<Vector> keys;
  keys.reserve(columns_.size());
  for (const VectorBuilder& column : columns_) keys.push_back(column.peek());
  return keys;
}

std::vector<Vector> DistinctKeys::take() {
  std::vector<Vector> keys;
  keys.reserve(columns_.size());
  for (VectorBuilder& column : columns_) keys.push_back(column.finish());
  std::ranges::fill(slots_, Slot{});
  size_ = hashed_ = 0;
  return keys;
}

void DistinctKeys::place(Slot slot) {
  size_t index = home_of(slot.hash);
  while (slots_[index].id_plus_one != 0) index = (index + 1) & (slots_.size() - 1);
  slots_[index] = slot;
}

void DistinctKeys::make_room(size_t rows) {
  if (2 * (size_ + rows) > slots_.size()) {
    const BufferOf<Slot> old = std::exchange(slots_, BufferOf<Slot>(std::bit_ceil(2 * (size_ + rows)), Slot{}));
    for (const Slot slot : old) {
      if (slot.id_plus_one != 0) place(slot);
    }
  }
  if (hashed_ == size_) return;
  const BufferOf<uint64_t> hashes(size_);
  hash_rows(peek(), size_, hashes.data());
  for (; hashed_ < size_; ++hashed_)
    place({static_cast<uint32_t>(hashes[hashed_] >> 32), static_cast<Row>(hashed_ + 1)});
}

void DistinctKeys::insert(std::span<const Vector> keys, size_t rows, Row* ids) {
  make_room(rows);
  std::vector<Vector> flat(keys.size());
  std::ranges::transform(keys, flat.begin(), &Vector::flatten);
  const BufferOf<uint64_t> hashes(rows);
  hash_rows(flat, rows, hashes.data());
  const BufferOf<Row> positions(rows);
  for (size_t row = 0; row < rows; ++row) {
    positions[row] = static_cast<Row>(home_of(hashes[row] >> 32));
    __builtin_prefetch(&slots_[positions[row]]);
  }

  // Each round finds a slot with the row's hash, then compares keys a column at a time. Few rows need a second.
  const size_t mask = slots_.size() - 1;
  const BufferOf<Row> pending = consecutive_rows(0, rows);
  const BufferOf<Row> candidates(rows);
  const BufferOf<Row> added(rows);
  const BufferOf<uint8_t> equal(rows);
  for (size_t count = rows; count > 0;) {
    size_t new_keys = 0;
    size_t to_check = 0;
    for (const Row row : pending.first(count)) {
      const auto hash = static_cast<uint32_t>(hashes[row] >> 32);
      size_t index = positions[row];
      while (slots_[index].id_plus_one != 0 && slots_[index].hash != hash) index = (index + 1) & mask;
      if (slots_[index].id_plus_one == 0) {
        added[new_keys++] = row;
        slots_[index] = {hash, static_cast<Row>(size_ + new_keys)};
      } else {
        positions[row] = static_cast<Row>((index + 1) & mask);
        pending[to_check] = row;
        candidates[to_check++] = slots_[index].id_plus_one - 1;
      }
      ids[row] = slots_[index].id_plus_one - 1;
    }
    append(flat, added.first(new_keys));
    hashed_ = size_;

    std::fill_n(equal.data(), to_check, 1);
    for (size_t column = 0; column < flat.size(); ++column) {
      clear_unequal(flat[column], pending.first(to_check), columns_[column].peek(), candidates.first(to_check),
                    equal.data());
    }
    count = 0;
    for (size_t index = 0; index < to_check; ++index) {
      if (equal[index] == 0) pending[count++] = pending[index];
    }
  }
}

}  // namespace firesteel
