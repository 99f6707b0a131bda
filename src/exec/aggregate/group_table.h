#pragma once

#include <optional>
#include <span>
#include <vector>

#include "exec/aggregate/distinct_keys.h"
#include "exec/aggregate/value_numbering.h"
#include "exec/aggregate/word_index.h"
#include "exec/key_packing.h"

namespace firesteel {

/// Numbers the groups of an aggregation, in the cheapest way that the keys seen so far allow. Integers, and the
/// numbers given to columns with few values, are packed into a word that indexes an array or a hash table. Keys that
/// outgrow a word are hashed and compared column by column.
class GroupTable {
 public:
  explicit GroupTable(const std::vector<DataType>& types);

  size_t size() const { return keys_.size(); }
  size_t bytes() const { return keys_.bytes() + index_.bytes(); }
  /// Whether a look-up is one array access.
  bool is_array() const { return packed_ && index_.is_array(); }

  /// Whether there is one integer key, and it has never been null or gone down, so that no index is needed yet.
  bool ascends() const { return ascends_; }

  /// Writes each row's group to `groups`. The keys have any encoding.
  void insert(std::span<const Vector> keys, size_t rows, Row* groups);
  /// Each group's keys. Leaves the table empty.
  std::vector<Vector> take_keys();

 private:
  struct Key {
    /// For a key that is not an integer.
    std::optional<ValueNumbering> numbering;
    PackedField field;
  };

  bool try_insert_ascending(const Vector& keys, Row* groups);
  std::vector<Vector> as_integers(std::span<const Vector> keys);
  bool pack(const std::vector<Vector>& integers, size_t rows);
  /// Widens the fields to hold these keys too and indexes the groups anew, or gives up packing.
  void repack(const std::vector<Vector>& integers, size_t rows);
  bool has_many_values() const;

  DistinctKeys keys_;
  bool ascends_;
  int64_t last_key_ = INT64_MIN;
  bool packed_ = true;
  bool fields_chosen_ = false;
  int word_bits_ = 0;
  std::vector<Key> parts_;
  WordIndex index_;
  BufferOf<uint64_t> words_;
  BufferOf<Row> added_;
};

}  // namespace firesteel
