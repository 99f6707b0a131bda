#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "exec/join/matcher.h"
#include "exec/pipeline.h"
#include "plan/builders.h"

namespace firesteel {

/// Runs a Join node of any type, with either side in memory. Without keys it is a nested loop.
class HashJoin : public std::enable_shared_from_this<HashJoin> {
 public:
  /// 0 for the left input and 1 for the right.
  static size_t build_input(const Join& join);

  /// Runs the build side.
  HashJoin(PlanRef plan, Stream build_side, const Workers& workers);

  size_t build_rows() const { return table_->rows.rows; }
  /// Whether probe rows without a match can be dropped before they arrive.
  bool ignores_unmatched_probe_rows() const;
  /// The keys that a filter can be made for, as expressions over the probe side. The others are null.
  Exprs filterable_keys() const;
  /// Made when first asked for.
  std::shared_ptr<const KeyFilter> key_filter(size_t key);

  /// The join's rows. Its work is counted in `metrics`.
  Stream probe(Stream probe_side, OperatorMetrics& metrics);

 private:
  class PairProbe;
  class ExistenceProbe;
  class FlaggingProbe;

  /// Where an output column comes from. A Mark join's last comes from neither side.
  struct OutputColumn {
    std::optional<size_t> probe;
    std::optional<size_t> build;
  };

  /// For a join with `membership`: how to find the matches that are unknown, given that none is true.
  struct UnknownMatches {
    /// The build rows that have a null among the compared values, for any probe row.
    std::unique_ptr<JoinTable> null_build_rows;
    /// All build rows, for the probe rows that have a null among them.
    std::unique_ptr<JoinTable> all_build_rows;
    ExprRef probe_has_null;
  };

  JoinKeys split_keys(const ExprRef& condition) const;
  std::unique_ptr<JoinTable> make_table(const Batch& rows, const JoinKeys& keys) const;
  UnknownMatches prepare_unknown_matches() const;
  bool keeps_unmatched(size_t input) const;
  bool is_existence_test() const;
  void read_remaining_build_rows(size_t chunk, BatchWriter& output) const;

  PlanRef plan_;
  const Join& join_;
  Workers workers_;
  size_t build_input_;
  const Columns& build_columns_;
  const Columns& probe_columns_;
  /// With `left` for the probe side and `right` for the build side.
  JoinKeys keys_;
  std::vector<OutputColumn> output_;

  std::unique_ptr<JoinTable> table_;
  UnknownMatches unknown_;
  std::vector<std::shared_ptr<const KeyFilter>> filters_;
  /// For each build row, whether it has matched, where that decides if it is emitted at the end.
  BufferOf<uint8_t> matched_;
};

}  // namespace firesteel
