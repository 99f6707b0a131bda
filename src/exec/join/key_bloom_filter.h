#pragma once

#include <optional>

#include "exec/key_packing.h"
#include "exec/pipeline.h"
#include "plan/source.h"

namespace firesteel {

/// Filters scans by keys that no bitmap can hold. A key sets four bits of one word, so a test is one memory access.
class KeyBloomFilter final : public KeyFilter {
 public:
  /// `keys` is flat. Integers come with their range, which lets a scan skip by statistics.
  KeyBloomFilter(const Vector& keys, std::optional<IntegerRange> range, const Workers& workers);

  size_t select(const Vector& keys, Row* selected) const override;
  bool may_pass(const Value& min, const Value& max) const override;

 private:
  uint64_t& word_of(uint64_t hash) const { return words_[(hash >> 32) & (words_.size() - 1)]; }

  std::optional<IntegerRange> range_;
  BufferOf<uint64_t> words_;
};

}  // namespace firesteel
