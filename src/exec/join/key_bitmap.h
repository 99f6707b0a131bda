#pragma once

#include <memory>

#include "exec/key_packing.h"
#include "exec/pipeline.h"
#include "plan/source.h"

namespace firesteel {

/// The exact set of a join's integer keys, a bit for each number in their range. It filters scans, answers semi and
/// anti joins, and, by counting the bits below a key, serves as a perfect hash.
class KeyBitmap final : public KeyFilter {
 public:
  /// Whether a bitmap beats a hash table for this many keys.
  static bool suits(const IntegerRange& range, size_t rows);

  /// `keys` is flat, and `range` is theirs.
  KeyBitmap(const Vector& keys, const IntegerRange& range, const Workers& workers);

  size_t select(const Vector& keys, Row* selected) const override;
  bool may_pass(const Value& min, const Value& max) const override;

  /// The number of distinct keys.
  size_t size() const { return ranks_[words_.size()]; }
  size_t bytes() const { return words_.size() * (sizeof(uint64_t) + sizeof(Row)); }
  /// For `rows` of flat `keys` that are in the set: how many of its keys are smaller.
  void rank(const Vector& keys, Rows rows, Row* ranks) const;

 private:
  void add(const Vector& keys);
  void count_ranks(const Workers& workers);
  /// A key outside the range gets the position just past it, whose bit is never set.
  uint64_t position_of(int64_t key) const;
  Row count_below(uint64_t position) const;

  IntegerRange range_;
  uint64_t positions_;
  BufferOf<uint64_t> words_;
  /// The bits set before each word, and then in all.
  BufferOf<Row> ranks_;
};

}  // namespace firesteel
