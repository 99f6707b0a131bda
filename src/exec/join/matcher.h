#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "exec/join/join_index.h"
#include "expr/evaluator.h"

namespace firesteel {

/// A join's build rows, indexed, and the condition under which a probe row matches one.
struct JoinTable {
  Batch rows;
  BatchLayout layout;
  JoinIndex index;

  BatchLayout probe_layout;
  Exprs probe_keys;
  /// What must hold besides equal keys, or null.
  ExprRef residual;
};

/// Probe and build rows that go together. The probe rows ascend.
struct RowPairs {
  BufferOf<Row> probe;
  BufferOf<Row> build;

  size_t size() const { return probe.size(); }
  void resize(size_t count) {
    probe.resize(count);
    build.resize(count);
  }
};

/// One thread's way to match probe batches against a JoinTable. It says nothing of what a type of join emits.
class Matcher {
 public:
  Matcher(const JoinTable& table, const QueryContext& context);

  /// Gives `consume` the matches a batch at a time, with the number of probe rows that can get no more. The last call
  /// has all rows done, and perhaps no pairs. Stops, returning false, when `consume` does.
  bool for_each_match(const Batch& probe, FunctionRef<bool(RowPairs& pairs, size_t rows_done)> consume);

  /// Sets the flag of each probe row that has a match, trying no more candidates than it must.
  void flag_probe_rows(const Batch& probe, uint8_t* flags);
  /// Sets the flag of each build row that has a match. Threads share the flags.
  void flag_build_rows(const Batch& probe, uint8_t* flags);

 private:
  bool needs_check() const { return !table_.index.is_exact() || residual_.has_value(); }
  /// Each probe row that has candidates, and its first.
  RowPairs first_candidates(const Batch& probe, bool with_build_rows = true);
  /// Hands `consume` every candidate of `heads` a batch at a time, with the first probe row that may have more.
  bool for_each_candidate(const RowPairs& heads, FunctionRef<bool(RowPairs& pairs, Row next_probe_row)> consume);
  /// Keeps the candidates that really match.
  void check(const Batch& probe, RowPairs& pairs);

  const JoinTable& table_;
  const QueryContext& context_;
  Evaluator key_evaluator_;
  std::vector<Vector> keys_;
  std::optional<Predicate> residual_;
  /// The columns that the residual reads, in the order in which it sees them.
  std::vector<size_t> residual_probe_columns_;
  std::vector<size_t> residual_build_columns_;
};

}  // namespace firesteel
