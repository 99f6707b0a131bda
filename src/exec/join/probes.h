#pragma once

#include <memory>
#include <optional>

#include "exec/join/hash_join.h"

// What each type of join makes of a probe batch's matches.

namespace firesteel {

/// Inner, outer and Single joins: a row for each match, and in its place each unmatched probe row that is kept.
class HashJoin::PairProbe final : public Transform {
 public:
  explicit PairProbe(std::shared_ptr<HashJoin> join);
  bool apply(Batch batch, BatchWriter& next) override;

 private:
  /// Adds a pair with kNoRow for each probe row before `rows_done` that has had no match.
  RowPairs with_unmatched(const RowPairs& matches, size_t rows_done);
  Batch joined_rows(const Batch& probe, const RowPairs& pairs) const;

  std::shared_ptr<HashJoin> join_;
  Matcher matcher_;
  bool keeps_unmatched_;
  /// The probe rows before this one have been emitted at least once.
  Row next_row_ = 0;
};

/// Semi, Anti and Mark joins that hold the right side.
class HashJoin::ExistenceProbe final : public Transform {
 public:
  explicit ExistenceProbe(std::shared_ptr<HashJoin> join);
  bool apply(Batch batch, BatchWriter& next) override;

 private:
  struct UnknownMatchers {
    Matcher null_build_rows;
    Matcher all_build_rows;
    Predicate probe_has_null;
  };

  /// Flags the rows that have an unknown match. It may flag rows that have a true one too.
  static BufferOf<uint8_t> flag_unknown(UnknownMatchers& matchers, const Batch& batch);

  std::shared_ptr<HashJoin> join_;
  Matcher matcher_;
  std::optional<UnknownMatchers> unknown_;
};

/// Semi and Anti joins that hold the left side, whose rows are emitted when the probe side has ended.
class HashJoin::FlaggingProbe final : public Transform {
 public:
  explicit FlaggingProbe(std::shared_ptr<HashJoin> join);
  bool apply(Batch batch, BatchWriter& next) override;

 private:
  std::shared_ptr<HashJoin> join_;
  Matcher matcher_;
};

}  // namespace firesteel
